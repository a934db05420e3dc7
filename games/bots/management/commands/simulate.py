from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots.cake import evaluation

FEWEST_GAMES = 40


class Command(BaseCommand):
    help = "Play seeded games of The Missing Cake among bots, and check the deal, board and bots."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--games", type=int, default=10_000, help="in all (default: 10000)")
        parser.add_argument("--seed", default="0", help="any text (default: 0)")

    def handle(self, *, games: int, seed: str, **options: Any) -> None:
        if games < FEWEST_GAMES:
            raise CommandError(f"--games must be at least {FEWEST_GAMES} to show anything.")
        played = evaluation.run(games, seed)
        claims = evaluation.claims(played)
        for claim, holds in claims.items():
            self.stdout.write(f"{'ok' if holds else 'FAILED':8}{claim}")
        self.stdout.write("\n".join(["", *evaluation.figures(played)]))
        if not all(claims.values()):
            raise CommandError("A claim failed.")
