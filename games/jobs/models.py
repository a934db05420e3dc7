from django.db import models


class Alarm(models.Model):
    """A job that is not due yet. See `alarms`."""

    key = models.TextField(primary_key=True, db_collation="C")
    due_at = models.DateTimeField()
    queue = models.TextField()
    task = models.TextField()
    arguments = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["queue", "due_at"], name="alarm_by_time")]

    def __str__(self) -> str:
        return self.key


class Uptime(models.Model):
    """When a process last showed that the site was running. There is one row at most."""

    id = models.BooleanField(primary_key=True, default=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.at)


class Outage(models.Model):
    """A time during which no process was running, or none could write to the database."""

    began_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.began_at} to {self.ended_at}"
