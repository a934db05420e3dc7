"""Deadlines are written straight into the log, so that nobody has to wait one out."""

from games.rules.table.commands import Join, Start
from tests.support.api_play import told
from tests.support.clients import Client, sign_up
from tests.support.direct_log import DirectLog, seconds_left


def unattended(server):
    """A game of Cake whose players have not been heard from by any process."""
    host, *players = sign_up(server, 3)
    table = host.host("cake", "public", sit=False)
    direct_log = DirectLog(server, table)
    for player in players:
        direct_log.do(player, Join())
    direct_log.do(host, Start())
    return players, table, direct_log


def timed_out(update):
    return "time_ran_out" in told([update])


def let_a_deadline_pass(server, seconds):
    """Waits for a deadline at another table, by when any that was set earlier is due too."""
    players, table, direct_log = unattended(server)
    with players[0].socket(table) as socket:
        socket.next("heartbeat")
        direct_log.set_clock(seconds)
        socket.until(timed_out)


def test_a_deadline_expires_once_though_two_processes_watch_it(server, twin):
    (ada, bob), table, direct_log = unattended(server)
    with ada.socket(table) as here, bob.at(twin).socket(table) as there:
        here.next("heartbeat")
        there.next("heartbeat")
        version = direct_log.set_clock(0.5)
        for socket in (here, there):
            assert socket.until(timed_out)["version"] == version + 1
        for process in (server, twin):
            let_a_deadline_pass(process, 0)
    set_for, expired = direct_log.steps()[-2:]
    assert expired.version == version + 1
    assert expired.at >= set_for.events[0].deadline


def test_a_call_over_rest_keeps_the_clock_going_even_if_it_is_refused(server):
    (ada, _), table, direct_log = unattended(server)
    with Client(server).socket(table) as spectator:
        assert ada.refusal(table, "join") == (409, "already_seated")
        direct_log.set_clock(0)
        assert spectator.until(timed_out)["view"]["play"]["turn_number"] == 2


def test_the_clock_waits_while_only_spectators_are_there(server):
    _, table, direct_log = unattended(server)
    with Client(server).socket(table) as spectator:
        version = direct_log.set_clock(0)
        spectator.reach(version)
        let_a_deadline_pass(server, 0.2)
    assert direct_log.table.version == version


def test_the_clock_waits_once_the_last_player_has_gone(server):
    (ada, _), table, direct_log = unattended(server)
    with ada.socket(table) as socket:
        socket.next("heartbeat")
        version = direct_log.set_clock(1.5)
        socket.reach(version)
    let_a_deadline_pass(server, 1.5)
    assert direct_log.table.version == version


def test_whoever_comes_back_to_a_deadline_long_past_has_20_seconds(server, twin):
    (ada, bob), table, direct_log = unattended(server)
    version = direct_log.set_clock(-3600)
    with ada.socket(table) as here, bob.at(twin).socket(table) as there:
        for socket in (here, there):
            assert 0 < seconds_left(socket.reach(version + 1)["view"]) <= 20
    extended = direct_log.steps()[version]
    assert (extended.events[0].deadline - extended.at).total_seconds() == 20
    assert "time_ran_out" not in told(ada.replay(table))


def stand_ins_after_two_turns_each(socket, direct_log):
    for _ in range(4):
        socket.reach(direct_log.set_clock(0) + 1)
    return [sitter.player for sitter in direct_log.table.sitters if sitter.bot]


def test_a_player_with_no_connection_gets_a_stand_in_at_their_second_time_out(server):
    (ada, bob), table, direct_log = unattended(server)
    # Bob moves last, so that his stand-in does not write to the log while this test does.
    if direct_log.table.decision.waiting == (1,):
        ada, bob = bob, ada
    with ada.socket(table) as socket:
        socket.next("heartbeat")
        assert stand_ins_after_two_turns_each(socket, direct_log) == [bob.id]


def test_a_connection_to_another_process_counts(server, twin):
    (ada, bob), table, direct_log = unattended(server)
    with ada.socket(table) as here, bob.at(twin).socket(table) as there:
        for socket in (here, there):
            present = set()
            while not present >= {ada.name, bob.name}:
                present = {who["name"] for who in socket.next("presence")["players"]}
        assert stand_ins_after_two_turns_each(here, direct_log) == []
