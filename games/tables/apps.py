from collections.abc import Sequence

from django.apps import AppConfig
from django.db.migrations import Migration
from django.db.models.signals import post_migrate


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from events.projections import register
        from games.tables.lobby.projection import LOBBY
        from games.tables.site_events import watch_models

        register(LOBBY)
        watch_models()
        post_migrate.connect(_refill_lobby, sender=self)


def _refill_lobby(plan: Sequence[tuple[Migration, bool]] = (), **_: object) -> None:
    """A migration may empty the lobby. It is filled before the site serves anyone, because the
    limit on tables and the lists would be wrong meanwhile.
    """
    from events import log
    from events.projections import catch_up
    from games.tables.lobby.projection import LOBBY

    applied = {migration.app_label for migration, backwards in plan if not backwards}
    if "tables" in applied and log.last_position():
        catch_up(LOBBY)
