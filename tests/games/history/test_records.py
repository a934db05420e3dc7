"""Tests profiles, ratings, lists of games and exports through the API."""

import json
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psycopg
import pytest

from tests.support.clients import Browser, Client, fresh_name, sign_up, started
from tests.support.servers import wait_until
from tests.support.stored import played


def record(viewer, who):
    return next(iter(viewer.get(f"players/{who.id}")["records"]), None)


def test_a_profile_adds_up_games_streaks_and_rivals(server):
    ada, bob = pair = sign_up(server, 2)
    won = [played(server, pair, seed=seed)["winners"] == (0,) for seed in range(4)]
    runs = "".join("w" if win else " " for win in won).split(" ")
    profile = Client(server).get(f"players/{ada.id}")
    [cake] = profile["records"]
    assert (cake["games"], cake["wins"]) == (4, sum(won))
    assert (cake["streak"], cake["best_streak"]) == (len(runs[-1]), max(map(len, runs)))
    assert cake["feats"]["turns_to_solve"] > cake["feats"]["solved"] > 0
    assert len(cake["ratings"]) == 4
    assert cake["rating"] == cake["ratings"][-1]["rating"] > record(ada, bob)["rating"]
    rival = {"player": bob.id, "name": bob.name, "games": 4, "wins": sum(won)}
    assert profile["rivals"] == [rival | {"losses": 4 - sum(won)}]


def test_each_mode_has_its_own_record_and_leaderboard_and_team_mates_are_not_rivals(server):
    people = sign_up(server, 4)
    played(server, people, "breadcrumbs", mode="solo")
    team = played(server, people, "breadcrumbs", mode="team")
    profile = people[0].get(f"players/{people[0].id}")
    assert [(r["mode"], r["games"]) for r in profile["records"]] == [("solo", 1), ("team", 1)]
    assert profile["records"][0]["feats"]["targets"] > 0
    games = {rival["player"]: rival["games"] for rival in profile["rivals"]}
    assert games == {people[1].id: 2, people[2].id: 1, people[3].id: 2}
    board = [
        row["player"] for row in people[0].get("leaderboards/breadcrumbs", mode="team")["results"]
    ]
    seats = sorted(range(4), key=lambda seat: board.index(people[seat].id))
    assert set(seats[:2]) == set(team["winners"])
    leaders = people[0].get("leaderboards/breadcrumbs", mode="team")["results"]
    for leader in leaders:  # Team-mates with one game each are level.
        assert leader["rank"] == 1 + sum(other["rating"] > leader["rating"] for other in leaders)


def test_a_private_game_shows_to_its_player_and_in_nothing_that_an_outsider_gets(server):
    ada, bob, outsider = sign_up(server, 3)
    asked = (f"players/{ada.id}", f"tables?player={ada.id}", f"tables?opponent={bob.id}")
    before = [outsider.get(path) for path in asked]
    played(server, [ada, bob], visibility="private")
    assert (record(ada, ada)["games"], record(ada, ada)["rating"]) == (1, None)
    assert [outsider.get(path) for path in asked] == before


def test_walking_out_is_a_loss_even_if_nobody_stays_to_win(server):
    ada, bob = sign_up(server, 2)
    table = started([ada, bob], "cake", "public")
    ada.command(table, "leave")
    bob.command(table, "leave")
    assert (record(bob, ada)["games"], record(bob, ada)["wins"]) == (1, 0)
    assert record(bob, ada)["rating"] < 1000 < record(bob, bob)["rating"]
    assert len(bob.get("tables", player=ada.id, result="lost")["results"]) == 1


@pytest.mark.parametrize("company", ["guest", "bot"])
def test_a_game_with_a_guest_or_a_bot_is_not_rated(server, company):
    ada, bob = sign_up(server, 2)
    table = bob.join(ada.host("cake", "public"))
    if company == "bot":
        ada.command(table, "add_bot")
    else:
        Browser(server).become_guest(fresh_name()).join(table)
    assert not ada.command(table, "start")["view"]["rated"]


def test_games_are_filtered_by_game_mode_opponent_and_result(server):
    ada, bob, *others = people = sign_up(server, 5)
    cake = played(server, [ada, bob])
    team = played(server, [ada, *others], "breadcrumbs", mode="team")

    def found(**filters):
        return [table["id"] for table in bob.get("tables", player=ada.id, **filters)["results"]]

    assert found() == [team["id"], cake["id"]]
    assert found(game="cake") == found(opponent=bob.id) == [cake["id"]]
    assert found(mode="team") == found(opponent=people[4].id) == [team["id"]]
    assert found(result="won") == [table["id"] for table in (team, cake) if 0 in table["winners"]]
    assert found(result="lost") == [t["id"] for t in (team, cake) if 0 not in t["winners"]]


