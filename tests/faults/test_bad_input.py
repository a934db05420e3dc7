"""Bad input and floods are sent to a server with capped memory, while another table plays on."""

import json
import resource
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from games.rules.registry import GAMES
from games.rules.table.commands import COMMANDS
from tests.conftest import new_database
from tests.support.api_play import at_the_first_clue
from tests.support.clients import Client, order, sign_up, started
from tests.support.servers import Server

MOST_BYTES = 1024**3
SHAPES = [*COMMANDS, *(command for game in GAMES.values() for command in game.commands)]
TEXT = st.text(st.characters(), max_size=8) | st.sampled_from(["\0", "\ud83c", "x" * 600])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)


def frames(shape):
    fields = dict.fromkeys(shape.__struct_fields__, ANYTHING)
    known = {"id": st.uuids().map(str), "type": st.just(shape.__struct_config__.tag)}
    return st.fixed_dictionaries(known, optional=fields)


@pytest.fixture(scope="module")
def capped(cluster):
    with new_database(cluster) as url:
        site = Server(url, CRUMBTABLE_COMMANDS_PER_SECOND=500)
        try:
            resource.prlimit(site.start().process.pid, resource.RLIMIT_DATA, (MOST_BYTES,) * 2)
            yield site
        finally:
            site.stop()


@pytest.fixture
def play_on(capped):
    """Makes a move at another table, and again after the test. The server must log no error."""
    players = sign_up(capped, 2)
    table = started(players, "cake")
    with players[0].socket(table) as socket:

        def play_on():
            assert [socket.command(kind)["type"] for kind in ("pause", "resume")] == [
                "accepted"
            ] * 2

        play_on()
        yield play_on
        play_on()
    assert [line for line in capped.output.splitlines() if '"ERROR"' in line] == []


def schemathesis(site, examples, tmp_path):
    [boss] = sign_up(site, 1, role="administrator")
    command = [Path(sys.executable).with_name("st"), "run", f"{site.url}/api/v1/schema", "--seed=1"]
    command += [f"--header=Authorization: Bearer {boss.token}", "--checks=not_a_server_error"]
    command += [f"--max-examples={examples}", "--phases=fuzzing", "--mode=all", "--no-color"]
    # These would end the caller's own login, or shut out the tests that follow.
    for operation in ("erase_me", "change_site", "revoke_token"):
        command.append(f"--exclude-operation-id={operation}")
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-4000:]


def test_schemathesis_finds_no_server_error(capped, play_on, tmp_path):
    schemathesis(capped, 4, tmp_path)


@pytest.mark.long
def test_nor_does_it_with_many_more_tries(capped, play_on, tmp_path):
    schemathesis(capped, 60, tmp_path)


@pytest.mark.parametrize("stage", ["open", "solo", "cake"])
def test_every_generated_frame_gets_an_answer(capped, play_on, stage):
    [host, *_], table = at_the_first_clue(capped)
    table = {
        "open": host.host(),
        "solo": table,
        "cake": started([host, *sign_up(capped, 1)], "cake"),
    }[stage]
    with host.socket(table) as socket:

        @settings(max_examples=150, derandomize=True, deadline=None, database=None)
        @given(
            st.one_of([*map(frames, SHAPES)]).map(json.dumps)
            | ANYTHING.map(json.dumps)
            | st.binary()
        )
        def answered(frame):
            socket.connection.send(frame)
            assert socket.answer()["type"] in ("accepted", "refused")

        answered()


def test_far_too_much_is_refused_everywhere(capped, play_on):
    (giver, guesser, _), table = at_the_first_clue(capped)
    at, huge = f"tables/{table['id']}", "x" * 15_000
    assert guesser.refusal(table, "guess", text=huge) == (400, "too_long")
    assert guesser.problem("POST", f"{at}/chat", json={"text": huge}) == (400, "too_long")
    assert guesser.problem("PATCH", "me", json={"name": huge}) == (400, "name_too_long")
    assert guesser.problem("POST", f"{at}/commands", content=b"[" * 50_000_000) == (
        413,
        "too_large",
    )
    assert (
        giver.problem(
            "POST", "packs", files={"file": b"word\n" * 10_000_000}, data={"name": "Big"}
        )[0]
        == 413
    )
    with guesser.socket(table) as socket:
        socket.connection.send("[" * 500_000)
        assert socket.answer()["code"] == "too_large"
        with pytest.raises(ConnectionClosed):
            [socket.connection.send("[" * 50_000_000), socket.answer()]


def test_a_client_that_floods_and_never_reads_harms_nobody(capped, play_on):
    [flooder] = sign_up(capped, 1)
    with flooder.socket(flooder.host(), max_queue=1) as socket:
        socket.connection.socket.settimeout(2)
        with suppress(TimeoutError, ConnectionClosed):
            for sent in range(30_000):
                socket.connection.send(json.dumps(order("unlock" if sent % 2 else "lock")))
                if sent % 5000 == 0:
                    play_on()


def test_a_thousand_sockets_from_one_client_are_cut_down_to_the_limit(capped, play_on):
    table, answers = sign_up(capped, 1)[0].host(visibility="public"), []
    with ExitStack() as stack:
        for _ in range(1000):
            with ExitStack() as attempt:
                first = attempt.enter_context(Client(capped).socket(table)).receive()
                answers.append(first.get("code"))
                if first["type"] == "update":
                    stack.push(attempt.pop_all())
        play_on()
    # One of the address's 400 is the bystander's.
    assert answers.count(None) <= 399 < answers.count("too_many_sockets")
