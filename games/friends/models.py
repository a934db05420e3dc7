from django.db import models

from games.players.models import Player


class OnlineStatus(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    online_until = models.DateTimeField(null=True)
    hidden = models.BooleanField(default=False)
    """To their friends, the player always seems to be offline."""

    def __str__(self) -> str:
        return f"The status of {self.player_id}"