@pytest.mark.parametrize("route", ["export", "insight", "replay?as=all"])
def test_an_unfinished_game_gives_none_of_this_away(server, route):
    players = sign_up(server, 2)
    table = started(players, "cake")
    assert players[0].problem("GET", f"tables/{table['id']}/{route}") == (403, "game_in_progress")


def test_an_export_opens_as_the_same_replay_and_adds_to_nobodys_record(server):
    people, anyone = sign_up(server, 3), Client(server)
    table = played(server, people, "breadcrumbs")
    file, before = anyone.get(f"tables/{table['id']}/export"), record(anyone, people[0])
    for eyes in ("public", "seat:1", "all"):
        opened = anyone.post(f"replays?as={eyes}", **file)
        assert opened["steps"] == anyone.replay(table, eyes)
    assert opened["insight"] == anyone.get(f"tables/{table['id']}/insight")
    assert record(anyone, people[0]) == before

    del file["steps"][9]
    assert anyone.problem("POST", "replays", content=json.dumps(file)) == (400, "bad_file")
    assert anyone.problem("POST", "replays", content=b" " * 17_000_000) == (413, "too_large")


@pytest.mark.parametrize("mode", ["team", "shout"])
def test_every_perspective_of_a_team_game_equals_what_was_sent_live(server, mode):
    people = sign_up(server, 4)
    table = started(people, mode=mode)
    with (
        people[0].socket(table) as first,
        people[1].socket(table) as second,
        people[0].socket(table, "?as=public") as screen,
    ):
        sockets = {"seat:0": first, "seat:1": second, "public": screen}

        def do(seat, kind, **fields):
            after = people[seat].command(table, kind, **fields)
            for socket in sockets.values():
                socket.reach(after["version"])
            return after["view"]

        view = table["view"]
        while view["status"] == "playing":
            giver = view["play"]["cluegiver"]
            phrase = do(giver, "choose_phrase", index=0)["play"]["phrase"]
            do(giver, "give_clue", text="Xyzzy")
            do((giver + 1) % 4, "guess", text="Zzyzx")
            view = do((giver + 2) % 4, "guess", text=phrase)
            view = do(giver, "flip") if mode == "team" else view
    for eyes, socket in sockets.items():
        replayed = people[0].replay(table, eyes)
        live = [update for update in socket.updates if update["happened"]]
        assert len(live) > 10
        for update in live:
            step = replayed[update["version"] - 1]
            assert (step["view"], step["happened"]) == (update["view"], update["happened"])


def test_a_rebuild_changes_no_row_though_games_go_on_or_it_is_killed(database, start_server):
    site = start_server(database)
    people, done = sign_up(site, 4), Event()
    for seed in range(8):
        played(site, people[seed % 2 :], seed=seed)
    board = people[0].get("leaderboards/cake")

    # A lock stops the rebuild at the last database table that it empties, and it is killed there.
    with psycopg.connect(database) as holder, psycopg.connect(database, autocommit=True) as asker:
        holder.execute("SELECT * FROM history_ratingpoint FOR UPDATE")
        with subprocess.Popen([*site.command, "rebuild"], env=site.env, cwd=site.cwd) as rebuild:
            waiting = (
                "SELECT 1 FROM pg_stat_activity WHERE query = 'DELETE FROM history_ratingpoint'"
            )
            wait_until(lambda: asker.execute(waiting).fetchone())
            assert people[0].get("leaderboards/cake") == board
            rebuild.send_signal(signal.SIGKILL)
    assert people[0].get("leaderboards/cake") == board

    def play_on():
        games = 0
        while not done.is_set():
            played(site, people, seed=(games := games + 1))
            assert len(people[0].get("leaderboards/cake")["results"]) == 4
        return games

    with ThreadPoolExecutor() as threads:
        playing = threads.submit(play_on)
        try:
            site.run("rebuild")
        finally:
            done.set()
    assert record(people[0], people[1])["games"] == 8 + playing.result()
    assert "records: matches the log" in site.run("rebuild", "--check").stdout
