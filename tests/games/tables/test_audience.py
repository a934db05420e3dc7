"""Spectators' predictions: when they count, what they are worth, and that they leak nothing."""

import json
from contextlib import ExitStack
from uuid import uuid4

import pytest
from msgspec import to_builtins

from games.rules.breadcrumbs.solo.events import GuessesRevealed
from tests.events.notes import query
from tests.games.moderation.api_calls import make_child
from tests.support.clients import Browser, Client, sign_up, started
from tests.support.direct_log import DirectLog
from tests.support.servers import wait_until


class Show:
    """A public game of Solo at its first clue."""

    def __init__(self, server):
        self.players = sign_up(server, 3)
        self.table = started(self.players, visibility="public", timer_seconds=None)
        self.path = f"tables/{self.table['id']}/predictions"
        self.giver = self.players[self.table["view"]["play"]["cluegiver"]]
        self.guessers = [player for player in self.players if player is not self.giver]
        play = self.giver.command(self.table, "choose_phrase", index=0)["view"]["play"]
        self.phrase = play["phrase"]
        self.giver.command(self.table, "give_clue", text="qqq")

    def everyone(self, type, **fields):
        return [guesser.command(self.table, type, **fields) for guesser in self.guessers][-1]


@pytest.fixture
def show(server):
    return Show(server)


def test_guesses_are_judged_at_the_reveal_and_sooner_scores_more(server, twin, show):
    early, tied, late, wrong = fans = sign_up(server, 4)
    with ExitStack() as stack:
        phone, screen, player = (
            stack.enter_context(client.socket(show.table, query))
            for client, query in [(late.at(twin), ""), (wrong, "?as=public"), (show.giver, "")]
        )
        for fan in (early, tied):
            fan.post(show.path, text=show.phrase.upper())
        wrong.post(show.path, text="zqmark rubbish")
        show.everyone("wait")
        version = show.giver.command(show.table, "give_clue", text="zzz")["version"]
        assert phone.reach(version)["view"]["questions"] == [{"id": "round.1", "worth": 4}]
        assert phone.command("predict", text=show.phrase)["version"] == version
        show.everyone("guess", text="no")
        mine, shared = phone.next("audience"), screen.next("audience")
        player.reach(show.everyone("continue")["version"])
    assert (
        shared["tallies"] == mine["tallies"] == [{"question": "round.1", "answers": 4, "right": 3}]
    )
    assert [(each["points"], each["rank"]) for each in mine["leaders"]] == [
        (5, 1),
        (5, 1),
        (4, 3),
        (0, 4),
    ]
    assert mine["you"]["latest"] == [{"question": "round.1", "right": True, "points": 4}]
    assert (shared["size"], shared["leaders"], shared["you"]) == (4, [], None)
    assert "zqmark" not in "".join([*phone.received, *screen.received, *player.received])
    assert '"audience"' not in "".join(player.received)
    assert fans[0].get(show.path)["results"]["you"]["points"] == 5


def test_a_right_guess_and_a_wrong_one_look_the_same_until_the_reveal(server, show):
    fans, before = sign_up(server, 2), [player.table(show.table) for player in show.players]
    id, seen = str(uuid4()), []
    for fan, text in zip(fans, (show.phrase, "rubbish"), strict=True):
        with fan.socket(show.table) as socket:
            socket.next("heartbeat")
            answer = socket.command("predict", id=id, text=text)
        [download] = fan.get("me/export")["predictions"]
        assert download.pop("answer") == {"text": text}
        mine = json.dumps(fan.get(show.path)).replace(json.dumps(text), "")
        seen.append([answer, fan.post(show.path, id=id, text=text), mine, download])
    assert seen[0] == seen[1]
    assert [player.table(show.table) for player in show.players] == before


def test_a_spectator_guesses_once_a_round_and_only_while_the_phrase_is_secret(server, show):
    (fan, slow), id = sign_up(server, 2), str(uuid4())

    def refusal(client, **body):
        return client.problem("POST", show.path, json={"text": "bun"} | body)

    assert refusal(Client(server)) == (401, "not_logged_in")
    assert refusal(Browser(server).become_guest()) == (403, "name_needed")
    assert refusal(show.giver) == (403, "seated")
    assert refusal(fan, text="x" * 101) == (400, "too_long")
    assert refusal(fan, text="a\0") == (400, "bad_text")
    assert refusal(fan, seat=1) == (400, "malformed")
    assert refusal(fan, question="round.2") == (409, "not_now")
    fan.post(show.path, id=id, text="bun")
    assert refusal(fan) == (409, "predicted_already")
    assert fan.get(show.path)["waiting"] == {"round.1": {"text": "bun"}}
    show.everyone("guess", text="no")
    assert refusal(slow, text=show.phrase) == (409, "not_now")
    assert fan.post(show.path, id=id, text="bun") == {"id": id}


def test_a_process_that_has_not_heard_of_the_reveal_gives_nothing_for_the_answer(server, show):
    cheat, honest = sign_up(server, 2)
    honest.post(show.path, text="bun")
    with cheat.socket(show.table) as socket:
        socket.next("heartbeat")
        DirectLog(server, show.table).write(GuessesRevealed(), notify=False)
        socket.command("predict", text=show.phrase)
    results = cheat.get(show.path)["results"]
    assert (results["you"], results["size"]) == (None, 1)


def test_in_cake_a_spectator_backs_a_detective_and_names_the_solution(server):
    players, (sure, near, leaver) = sign_up(server, 2), sign_up(server, 3)
    table = started(players, "cake", "public", timer_seconds=None)
    path, seat = f"tables/{table['id']}/predictions", table["view"]["waiting"][0]
    truth = to_builtins(DirectLog(server, table).table.play.solution)
    other_drink = "water" if truth["drink"] != "water" else "cola"
    assert near.problem("POST", path, json={"suspect": "plum"}) == (409, "bad_choice")
    sure.post(path, seat=seat, **truth)
    near.post(path, seat=1 - seat)
    near.post(path, **truth | {"drink": other_drink})
    leaver.post(path, seat=seat)
    assert sure.get(path)["results"]["size"] == 0
    players[seat].command(table, "accuse", **truth)
    assert sure.get(path)["results"]["size"] == 3
    leaver.request("DELETE", "me").raise_for_status()
    make_child(near)
    results = wait_until(lambda: (now := sure.get(path)["results"])["size"] == 2 and now)
    assert [leader["points"] for leader in results["leaders"]] == [5 + 15, 10]
    assert [(each["answers"], each["right"]) for each in results["tallies"]] == [(2, 1), (2, 1)]
    wait_until(lambda: near.name not in sure.request("GET", path).text)
    assert not query(
        server.database_url, "SELECT FROM tables_prediction WHERE player = %s", leaver.id
    )
