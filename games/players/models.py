import uuid
from datetime import UTC, datetime
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import IntegrityError, models, transaction
from django.db.models import Value
from django.db.models.functions import Now
from django.utils import timezone
from psycopg.errors import UniqueViolation

from games.players import house_rules, names
from games.players.word_filter import SiteWords

FOR_GOOD = datetime(9999, 1, 1, tzinfo=UTC)
USUAL_NAME = "Crumbtable"
USUAL_RULES = "\n".join(house_rules.USUAL)


def in_future(moment: datetime | None) -> datetime | None:
    return moment if moment and moment > timezone.now() else None


class Role(models.TextChoices):
    PLAYER = "player"
    MODERATOR = "moderator"
    ADMINISTRATOR = "administrator"


class Kind(models.TextChoices):
    ACCOUNT = "account"
    GUEST = "guest"
    SCREEN = "screen"
    ERASED = "erased"


class PlayerQuerySet(models.QuerySet["Player"]):
    def get(self, *args: Any, **kwargs: Any) -> "Player":
        """Django's `changepassword` gets a player by name alone, and means the account."""
        if kwargs.keys() == {"name"}:
            kwargs["kind"] = Kind.ACCOUNT
        return super().get(*args, **kwargs)


class Players(BaseUserManager["Player"]):
    def named(self, name: str) -> "models.QuerySet[Player]":
        """The account with this name, if there is one. Guests share names, so go by their ids."""
        if not names.is_storable(name):
            return self.none()
        return self.filter(name_key=names.key(name), kind=Kind.ACCOUNT)

    def get_queryset(self) -> PlayerQuerySet:
        return PlayerQuerySet(self.model, using=self._db)

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()

    def create_superuser(self, name: str, password: str | None = None) -> "Player":
        player = self.model(name=name, role=Role.ADMINISTRATOR)
        player.set_password(password)
        player.save()
        return player


class Player(AbstractBaseUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=150, validators=[names.validate])
    name_key = models.TextField(db_index=True, editable=False)
    name_likeness = models.TextField(db_index=True, editable=False)
    kind = models.TextField(choices=Kind, default=Kind.ACCOUNT, db_default=Kind.ACCOUNT)
    email = models.EmailField(blank=True, db_index=True)
    role = models.TextField(choices=Role, default=Role.PLAYER)
    language = models.TextField(blank=True, default="", db_default="")
    """The language that they chose to read the site in. If it is empty, their browser chooses."""
    joined_at = models.DateTimeField(auto_now_add=True)
    seen_at = models.DateTimeField(default=timezone.now, db_default=Now())
    name_hidden = models.BooleanField(default=False, db_default=False)
    reset_names = models.JSONField(default=list, db_default=Value([], models.JSONField()))
    """Keyed hashes of the player's names that a moderator reset, which they cannot take again."""
    parent_password = models.TextField(blank=True, default="", db_default="")
    muted_until = models.DateTimeField(null=True, blank=True)
    banned_until = models.DateTimeField(null=True, blank=True)
    confined_until = models.DateTimeField(null=True, blank=True)
    """Until this time, the player can use only private tables."""
    address_mark = models.TextField(blank=True, default="", db_default="")
    account = models.ForeignKey("self", models.SET_NULL, null=True, related_name="past_guests")
    """For a guest: the account that has taken over their games. They cannot log in again."""

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = "name"

    class Meta:
        indexes = [models.Index(fields=["kind", "seen_at"], name="player_by_idleness")]
        constraints = [
            models.UniqueConstraint(
                fields=["name_key"], condition=models.Q(kind="account"), name="one_account_a_name"
            )
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key, self.name_likeness = names.key(self.name), names.likeness(self.name)
        try:
            with transaction.atomic():  # The site event that announces the change commits with it.
                super().save(*args, **kwargs)
        except IntegrityError as error:
            # Two accounts asked for one name at the same moment.
            if isinstance(error.__cause__, UniqueViolation):
                raise names.taken() from None
            raise

    @property
    def is_child(self) -> bool:
        return bool(self.parent_password)

    @property
    def is_active(self) -> bool:  # type: ignore[override]
        return self.kind != Kind.ERASED

    @property
    def is_staff(self) -> bool:
        """To Django, staff are those who may use its admin."""
        return self.role == Role.ADMINISTRATOR and not in_future(self.banned_until)

    def has_perm(self, permission: str, target: object = None) -> bool:
        return self.is_staff

    def has_module_perms(self, app: str) -> bool:
        return self.is_staff


def past_guests(account: uuid.UUID) -> list[uuid.UUID]:
    """The guests whose games an account has taken over, newest first."""
    guests = Player.objects.filter(account=account).order_by("-joined_at")
    return list(guests.values_list("pk", flat=True))


class Block(models.Model):
    pk = models.CompositePrimaryKey("player", "blocked")
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="+")
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.player_id} blocks {self.blocked_id}"


