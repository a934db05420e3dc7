from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from events.projections import register
        from games.moderation import erasure
        from games.moderation.projection import CASES
        from games.tables.live.cleanup import HOURLY_TASKS

        register(CASES)
        HOURLY_TASKS.append(erasure.sweep)
