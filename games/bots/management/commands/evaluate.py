from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.bots.breadcrumbs import evaluation, phrasebook_cache
from games.rules.breadcrumbs import deck


class Command(BaseCommand):
    help = "Measure how often the Breadcrumbs guesser's first choice is right."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            nargs="?",
            help="a tab-separated file with a header, then a phrase and five clues on each line"
            " (default: the deck's own clues)",
        )

    def handle(self, *, file: Path | None, **options: Any) -> None:
        book = phrasebook_cache.phrasebook(deck.STANDARD, None)
        try:
            cases = evaluation.read(file, book) if file else book.entries
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot use {file}: {error}") from None
        self.stdout.write(f"First choices right, of {len(cases)}, after one to five clues")
        self._row("word overlap", evaluation.right_first_time(book, cases))
        try:
            phrasebook_cache.load_model(settings.DATA_DIR(), settings.MODEL_DIR)
        except Exception as error:
            raise CommandError(f"No model: {phrasebook_cache.why_no_model(error)}") from None
        self._row("model", evaluation.right_first_time(book, cases))

    def _row(self, guesser: str, shares: list[float]) -> None:
        self.stdout.write(f"{guesser:14}" + "".join(f"{share:6.0%}" for share in shares))
