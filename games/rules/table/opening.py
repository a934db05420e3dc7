"""Opens a table, changes its options and starts its game."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import ValidationError, convert, to_builtins

from games.rules.contract import Action, Event, Game, Options, Pack, Seat
from games.rules.refusal import Refusal
from games.rules.table import commands as c
from games.rules.table import events as e
from games.rules.table import teams
from games.rules.table.command_specs import NOT_HOST, No, Offer, Power, Request
from games.rules.table.roles import Role
from games.rules.table.state import Sitter, Table, evolve, fold
from games.sentences import Sentence, counted, sentence

PUBLIC_TIMER_SECONDS = 60
MOST_LIVE_SECONDS = 600
FEWEST_CORRESPONDENCE_SECONDS = 60
USUAL_CORRESPONDENCE_SECONDS = 24 * 3600


def open_table(
    game: Game,
    *,
    host: str,
    visibility: e.Visibility,
    options: Mapping[str, Any],
    sit: bool,
    pack: Pack | None = None,
) -> list[Event]:
    """Gives a table's first step. It records every option, in case a default changes later."""
    chosen = _checked(game, _with_a_timer(options, visibility))
    edition = game.edition_for(convert(chosen, game.options))
    events: list[Event] = [e.TableOpened(game.id, game.version, edition, chosen, visibility, host)]
    if pack:
        events.append(e.PackChosen(pack))
    if sit:
        events.append(e.SeatTaken(host, team=teams.smallest_team(fold(None, events))))
    return events


def _with_a_timer(options: Mapping[str, Any], visibility: e.Visibility) -> dict[str, Any]:
    live = PUBLIC_TIMER_SECONDS if visibility == "public" else None
    usual = USUAL_CORRESPONDENCE_SECONDS if options.get("correspondence") else live
    return {"timer_seconds": usual, **options}


def _checked(game: Game, options: Mapping[str, Any]) -> dict[str, Any]:
    try:
        chosen = convert(options, game.options)
    except ValidationError as error:
        # Translators: {reason} is a technical explanation in English.
        detail = sentence("Check the options. {reason}.", reason=str(error))
        raise Refusal("malformed", detail) from None
    if fault := _fault_in_pace(game, chosen):
        raise Refusal("malformed", fault)
    return dict(to_builtins(chosen))


def _fault_in_pace(game: Game, options: Options) -> Sentence | None:
    seconds = options.timer_seconds or 0
    if not options.correspondence:
        # Translators: The words in quotes are names in the API, and stay in English.
        too_long = sentence("“timer_seconds” can be over 600 only with “correspondence”.")
        return too_long if seconds > MOST_LIVE_SECONDS else None
    if not game.rules(options).by_correspondence:
        return sentence("That way to play is a race, so it cannot be played by correspondence.")
    if seconds < FEWEST_CORRESPONDENCE_SECONDS:
        # Translators: The words in quotes are names in the API, and stay in English.
        return sentence("With “correspondence”, “timer_seconds” must be from 60 to 604,800.")
    return None


def may_set_options(table: Table, role: Role) -> Offer:
    return Action("set_options") if role.host else NOT_HOST


def set_options(request: Request, command: c.SetOptions) -> Iterator[Event]:
    table, asked = request.table, command.options
    if asked.get("correspondence") is (not table.options.correspondence):
        asked = _with_a_timer(asked, table.visibility)
    changed = e.OptionsSet(_checked(table.game, to_builtins(table.options) | asked))
    after = evolve(table, changed)
    if len(table.sitters) > (most := after.rules.seats[-1]):
        detail = counted(
            "That way to play has {count} seat, and more are taken.",
            "That way to play has {count} seats, and more are taken.",
            count=most,
        )
        raise Refusal("table_full", detail)
    yield changed
    if "pack" in command.options and request.context.pack != table.pack:
        yield e.PackChosen(request.context.pack)
    if after.rules.teams != table.rules.teams:
        yield e.TeamsSet(teams.alternating(after))


def may_start(table: Table, role: Role) -> Offer:
    if not role.host:
        return NOT_HOST
    first = {"first": list(range(len(table.sitters)))} if table.private else {}
    return unready(table) or Action("start", first)


def unready(table: Table) -> No | None:
    sides, fewest = teams.sizes(table), table.rules.seats[0]
    if len(table.sitters) < fewest:
        detail = counted(
            "This game needs at least {count} player.",
            "This game needs at least {count} players.",
            count=fewest,
        )
        return No("too_few_players", detail)
    if sides and max(sides) - min(sides) > 1:
        return No("uneven_teams", sentence("The teams can differ by one player at most."))
    reason = table.rules.unplayable(table.setup(first=0))
    return No("unplayable", reason) if reason else None


def next_starter(table: Table) -> Seat | None:
    """The seat that a rematch has moved the start on to. With None, it is left to chance."""
    if table.status != "open" or table.first is None or not table.sitters:
        return None
    return table.first % len(table.sitters)


def start(request: Request, command: c.Start) -> list[Event]:
    table, size = request.table, len(request.table.sitters)
    if command.first is not None and not table.private:
        raise Refusal(
            "private_only", sentence("At a public table, the host does not pick who goes first.")
        )
    named = next_starter(table) if command.first is None else command.first
    first = request.chance.below(size) if named is None else named
    kinds = tuple(_kind(sitter, request.context.guests) for sitter in table.sitters)
    usual = table.pack is None and table.options.usual
    rated = usual and not table.private and set(kinds) == {"account"}
    return [e.GameStarted(request.seed, first, named is None, kinds, rated)]


def _kind(sitter: Sitter, guests: frozenset[str]) -> e.Kind:
    if sitter.bot:
        return "bot"
    if sitter.local:
        return "local"
    return "guest" if sitter.player in guests else "account"


POWERS = (
    Power(c.Start, ("open",), may_start, start),
    Power(c.SetOptions, ("open",), may_set_options, set_options),
)
