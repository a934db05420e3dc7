from django.db import models
from django.utils import timezone

from games.players.models import Player


class Invitation(models.Model):
    """A table's code and who may come in. Written together with the table's first step."""

    table = models.UUIDField(primary_key=True)
    code = models.TextField(unique=True)
    public = models.BooleanField()
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    attended_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.table)


class Admission(models.Model):
    """Lets a player sit or watch at a private table, unless they were sent away from it."""

    pk = models.CompositePrimaryKey("invitation", "player")
    invitation = models.ForeignKey(Invitation, models.CASCADE, db_index=False)
    player = models.ForeignKey(Player, models.CASCADE)
    barred = models.BooleanField(default=False)
    approved = models.BooleanField(default=False)
    """The player is a child, and a parent has let them in."""
    inherited = models.BooleanField(default=False, db_default=False)
    """It was copied from the table that this is a rematch of, and no parent has approved since."""

    def __str__(self) -> str:
        return f"{self.player_id} at {self.invitation_id}"


class Listing(models.Model):
    """A table as the lobby shows it. Projected from the log."""

    table = models.UUIDField(primary_key=True)
    position = models.BigIntegerField(unique=True)
    game = models.TextField()
    options = models.JSONField()
    language = models.TextField(null=True)  # noqa: DJ001
    """That of its deck or pack, without a region. It is null for a game without words."""
    visibility = models.TextField()
    status = models.TextField()
    host = models.UUIDField()
    organiser = models.UUIDField(null=True)
    """Whoever opened the table, if they have never had a seat at it."""
    seats = models.JSONField()
    bots_only = models.BooleanField(default=False)
    """The game has started, and no seat is a person's."""
    max_seats = models.IntegerField()
    locked = models.BooleanField(default=False)
    result = models.JSONField(null=True)
    opened_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "game"
        indexes = [models.Index(fields=["status", "position"], name="listing_by_status")]

    def __str__(self) -> str:
        return str(self.table)


class Attendance(models.Model):
    """Says that a player hosts, organised or sits at a listed table. Projected from the log."""

    pk = models.CompositePrimaryKey("player", "listing")
    player = models.UUIDField()
    listing = models.ForeignKey(Listing, models.DO_NOTHING, to_field="position")
    won = models.BooleanField(null=True)
    """It is null for a host without a seat, and for a game that has no winner yet."""

    def __str__(self) -> str:
        return f"{self.player} at {self.listing_id}"
