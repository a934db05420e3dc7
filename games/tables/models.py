from django.db import models
from django.utils import timezone

from games.players.models import Player


class Gathering(models.Model):
    """A gathering's code, and what lists need of it. Written together with its steps."""

    id = models.UUIDField(primary_key=True)
    code = models.TextField(unique=True)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    opened_at = models.DateTimeField(default=timezone.now)
    starts_at = models.DateTimeField(null=True)
    finished = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.id)


class GatheringAdmission(models.Model):
    """Lets a player see a gathering and all its tables, unless they were sent away from it."""

    pk = models.CompositePrimaryKey("gathering", "player")
    gathering = models.ForeignKey(Gathering, models.CASCADE, "admissions", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE)
    barred = models.BooleanField(default=False)
    approved = models.BooleanField(default=False)
    """The player is a child, and a parent has let them in."""
    seen_at = models.DateTimeField(default=timezone.now)
    """When they were last at the gathering's page, or at one of its tables."""

    def __str__(self) -> str:
        return f"{self.player_id} at {self.gathering_id}"


class Invitation(models.Model):
    """A table's code and who may come in. Written together with the table's first step."""

    table = models.UUIDField(primary_key=True)
    code = models.TextField(unique=True)
    public = models.BooleanField()
    maker = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    attended_at = models.DateTimeField(default=timezone.now)
    gathering = models.ForeignKey(Gathering, models.CASCADE, "invitations", null=True)
    """A gathering's table admits those whom the gathering does, and its own code admits nobody."""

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
    gathering = models.UUIDField(null=True)
    made_up_names = models.BooleanField(default=False, db_default=False)
    correspondence = models.BooleanField(default=False, db_default=False)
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
        indexes = [
            models.Index(fields=["status", "position"], name="listing_by_status"),
            models.Index(fields=["status", "correspondence", "position"], name="listing_by_pace"),
        ]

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


class LastSeen(models.Model):
    """Whether a player is looking at a table of theirs, and how much of it they have seen."""

    pk = models.CompositePrimaryKey("player", "table")
    player = models.UUIDField()
    table = models.UUIDField(db_index=True)
    version = models.IntegerField()
    here_until = models.DateTimeField(db_index=True)
    """It is in the future while they have a socket on the table."""

    def __str__(self) -> str:
        return f"{self.player} at {self.table}"


class Prediction(models.Model):
    """A spectator's answer to one of a game's questions. It is not in the log."""

    pk = models.CompositePrimaryKey("table", "player", "question")
    table = models.UUIDField()
    player = models.UUIDField(db_index=True)
    question = models.TextField()
    command_id = models.UUIDField()
    version = models.IntegerField()
    """The table's version in the log when this was stored, which decides what it is worth."""
    answer = models.JSONField()
    judged_at = models.IntegerField(null=True)
    """The version at which its question closed. It is null until the answer has been judged."""
    points = models.IntegerField(default=0, db_default=0)
    right = models.BooleanField(null=True)
    """It stays null if the table never learnt the answer, or if this came too late."""

    def __str__(self) -> str:
        return f"{self.player} at {self.table}"


class Viewing(models.Model):
    """Where the people who watch a table's replay together have got to, and whom they follow."""

    table = models.UUIDField(primary_key=True)
    leader = models.UUIDField(null=True)
    """It is null once they have stopped."""
    step = models.IntegerField(null=True)
    perspective = models.TextField()
    changes = models.BigIntegerField()

    def __str__(self) -> str:
        return str(self.table)


class ReplayLink(models.Model):
    """Opens the replay of a private table to whoever has its key."""

    pk = models.CompositePrimaryKey("invitation", "player")
    invitation = models.ForeignKey(Invitation, models.CASCADE, db_index=False)
    player = models.ForeignKey(Player, models.CASCADE)
    key = models.TextField(unique=True)

    def __str__(self) -> str:
        return f"{self.player_id} at {self.invitation_id}"
