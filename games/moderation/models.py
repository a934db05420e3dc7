"""Moderation's tables. None holds typed text: a reason is read from the log by its position."""

from django.db import models

from games.players.models import FOR_GOOD, Player, in_future


class Sanction(models.Model):
    """A warning, mute or ban. It is written in the same transaction as its event.

    A player's `muted_until` and `banned_until` are worked out from their sanctions.
    """

    id = models.UUIDField(primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="sanctions")
    moderator = models.ForeignKey(Player, models.PROTECT, related_name="+")
    kind = models.TextField()
    at = models.DateTimeField(auto_now_add=True)
    until = models.DateTimeField(null=True)
    lifted = models.BooleanField(default=False)
    appealed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.kind} for {self.player_id}"

    @property
    def in_force(self) -> bool:
        return self.kind != "warn" and not self.lifted and bool(in_future(self.until or FOR_GOOD))


class Notice(models.Model):
    """A notice to one player or, if `player` is null, to the whole site.

    `sanction`, `case`, `table` and `pack` say what it is about.
    """

    position = models.BigIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="notices")
    kind = models.TextField()
    at = models.DateTimeField(auto_now_add=True)
    until = models.DateTimeField(null=True)
    sanction = models.ForeignKey(Sanction, models.CASCADE, null=True)
    case = models.UUIDField(null=True)
    table = models.UUIDField(null=True)
    pack = models.UUIDField(null=True)
    read = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.kind} for {self.player_id}"


class Case(models.Model):
    """A report or an appeal in the queue. It is projected from the log."""

    id = models.UUIDField(primary_key=True)
    position = models.BigIntegerField(unique=True)
    at = models.DateTimeField()
    player = models.UUIDField(db_index=True)
    reporter = models.UUIDField(db_index=True)
    table = models.UUIDField(null=True, db_index=True)
    version = models.IntegerField(null=True)
    message = models.IntegerField(null=True)
    evidence = models.BigIntegerField(null=True)
    sanction = models.UUIDField(null=True)
    status = models.TextField(default="open")
    moderator = models.UUIDField(null=True)
    pack = models.UUIDField(null=True)

    class Meta:
        indexes = [models.Index(fields=["status", "position"], name="case_by_status")]

    def __str__(self) -> str:
        return str(self.id)


class Entry(models.Model):
    """One action in the audit log. It is projected from the log."""

    position = models.BigIntegerField(primary_key=True)
    at = models.DateTimeField()
    moderator = models.UUIDField(db_index=True)
    kind = models.TextField()
    player = models.UUIDField(null=True, db_index=True)
    table = models.UUIDField(null=True)
    until = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} at {self.position}"
