from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from events.projections import register
        from games.moderation.projection import CASES

        register(CASES)
