from django.db import models


class Turn(models.Model):
    """A correspondence table is waiting for this player. The reaction keeps these rows."""

    pk = models.CompositePrimaryKey("table", "player")
    table = models.UUIDField()
    player = models.UUIDField(db_index=True)
    window = models.TextField()
    began = models.IntegerField()
    """The table's version when it began to wait for them."""
    deadline = models.DateTimeField(null=True)
    """It is null while the table is waiting for its host to start the game."""

    def __str__(self) -> str:
        return f"{self.player} at {self.table}"
