from django.db import models

from games.players.models import Player


class Pack(models.Model):
    """`size` and `suits_bots` repeat what `phrases` says, so that a list need not load them."""

    id = models.UUIDField(primary_key=True)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="packs")
    name = models.TextField()
    phrases = models.JSONField()
    size = models.PositiveIntegerField()
    suits_bots = models.BooleanField()
    saved_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name
