from django.db import models

from games.players.models import Player


class Pack(models.Model):
    """A saved pack. `size` and `suits_bots` follow from `phrases`, and are stored so that a list of
    packs need not load the phrases.
    """

    id = models.UUIDField(primary_key=True)
    owner = models.ForeignKey(Player, models.CASCADE, related_name="packs")
    name = models.TextField()
    phrases = models.JSONField()
    size = models.PositiveIntegerField()
    suits_bots = models.BooleanField()
    saved_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name
