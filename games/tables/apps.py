from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from events.projections import register
        from games.tables.lobby.projection import LOBBY
        from games.tables.site_events import watch_models

        register(LOBBY)
        watch_models()
