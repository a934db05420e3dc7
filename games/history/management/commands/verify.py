from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.history import export
from games.history.verify import verify


class Command(BaseCommand):
    help = "Checks an exported game against the rules and its seed. It needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                exported = export.read(stream.read(export.MOST_BYTES + 1))
            table = verify(exported)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except export.BadFile as error:
            raise CommandError(error) from None
        self.stdout.write(f"All {table.version} steps of this game of {table.game.name} are sound.")
        if exported.seed_hash:
            self.stdout.write(
                f"Its seal, which the table showed from the start: {exported.seed_hash}"
            )
