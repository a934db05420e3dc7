"""Plays either game through the API, using only what the seats' own views show."""

from itertools import count

from tests.support.clients import sign_up, started

GAMES = ["breadcrumbs", "cake"]
TURNS_BEFORE_ACCUSING = 9
_clues = (f"crumb {number * 7919:x} {number}" for number in count(1000))


def next_move(views, rng):
    """Returns a seat, and the type and fields of a command that brings the game nearer its end."""
    seat = rng.choice(views[0]["waiting"])
    play = views[seat]["play"]
    offered = {action["type"]: action["options"] for action in views[seat]["actions"]}
    late = play.get("turn_number", 0) > TURNS_BEFORE_ACCUSING
    wanted = ["accuse"] if late else ["roll", "look", "move", "end_turn"]
    wanted += ["choose_phrase", "choose_target", "give_clue", "guess", "continue"]
    kind = next(kind for kind in wanted if kind in offered)
    fields = {field: rng.choice(values) for field, values in offered[kind].items()}
    match kind:
        case "choose_target" if play["target"]["kind"] == "who":
            fields["seats"] = [(seat + 1) % len(views)]
        case "give_clue":
            fields["text"] = next(_clues)
        case "guess" if "wait" in offered and rng.random() < 0.15:
            kind = "wait"
        case "guess":
            phrase = views[play["cluegiver"]]["play"]["phrase"]
            fields["text"] = phrase if rng.random() < 0.8 else "a wrong guess"
    return seat, kind, fields


def play_on(sockets, version, rng, steps=None):
    """Plays over the seats' sockets, to the end or for `steps` moves. Yields each new version."""
    for _ in count() if steps is None else range(steps):
        views = [socket.reach(version)["view"] for socket in sockets]
        if views[0]["status"] != "playing":
            return
        seat, kind, fields = next_move(views, rng)
        answer = sockets[seat].command(kind, window=views[seat]["window"], **fields)
        assert answer["type"] == "accepted", answer
        version = answer["version"]
        yield version


def at_the_first_clue(server, size=3, **options):
    """Returns the clients and the table of a Solo game in which seat 0 has just given a clue."""
    clients = sign_up(server, size)
    table = started(clients, **options)
    table = clients[0].command(table, "choose_phrase", index=0)
    if table["view"]["play"]["phase"] == "choose_target":
        target = {"how_many": {"count": 1}, "who": {"seats": [1]}}
        kind = table["view"]["play"]["target"]["kind"]
        clients[0].command(table, "choose_target", **target.get(kind, {}))
    return clients, clients[0].command(table, "give_clue", text="qqq")


def told(steps):
    """Returns the type of every event in a list of socket updates or replay steps."""
    return [event["type"] for step in steps for one in step["happened"] for event in one["events"]]
