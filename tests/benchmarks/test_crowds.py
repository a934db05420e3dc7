"""Measures seating a full gathering, and a table's moves while its audience guesses."""

import asyncio
import json
import subprocess
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack
from itertools import count
from random import Random
from statistics import median, quantiles

from websockets.asyncio.client import connect

from tests.benchmarks.driving import FOLDER, UNLIMITED, node, spread
from tests.support.clients import sign_up, started
from tests.support.gatherings import Gathered
from tests.support.servers import wait_until

ROUNDS, SHOUTS, AUDIENCE = 5, 15, 1000


async def test_a_round_seats_200_within_five_seconds(database, start_server):
    """It times from the organiser's command until the last phone shows its own seat."""
    site = start_server(database)
    party, address = Gathered(site, 0), site.url.replace("http", "ws") + "/ws/v1"
    members, began = sign_up(site, 200), time.perf_counter()
    with ThreadPoolExecutor(40) as threads:
        list(threads.map(party.join, members))
    print(f"200 join, 40 at a time, in {time.perf_counter() - began:.1f} s")

    def socket(member, path):
        return connect(f"{address}/{path}", additional_headers=member.headers, proxy=None)

    async def sit_down(member, page, number):
        while True:
            frame = await page.recv()
            if f'"round":{number},' in frame and (view := json.loads(frame)["view"])["tables"]:
                break
        table = next(each["table"] for each in view["members"] if each["player"] == member.id)
        async with socket(member, f"tables/{table}") as seat:
            view = json.loads(await seat.recv())["view"]
            assert (view["status"], view["seats"][view["you"]]["player"]) == ("playing", member.id)
            return time.perf_counter()

    seconds = []
    async with AsyncExitStack() as stack:
        pages = [await stack.enter_async_context(socket(each, party.path)) for each in members]
        for number in range(1, ROUNDS + 1):
            began = time.perf_counter()
            _, *seated = await asyncio.gather(
                asyncio.to_thread(party.command, "start_round"),
                *map(sit_down, members, pages, [number] * len(members)),
            )
            seconds.append(max(seated) - began)
            await asyncio.to_thread(party.end_round)
    print(f"200 are at 50 tables in {spread(seconds)} s")
    assert max(seconds) < 5


def test_1000_people_who_guess_at_once_barely_slow_the_players(database, start_server):
    """Each round of Shout It Out has a quiet spell, and then one in which the audience guesses."""
    site, rng, numbers = start_server(database, **UNLIMITED), Random(0), count()
    players, fans = sign_up(site, 4), sign_up(site, AUDIENCE)
    options = {"mode": "shout", "points_to_win": 50, "timer_seconds": None}
    table = started(players, visibility="public", **options)
    latencies, lasted = defaultdict(list), defaultdict(list)
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        crowd = stack.enter_context(subprocess.Popen(node(FOLDER / "audience.js"), **pipes))
        threads = stack.enter_context(ThreadPoolExecutor(1))
        sockets = [stack.enter_context(player.socket(table)) for player in players]

        def ask(line):
            print(line, file=crowd.stdin, flush=True)
            assert crowd.stdout.readline()

        def clue(seat):
            """The milliseconds until all four seats have it. Moves come at random moments."""
            time.sleep(rng.uniform(0.02, 0.18))
            began = time.perf_counter()
            version = sockets[seat].command("give_clue", text=f"crumb {next(numbers)}")["version"]
            for socket in sockets:
                socket.reach(version)
            return 1000 * (time.perf_counter() - began)

        ask(json.dumps({"url": site.url, "table": table["id"], "tokens": [f.token for f in fans]}))
        for way in ["socket"] * SHOUTS + ["rest"] * (SHOUTS // 3):
            giver = players[0].table(table)["view"]["play"]["cluegiver"]
            play = players[giver].command(table, "choose_phrase", index=0)["view"]["play"]
            latencies["nobody"] += [clue(giver) for _ in range(5)]
            began, guessing = time.perf_counter(), threads.submit(ask, way)
            guessing.add_done_callback(
                lambda _, w=way, b=began: lasted[w].append(time.perf_counter() - b)
            )
            while not guessing.done():
                latencies[way].append(clue(giver))
            guessing.result()
            players[giver - 1].command(table, "guess", text=play["phrase"])
            judged = {"question": f"round.{play['round']}", "answers": AUDIENCE, "right": 0}
            path = f"tables/{table['id']}/predictions"
            wait_until(lambda j=judged, p=path: fans[0].get(p)["results"]["tallies"] == [j])
    quiet = median(latencies["nobody"])
    for way, values in latencies.items():
        print(
            f"{way:7} {len(values)} moves: median {median(values):.1f} ms, "
            f"{median(values) / quiet:.2f} times quiet; p90 {quantiles(values, n=10)[-1]:.1f} ms; "
            f"slowest {max(values):.0f} ms; "
            + (f"all stored in {spread(lasted[way])} s" if lasted[way] else "")
        )
    assert all(median(values) <= 1.5 * quiet for values in latencies.values())
