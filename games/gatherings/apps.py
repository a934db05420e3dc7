from django.apps import AppConfig


class GatheringsConfig(AppConfig):
    name = "games.gatherings"

    def ready(self) -> None:
        from events.reactions import register
        from games.gatherings import reaction

        register("gatherings", reaction.CODEC, reaction.WANTS, reaction.react)
