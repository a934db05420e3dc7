from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "games.history"

    def ready(self) -> None:
        from events.projections import register
        from games.history.records import RECORDS

        register(RECORDS)
