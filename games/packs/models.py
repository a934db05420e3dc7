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
    language = models.TextField(default="en", db_default="en")
    version = models.PositiveIntegerField(default=1, db_default=1)
    link_key = models.TextField(null=True, unique=True)  # noqa: DJ001, as blanks are not unique
    link_barred = models.BooleanField(default=False, db_default=False)
    """A moderator has taken its link down, and it cannot have another."""

    def __str__(self) -> str:
        return self.name


class Grant(models.Model):
    """Records that a player has opened a pack's link. It lasts as long as that link."""

    pack = models.ForeignKey(Pack, models.CASCADE, db_index=False, related_name="grants")
    player = models.ForeignKey(Player, models.CASCADE, related_name="pack_grants")
    opened_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pack", "player"], name="one_pack_grant")]

    def __str__(self) -> str:
        return f"{self.pack_id} for {self.player_id}"
