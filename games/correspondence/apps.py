from django.apps import AppConfig


class CorrespondenceConfig(AppConfig):
    name = "games.correspondence"

    def ready(self) -> None:
        from events.reactions import register
        from games.correspondence.reaction import react
        from games.rules.table.events import AttentionNeeded
        from games.tables.storage import CODEC

        register("correspondence", CODEC, [AttentionNeeded], react)
