"""Links that open a private game's replay to someone who was not there."""

import pytest

from tests.games.moderation.api_calls import PARENT, make_child, sanction, say
from tests.support.api_play import at_the_first_clue
from tests.support.clients import Client, sign_up
from tests.support.stored import played

GONE = (404, "not_found")


def link(client, table, **body):
    response = client.request("PUT", f"tables/{table['id']}/replay-link", json=body)
    answer = response.json()
    return f"shared-games/{answer['url'].rpartition('/')[2]}" if "url" in answer else answer["code"]


def all_of(client, path):
    pages = (client.request("GET", path + page) for page in ("", "/replay?as=all", "/insight"))
    return "".join(page.raise_for_status().text for page in pages)


@pytest.fixture
def game(server):
    """A private game with one clue, "qqq", from its first player, and one line of chat."""
    players, table = at_the_first_clue(server)
    say(players[1], table, "a private word")
    assert link(players[0], table) == "game_in_progress"
    for player in players:
        player.command(table, "leave")
    return players, table


def test_a_link_opens_the_game_and_nothing_else_until_it_is_withdrawn(server, game):
    ((ada, bob, _), table), friend = game, Client(server)
    path, own = link(bob, table), f"tables/{table['id']}/replay-link"
    assert link(bob, table) == path != link(ada, table)
    seen = all_of(friend, path)
    assert all(shown in seen for shown in ("qqq", ada.name))
    assert not any(hidden in seen for hidden in ("a private word", table["code"], table["id"]))
    assert friend.get(f"{path}/replay")["results"] == bob.replay(table)
    assert friend.problem("GET", f"tables/{table['id']}/chat") == GONE
    bob.request("DELETE", own).raise_for_status()
    assert bob.get(own) == {"url": None}
    assert [friend.problem("GET", path + p) for p in ("", "/replay", "/insight")] == [GONE] * 3
    assert link(bob, table) != path


def test_a_link_shows_no_childs_name_or_words_and_shows_a_child_nobodys(server, game):
    (ada, bob, _), table = game
    path, early = link(bob, table), link(ada, table)
    seen = all_of(make_child(*sign_up(server, 1)), path)
    assert not any(hidden in seen for hidden in ("qqq", bob.name))
    make_child(ada).post(f"invitations/{table['code']}", parent_password=PARENT)
    assert ada.name in str(bob.replay(table))
    seen = all_of(Client(server), path)
    assert not any(hidden in seen for hidden in ("qqq", ada.name))
    assert Client(server).problem("GET", early) == GONE
    assert link(ada, table) == "parent_needed"
    assert all_of(Client(server), link(ada, table, parent_password=PARENT))


def test_erasure_ends_its_makers_link_and_takes_their_words_out_of_others(server, game):
    ((ada, bob, _), table), friend = game, Client(server)
    theirs, others = link(ada, table), link(bob, table)
    assert "qqq" in all_of(friend, others)
    assert ada.get("me/export")["replay_links"] == [table["id"]]
    ada.request("DELETE", "me").raise_for_status()
    assert friend.problem("GET", theirs) == GONE
    assert not any(erased in all_of(friend, others) for erased in ("qqq", ada.name))


def test_only_a_player_makes_one_and_a_block_or_a_mute_closes_it(server):
    (ada, bob, fan), [mod] = sign_up(server, 3), sign_up(server, 1, "moderator")
    table = played(server, [ada, bob], "cake", "private")
    fan.post(f"invitations/{table['code']}")
    assert link(fan, table) == "not_seated"
    path = link(ada, table)
    ada.request("PUT", f"me/blocks/{fan.id}").raise_for_status()
    assert fan.problem("GET", path) == GONE
    sanction(mod, ada, "mute")
    assert (Client(server).problem("GET", path), link(ada, table)) == (GONE, "muted")
