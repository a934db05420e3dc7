from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from events.reactions import register
        from games.notifications import reaction

        register("notifications", reaction.CODEC, reaction.WANTS, reaction.react)
