"""Plays any mode through the API, from nothing but the players' own views."""

from uuid import uuid4

from tests.support.clients import order
from tests.support.servers import wait_until

MOST_MOVES = 2000
TURNS_BEFORE_ACCUSING = 6
MOVES = (
    *("roll", "look", "move", "end_turn"),
    *("choose_phrase", "choose_target", "give_clue", "guess", "flip", "continue"),
)


def play(people, table, rng, until=lambda view: False):
    """Moves for `people` until the game ends or the host's view meets `until`. Gives that view.

    The first of `people` is the host. Their socket stays open, as bots move only while watched.
    """
    host, by_id = people[0], {person.id: person for person in people}

    def view_once_no_bot_is_awaited():
        view = host.table(table)["view"]
        return None if any(view["seats"][seat]["bot"] for seat in view["waiting"]) else view

    with host.socket(table):
        for _ in range(MOST_MOVES):
            view = wait_until(view_once_no_bot_is_awaited, seconds=30)
            if view["status"] != "playing" or until(view):
                return view
            players = [by_id.get(seat["player"]) for seat in view["seats"]]
            mover = players[rng.choice(view["waiting"])]
            own = view if mover is host else mover.table(table)["view"]
            move = _move(own, players, table, rng)
            answer = mover.request("POST", f"tables/{table['id']}/commands", json=move)
            assert answer.is_success or answer.json()["code"] == "too_soon", answer.text
    raise AssertionError(f"The game has not ended after {MOST_MOVES} moves")


def _move(view, players, table, rng):
    game = view["play"]
    offered = {action["type"]: action["options"] for action in view["actions"]}
    late = game.get("turn_number", 0) > TURNS_BEFORE_ACCUSING
    kind = "accuse" if late else next(kind for kind in MOVES if kind in offered)
    fields = {field: rng.choice(values) for field, values in offered[kind].items()}
    match kind:
        case "choose_target" if game["target"]["kind"] == "who":
            fields["seats"] = [(view["you"] + 1) % len(players)]
        case "give_clue":
            fields["text"] = f"x{uuid4().int % 10**9}"
        case "guess":
            cluegiver = players[game["cluegiver"]]
            phrase = cluegiver and cluegiver.table(table)["view"]["play"]["phrase"]
            fields["text"] = phrase if phrase and rng.random() < 0.75 else "a wrong guess"
    return order(kind, window=view["window"], **fields)
