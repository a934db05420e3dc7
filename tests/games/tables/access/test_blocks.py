"""Nobody is taken to, or hosted by, someone whom they have blocked."""

from tests.support.clients import seated, sign_up, started

UNWELCOME = (403, "unwelcome")


def block(blocker, blocked):
    blocker.request("PUT", f"me/blocks/{blocked.id}").raise_for_status()


def finish(group, table):
    """Each accuses in turn, which ends a game of Cake with nobody having left."""
    while (view := group[0].table(table)["view"])["status"] == "playing":
        if not view["seats"][seat := view["waiting"][0]]["bot"]:
            actions = group[seat].table(table)["view"]["actions"]
            [choices] = [action["options"] for action in actions if action["type"] == "accuse"]
            group[seat].command(table, "accuse", **{k: v[0] for k, v in choices.items()})
    return table


def ended(group):
    return finish(group, started(group, "cake"))


def rematch(caller, table):
    return caller.table({"id": caller.command(table, "rematch")["view"]["rematch"]})


def players(table):
    return [seat["player"] for seat in table["view"]["seats"]]


def test_a_blocked_player_cannot_call_the_rematch_and_is_not_told_who_blocked_them(server):
    pest, ada, bob = group = sign_up(server, 3)
    table = ended(group)
    block(ada, pest)
    assert pest.refusal(table, "rematch", watchers=[1]) == UNWELCOME
    again = rematch(bob, table)
    assert players(again) == [ada.id, bob.id]
    assert pest.post(f"invitations/{table['code']}", latest=True)["id"] == table["id"]
    assert pest.problem("GET", f"tables/{again['id']}/chat") == (404, "not_found")
    pest.post(f"invitations/{again['code']}")
    assert pest.refusal(again, "join") == UNWELCOME
    assert not pest.table(again)["meets_blocked"]


def test_blocking_in_return_does_not_take_the_rematch_away(server):
    pest, ada, bob = group = sign_up(server, 3)
    table = ended(group)
    block(ada, pest)
    block(pest, ada)
    assert players(rematch(ada, table)) == [ada.id, bob.id]


def test_someone_who_was_sent_away_cannot_spoil_the_rematch_by_blocking(server):
    ada, bob, pest = group = sign_up(server, 3)
    table = started(group, "cake", fast_bots=True)
    ada.command(table, "kick", seat=2)
    for other in (ada, bob):
        block(pest, other)
    finish(group, table)
    assert players(rematch(ada, table)) == [ada.id, bob.id]


def test_a_code_does_not_lead_a_spectator_on_to_someone_whom_they_have_blocked(server):
    pest, bob, ada, other = sign_up(server, 4)
    table = ended([pest, bob])
    block(ada, pest)
    again, invitation = rematch(pest, table), f"invitations/{table['code']}"
    assert other.post(invitation, latest=True)["id"] == again["id"]
    assert ada.post(invitation, latest=True)["id"] == table["id"]
    assert ada.table(again)["meets_blocked"]
    ada.command(again, "join")
    assert ada.post(invitation, latest=True)["id"] == again["id"]


def test_quick_match_passes_over_a_table_with_someone_whom_i_have_blocked(server):
    pest, ada = sign_up(server, 2)
    theirs = pest.post("quick-match", game="cake")
    block(ada, pest)
    mine = ada.post("quick-match", game="cake")
    assert pest.id not in (*players(mine), mine["view"]["host"])
    for client, table in ((pest, theirs), (ada, mine)):
        client.command(table, "leave")


def test_the_hosts_role_passes_over_a_blocked_player(server):
    bob, pest, ada = group = sign_up(server, 3)
    table = seated(group, "cake")
    block(ada, pest)
    assert bob.refusal(table, "make_host", seat=1) == UNWELCOME
    assert bob.command(table, "leave")["view"]["host"] == ada.id
    assert ada.command(table, "leave")["view"]["host"] == pest.id
