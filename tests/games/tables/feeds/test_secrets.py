"""Records all that each viewer is sent, and looks for secrets in it."""

import json
import re
from contextlib import ExitStack

from games.rules.cake.pieces import DRINKS, TIMES
from games.rules.table.commands import Start
from tests.support.clients import Client, seated, sign_up
from tests.support.direct_log import DirectLog

# Each of these seeds makes seat 0 go first. In Cake, its first roll is a look.
SOLO_SEEDS, CAKE_SEED = (2, 8), 10
TIMES_AND_HASHES = re.compile(r'"\d{4}-\d\d-\d\dT[^"]*"|"[0-9a-f]{64}"')


def recorded(client, table, socket, seat=None):
    """All that a viewer has been sent live, gets on coming back, and can ask for."""
    path = f"tables/{table['id']}"
    socket.reach(client.table(table)["version"])
    with client.socket(table, "?since=0") as again:
        again.next("heartbeat")
    paths = [path, f"{path}/replay", f"{path}/chat", "tables", f"{client.server.url}/{path}"]
    paths += [] if seat is None else [f"{path}/replay?as=seat:{seat}"]
    pages = [client.request("GET", path) for path in paths]
    assert all(page.is_success for page in pages)
    return "\n".join([*socket.received, *again.received, *(page.text for page in pages)])


def dealt(players, game, seed):
    """A public table whose seed is known."""
    table = seated(players, game, "public", timer_seconds=None)
    direct_log = DirectLog(players[0].server, table)
    direct_log.do(players[0], Start(), seed)
    assert direct_log.table.first == 0
    return table, direct_log


def test_solos_secrets_reach_nobody_else_before_the_reveal(server):
    players = sign_up(server, 4)
    table, direct_log = dealt(players, "breadcrumbs", SOLO_SEEDS[0])
    viewers = [*players[:3], *sign_up(server, 1), Client(server)]
    with ExitStack() as stack:
        sockets = [stack.enter_context(viewer.socket(table)) for viewer in viewers]
        to_the_first_clue(players[0], table, index=0)
        players[1].command(table, "guess", text="my own idea")
        giver, guesser, *others = [
            recorded(viewer, table, socket, seat)
            for viewer, socket, seat in zip(viewers, sockets, [0, 1, 2, None, None], strict=True)
        ]
    now = direct_log.table.play.round
    givers_own = [json.dumps(phrase.text.value, ensure_ascii=False) for phrase in now.card]
    for secret in [*givers_own, f'"{now.target.kind}"']:
        assert secret in giver
        assert not any(secret in traffic for traffic in (guesser, *others))
    assert "my own idea" in guesser
    assert not any("my own idea" in traffic for traffic in (giver, *others))
    for secret in (direct_log.table.seed, '"correct":true', '"correct":false'):
        assert not any(secret in traffic for traffic in (giver, guesser, *others))


def to_the_first_clue(cluegiver, table, index):
    play = cluegiver.command(table, "choose_phrase", index=index)["view"]["play"]
    choices = {"how_many": {"count": 1}, "who": {"seats": [1]}}
    cluegiver.command(table, "choose_target", **choices.get(play["target"]["kind"], {}))
    cluegiver.command(table, "give_clue", text="qqq")
    return play["phrase"]


def test_cakes_bases_reach_only_whoever_looked_or_accused(server):
    players = sign_up(server, 3)
    table, direct_log = dealt(players, "cake", CAKE_SEED)
    truth = direct_log.table.play
    viewers = [*players, Client(server)]
    with ExitStack() as stack:
        sockets = [stack.enter_context(viewer.socket(table)) for viewer in viewers]
        offered = players[0].command(table, "roll")["view"]["actions"]
        tokens = next(action["options"]["token"] for action in offered if action["type"] == "look")
        token = next(token for token in tokens if truth.bases[token] not in ("blank", "crumbs"))
        players[0].command(table, "look", token=token)
        players[0].command(table, "end_turn")
        innocent = next(pawn for pawn in truth.pawns if pawn != truth.solution.suspect)
        players[1].command(table, "accuse", suspect=innocent, **a_wrong_time_and_drink(truth))
        looker, accuser, *others = [
            recorded(viewer, table, socket, seat)
            for viewer, socket, seat in zip(viewers, sockets, [0, 1, 2, None], strict=True)
        ]
    seen, centre = f'"base":"{truth.bases[token]}"', f'"drink":"{truth.solution.drink}"'
    assert seen in looker
    assert centre in accuser
    assert centre not in looker
    for traffic in others:
        assert f'"token":"{token}"' in traffic
        assert not re.search(r'"(base|bases|glimpse|solution)":[^n]|"seen":{"', traffic)
        assert centre not in traffic
    assert not any(direct_log.table.seed in traffic for traffic in (looker, accuser, *others))


def a_wrong_time_and_drink(truth):
    time = next(time for time in TIMES if time != truth.solution.time)
    return {"time": time, "drink": next(d for d in DRINKS if d != truth.solution.drink)}


def test_two_games_that_differ_only_in_secrets_send_a_third_viewer_the_same_bytes(server):
    players = sign_up(server, 4)

    def frames(seed, right):
        """What the last guesser and a spectator are sent before the reveal, and then at it."""
        table, _ = dealt(players, "breadcrumbs", seed)
        with players[3].socket(table) as guesser, Client(server).socket(table) as spectator:
            sockets = [guesser, spectator]
            for socket in sockets:
                socket.next("heartbeat")
            phrase = to_the_first_clue(players[0], table, index=int(right))
            for player in players[1:3]:
                version = player.command(table, "guess", text=phrase if right else "no")["version"]
            before = [updates_until(socket, version) for socket in sockets]
            players[3].command(table, "guess", text="no")
            return before, [updates_until(socket, version + 1) for socket in sockets]

    one, other = SOLO_SEEDS
    (hidden, revealed), (other_hidden, other_revealed) = frames(one, True), frames(other, False)
    assert hidden == other_hidden
    assert revealed != other_revealed


def updates_until(socket, version):
    socket.reach(version)
    updates = (text for text in socket.received if json.loads(text)["type"] == "update")
    return [TIMES_AND_HASHES.sub("", text) for text in updates]


def test_a_player_who_also_watches_some_other_way_gets_the_public_view(server):
    players = sign_up(server, 4)
    table, _ = dealt(players, "breadcrumbs", SOLO_SEEDS[0])
    public = Client(server).table(table)["view"]
    assert players[0].table(table)["view"]["play"] != public["play"]
    assert sign_up(server, 1)[0].table(table)["view"] == public
    assert sign_up(server, 1, role="administrator")[0].table(table)["view"] == public
    assert players[0].get(f"tables/{table['id']}?as=public")["view"] == public
    with players[0].socket(table, "?as=public") as screen:
        assert screen.receive()["view"] == public
