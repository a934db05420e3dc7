from datetime import datetime

from django.db import models
from django.utils import timezone

from games.notifications.kinds import TOPICS
from games.players.models import Player


class Notification(models.Model):
    """An entry in a player's inbox. It holds only ids, so no secret and no typed text."""

    player = models.ForeignKey(Player, models.CASCADE, "notifications")
    kind = models.TextField()
    table = models.UUIDField(null=True, db_index=True)
    gathering = models.UUIDField(null=True, db_index=True)
    sender = models.ForeignKey(Player, models.CASCADE, "+", null=True)
    occasion = models.TextField()
    """Tells it from others of its kind about the same things. Each occasion is notified once."""
    at = models.DateTimeField(default=timezone.now, db_index=True)
    read = models.BooleanField(default=False)
    over = models.BooleanField(default=False)
    """It has stopped being true. `current.py` knows of more reasons than this records."""

    def __str__(self) -> str:
        return f"{self.kind} for {self.player_id}"


def _every_topic() -> list[str]:
    return list(TOPICS)


def _usual_mail_topics() -> list[str]:
    """Any stranger can ask to be a friend, so that is mailed only to those who choose it."""
    return [topic for topic in TOPICS if topic != "friends"]


class Preferences(models.Model):
    """How a player wants to be told. Without a row, they have the defaults."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    push = models.JSONField(default=_every_topic)
    mail = models.JSONField(default=_usual_mail_topics)
    quiet_from = models.TimeField(null=True)
    quiet_until = models.TimeField(null=True)
    time_zone = models.TextField(default="UTC")
    language = models.TextField(blank=True)
    """What their browser last asked for. A language that the account has chosen comes first."""
    origin = models.TextField(blank=True)
    """Where they last reached the site. Links lead there, unless the site has an address set."""

    def __str__(self) -> str:
        return f"The preferences of {self.player_id}"

    @classmethod
    def of(cls, player: Player) -> "Preferences":
        return cls.objects.filter(player=player).first() or cls(player=player)


class PushSubscription(models.Model):
    """One browser's address at its push service, and the keys that its messages are sealed with."""

    player = models.ForeignKey(Player, models.CASCADE, "push_subscriptions")
    endpoint = models.TextField(unique=True)
    public_key = models.BinaryField()
    secret = models.BinaryField()

    def __str__(self) -> str:
        return f"A subscription of {self.player_id}"


class PushKey(models.Model):
    """The site's private key for push services. There is one row at most."""

    id = models.BooleanField(primary_key=True, default=True)
    pem = models.TextField()

    def __str__(self) -> str:
        return "The site's key for push services"


class Restore(models.Model):
    """The site was restored from a backup. What happened before may have been sent already."""

    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.at)

    @classmethod
    def since(cls, moment: datetime) -> bool:
        return cls.objects.filter(at__gt=moment).exists()
