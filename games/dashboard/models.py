from django.db import models


class DailyGames(models.Model):
    """The games of one day, in UTC. It is projected from the log."""

    day = models.DateField(primary_key=True)
    started = models.IntegerField(default=0)
    finished = models.IntegerField(default=0)

    def __str__(self) -> str:
        return str(self.day)


class DailyPerson(models.Model):
    """Someone who played on one day, in UTC. It is projected from the log."""

    pk = models.CompositePrimaryKey("day", "digest")
    day = models.DateField()
    digest = models.BigIntegerField()
    """A hash of the day and the person, so that one person's rows have nothing in common."""

    def __str__(self) -> str:
        return f"{self.day} {self.digest}"


class LastBackup(models.Model):
    """When the `backup` command last finished. There is one row at most."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)
