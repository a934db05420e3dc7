from django.apps import AppConfig


class DashboardConfig(AppConfig):
    name = "games.dashboard"

    def ready(self) -> None:
        from events.projections import register
        from games.dashboard.projection import ACTIVITY

        register(ACTIVITY)
