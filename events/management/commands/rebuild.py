from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from events import projections
from events.step import DamagedStep


class Command(BaseCommand):
    help = "Rebuilds every projection from the log. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--check", action="store_true", help="change nothing, and exit 1 on a difference"
        )

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        different = []
        try:
            for name, projection in projections.PROJECTIONS.items():
                progress = partial(self._progress, name)
                if check:
                    tables = projections.differences(projection, progress)
                    self.stdout.write(f"{name}: {'differs' if tables else 'matches the log'}")
                    different += tables
                else:
                    projections.rebuild(projection, progress)
                    self.stdout.write(f"{name}: rebuilt")
        except DamagedStep as damage:
            raise CommandError(f"{name} is unchanged, because {damage}") from damage
        except Exception as error:
            raise CommandError(f"{name} is unchanged, because it failed: {error!r}") from error
        if different:
            raise CommandError(f"A rebuild would change {', '.join(different)}.")

    def _progress(self, name: str, position: int, until: int) -> None:
        self.stdout.write(f"{name}: step {position:,} of {until:,}")