class Friendship(models.Model):
    """One side of a friendship. Until the other side has one too, it is a request."""

    pk = models.CompositePrimaryKey("player", "friend")
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, related_name="+")
    friend = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.player_id} wants {self.friend_id} as a friend"


class Mark(models.Model):
    """A keyed hash of a banned player's address, name or email. See `ban_marks`."""

    digest = models.TextField(db_index=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="marks")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"A mark of {self.player_id}"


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
    rules = models.TextField(blank=True, default=USUAL_RULES, help_text="One a line.")
    blocked_words = models.TextField(blank=True, default="", help_text="One a line.")
    allowed_words = models.TextField(blank=True, default="", db_default="", help_text="One a line.")
    members_only = models.BooleanField(default=False, db_default=False)
    spam_check = models.BooleanField(default=False, db_default=False)
    name = models.TextField(default=USUAL_NAME, db_default=USUAL_NAME)
    logo_digest = models.TextField(blank=True, default="", db_default="", editable=False)
    """The hash of the `Logo`, or empty if the site has none of its own."""
    contact = models.TextField(blank=True, default="", db_default="")
    privacy = models.TextField(blank=True, default="", db_default="")

    class Meta:
        verbose_name_plural = "site settings"

    def __str__(self) -> str:
        return "Site settings"

    def save(self, *args: Any, **kwargs: Any) -> None:
        with transaction.atomic():  # The site event that announces the change commits with it.
            super().save(*args, **kwargs)

    @classmethod
    def current(cls) -> "SiteSettings":
        return cls.objects.first() or cls()

    @property
    def logo_path(self) -> str | None:
        return f"/api/v1/site/logo?v={self.logo_digest}" if self.logo_digest else None

    @property
    def words(self) -> SiteWords:
        return SiteWords(self.blocked_words, self.allowed_words)

    @property
    def takes_guests(self) -> bool:
        return self.guests and not self.members_only

    @property
    def takes_anyone(self) -> bool:
        """Whether someone can sign up without an invitation."""
        return self.signups and not self.members_only

    def is_open_to(self, player: Player | None) -> bool:
        return not self.members_only or (player is not None and player.kind == Kind.ACCOUNT)


class Logo(models.Model):
    """The site's own logo, as a PNG. There is one row at most."""

    digest = models.TextField(primary_key=True)
    image = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class SiteInvitation(models.Model):
    """A link with which a few people can sign up while sign-ups are closed."""

    id = models.UUIDField(primary_key=True)
    label = models.TextField(blank=True)
    made_at = models.DateTimeField(auto_now_add=True)
    expires_at = models.DateTimeField()
    uses = models.IntegerField()
    used = models.IntegerField(default=0)
    revoked = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.id)


class SetupKey(models.Model):
    """The hash of the key in a link that makes the site's first administrator."""

    digest = models.TextField(primary_key=True)

    def __str__(self) -> str:
        return "A set-up key"
