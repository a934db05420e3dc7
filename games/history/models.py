"""The tables behind profiles and leaderboards. All of them are projected from the log."""

from django.db import models


class Record(models.Model):
    """One player's totals in one mode of one game.

    The `public` row counts only public games, and the other row counts private ones as well.
    """

    pk = models.CompositePrimaryKey("player", "game", "mode", "public")
    player = models.UUIDField()
    game = models.TextField()
    mode = models.TextField(blank=True)
    public = models.BooleanField()
    games = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    streak = models.IntegerField(default=0)
    best_streak = models.IntegerField(default=0)
    feats = models.JSONField(default=dict)
    rated_games = models.IntegerField(default=0)
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    rating = models.IntegerField(null=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["game", "mode", "-rating", "player"],
                name="leaderboard",
                condition=models.Q(rating__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.game} {self.mode}"


class Rivalry(models.Model):
    """How one player has done in games against another."""

    pk = models.CompositePrimaryKey("player", "public", "opponent")
    player = models.UUIDField()
    public = models.BooleanField()
    opponent = models.UUIDField()
    games = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    losses = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.player} against {self.opponent}"


class RatingPoint(models.Model):
    """A player's rating after their `number`th rated game."""

    pk = models.CompositePrimaryKey("player", "game", "mode", "number")
    player = models.UUIDField()
    game = models.TextField()
    mode = models.TextField(blank=True)
    number = models.IntegerField()
    rating = models.IntegerField()
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.player} at {self.game} {self.mode}, game {self.number}"
