from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import transaction

from games.players import tokens
from games.players.accounts import free_name
from games.players.models import Player, Role


class Command(BaseCommand):
    help = "Prints a new API token for each account, one a line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("names", nargs="+", metavar="NAME")
        parser.add_argument("--create", action="store_true", help="make accounts that are missing")
        parser.add_argument("--moderator", action="store_true", help="make them moderators")

    def handle(
        self, *args: Any, names: list[str], create: bool, moderator: bool, **options: Any
    ) -> None:
        with transaction.atomic():
            players = [_account(name, create, moderator) for name in names]
            if moderator:
                if child := next((player for player in players if player.is_child), None):
                    raise CommandError(f"{child.name!r} is in child mode, so cannot have a role.")
                chosen = Player.objects.filter(pk__in=[player.pk for player in players])
                chosen.filter(role=Role.PLAYER).update(role=Role.MODERATOR)
            issued = [tokens.issue(player) for player in players]
        self.stdout.write("\n".join(issued))


def _account(name: str, create: bool, staff: bool) -> Player:
    if player := Player.objects.named(name).first():
        return player
    if not create:
        raise CommandError(f"Nobody is called {name!r}. Add --create to make the account.")
    try:
        player = Player(name=free_name(name, staff=staff))
    except ValidationError as error:
        raise CommandError(f"{name!r}: {error.messages[0]}") from None
    player.set_unusable_password()
    player.save()
    return player
