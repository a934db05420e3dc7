from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from events.projections import register
        from games.moderation import erasure
        from games.moderation.docket import DOCKET
        from games.tables.housekeeping import CHORES

        register(DOCKET)
        CHORES.append(erasure.sweep)
