from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "games.tables"

    def ready(self) -> None:
        from events.projections import register
        from games.tables.bulletins import watch_models
        from games.tables.lobby import LOBBY

        register(LOBBY)
        watch_models()
