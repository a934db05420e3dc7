from tests.support.clients import Client, seated, sign_up, started


def until_present(socket, names, others):
    while True:
        frame = socket.next("presence")
        if ({who["name"] for who in frame["players"]}, frame["others"]) == (set(names), others):
            return frame


def test_comings_and_goings_are_seen_across_workers(database, start_server):
    one, two = start_server(database), start_server(database)
    host, watcher = sign_up(one, 2)
    table = host.host(visibility="public")
    with host.socket(table) as here:
        until_present(here, [host.name], 0)
        with watcher.at(two).socket(table) as there, Client(two).socket(table):
            both = [host.name, watcher.name]
            assert until_present(here, both, 1) == until_present(there, both, 1)
        until_present(here, [host.name], 0)


def test_a_host_who_has_gone_is_replaced_by_the_next_player_present(database, start_server):
    server = start_server(database, CRUMBTABLE_HOST_AWAY_SECONDS=1)
    host, absent, present = sign_up(server, 3)
    for table in (seated([host, absent, present]), started([host, absent, present])):
        with present.socket(table) as socket:
            with absent.socket(table), host.socket(table):
                until_present(socket, [host.name, absent.name, present.name], 0)
            view = socket.until(lambda update: update["view"]["host"] != host.id)["view"]
        assert view["host"] == present.id
        assert {"start", "pause"} & {action["type"] for action in view["actions"]}
        assert not any(seat["bot"] for seat in view["seats"]), "a lost connection is not leaving"


def test_a_shared_screen_gets_the_public_view_even_from_a_player(server):
    players = sign_up(server, 3)
    table = started(players, visibility="public")
    cluegiver = players[table["view"]["play"]["cluegiver"]]
    public = Client(server).table(table)["view"]
    assert cluegiver.table(table)["view"]["play"]["card"]
    assert cluegiver.get(f"tables/{table['id']}", **{"as": "public"})["view"] == public
    with cluegiver.socket(table, "?as=public") as screen:
        assert screen.next("update")["view"] == public
