import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import IntegrityError, models
from django.db.models.functions import Now
from django.utils import timezone
from psycopg.errors import UniqueViolation

from games.players import names


class Role(models.TextChoices):
    PLAYER = "player"
    MODERATOR = "moderator"
    ADMINISTRATOR = "administrator"


class Kind(models.TextChoices):
    ACCOUNT = "account"
    GUEST = "guest"
    SCREEN = "screen"


class Players(BaseUserManager["Player"]):
    def named(self, name: str) -> "models.QuerySet[Player]":
        # Postgres cannot even be asked about a NUL, or half a surrogate pair.
        key = names.key(name)
        return self.filter(name_key=key) if key.isprintable() else self.none()

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()

    def create_superuser(self, name: str, password: str | None = None) -> "Player":
        player = self.model(name=name, role=Role.ADMINISTRATOR)
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=150, unique=True, validators=[names.validate])
    name_key = models.TextField(unique=True, editable=False)
    name_likeness = models.TextField(db_index=True, editable=False)
    kind = models.TextField(choices=Kind, default=Kind.ACCOUNT, db_default=Kind.ACCOUNT)
    email = models.EmailField(blank=True)
    role = models.TextField(choices=Role, default=Role.PLAYER)
    joined_at = models.DateTimeField(auto_now_add=True)
    seen_at = models.DateTimeField(default=timezone.now, db_default=Now())

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = "name"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key, self.name_likeness = names.key(self.name), names.likeness(self.name)
        try:
            super().save(*args, **kwargs)
        except IntegrityError as error:
            # Two people asked for one name at the same moment.
            if isinstance(error.__cause__, UniqueViolation):
                raise names.taken() from None
            raise


class Token(models.Model):
    """Lets a program act as a player. Only its hash is kept."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    digest = models.TextField(unique=True)
    label = models.TextField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"A token of {self.player_id}"


class SiteSettings(models.Model):
    """What an administrator can change without a restart. There is one row at most."""

    id = models.BooleanField(primary_key=True, default=True, editable=False)
    guests = models.BooleanField(default=True)
    signups = models.BooleanField(default=True)

    def __str__(self) -> str:
        return "Site settings"

    @classmethod
    def current(cls) -> "SiteSettings":
        return cls.objects.first() or cls()


class SetupKey(models.Model):
    """The hash of a link's key that makes the site's first administrator."""

    digest = models.TextField(primary_key=True)

    def __str__(self) -> str:
        return "A set-up key"
