"""Watching a replay together, with the table's people on two server processes."""

from tests.support.clients import sign_up, started
from tests.support.servers import wait_until
from tests.support.stored import played


def show(client, table, **showing):
    response = client.request("PUT", f"tables/{table['id']}/viewing", json=showing)
    return response.json()["code"] if response.content else None


def moment(socket):
    frame = socket.next("viewing")
    return frame["leader"], frame["step"], frame["perspective"]


def test_everyone_follows_one_leader_who_can_hand_over_and_stop(server, twin):
    ada, bob, fan = sign_up(server, 3)
    table = played(server, [ada, bob])
    assert show(fan, table) == "not_seated"
    with ada.socket(table) as leader, fan.at(twin).socket(table) as follower:
        while fan.id not in str(leader.next("presence")):
            pass
        assert show(ada, table) is None
        assert moment(follower) == (ada.id, None, "public")
        assert show(bob, table, step=3) == "not_leader"
        assert (
            show(ada, table, step=10**6) == show(ada, table, perspective="seat:2") == "bad_choice"
        )
        assert show(ada, table, leader=sign_up(server, 1)[0].id) == "bad_choice"
        assert show(ada, table, step=7, perspective="seat:1", leader=fan.id) is None
        assert moment(follower) == (fan.id, 7, "seat:1")
        with bob.socket(table, "?as=public") as latecomer:
            assert moment(latecomer) == (fan.id, 7, "seat:1")
            assert show(ada, table) == "not_leader"
            fan.at(twin).request("DELETE", f"tables/{table['id']}/viewing").raise_for_status()
            assert moment(latecomer)[0] is None


def test_a_player_takes_over_from_a_leader_who_has_gone_and_leads_nobody_who_blocks_them(server):
    ada, bob, fan = sign_up(server, 3)
    table = played(server, [ada, bob])
    fan.request("PUT", f"me/blocks/{bob.id}").raise_for_status()
    with fan.socket(table) as follower:
        with ada.socket(table):
            show(ada, table)
            assert moment(follower)[0] == ada.id
        wait_until(lambda: show(bob, table, step=4) is None)
        assert moment(follower)[0] is None


def test_a_game_in_play_cannot_be_watched_together(server):
    players = sign_up(server, 2)
    assert show(players[0], started(players, "cake"), perspective="all") == "not_now"
