import re
import signal
import socket

import httpx
import pytest

from config.setup.postgres import Cluster
from tests.support.servers import Server


def account(server, token):
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.get(f"{server.url}/api/v1/me", headers=headers).raise_for_status().json()


def only_line(done):
    assert done.returncode != 0
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    return line


def test_a_site_on_its_own_postgres_keeps_its_data_however_it_is_stopped(start_server, data_folder):
    server = start_server(None, CRUMBTABLE_DATA_DIR=data_folder)
    postgres = Cluster(data_folder)
    assert re.search(rf"one-time link: {server.url}/setup/\S+\n", server.output)
    (token,) = server.run("token", "Ada", "--create").stdout.splitlines()

    def assert_stops_cleanly(how):
        assert account(server, token)["name"] == "Ada"
        assert server.stop(how) == 0
        assert server.output.endswith("(Ctrl-C stops it)\n")
        assert not postgres.answers()

    assert_stops_cleanly(signal.SIGINT)
    server.start().kill()
    assert postgres.answers()
    server.start()
    assert_stops_cleanly(signal.SIGTERM)

    assert len(server.run("token", "Ada").stdout.splitlines()) == 1
    assert not postgres.answers()


def test_two_servers_that_start_together_migrate_once(empty_database):
    servers = [Server(empty_database).launch() for _ in range(2)]
    try:
        for server in servers:
            assert httpx.get(f"{server.wait_until_ready().url}/healthz").status_code == 200
    finally:
        for server in servers:
            server.stop()
    assert sum("Bringing the database up to date" in server.output for server in servers) == 1


def test_lan_answers_to_this_machines_names_and_prints_a_qr_code(start_server, database):
    server = start_server(database, "--lan", CRUMBTABLE_ALLOWED_HOSTS="kept.example")

    def status(host):
        return httpx.get(f"{server.url}/api/v1/games", headers={"Host": host}).status_code

    announced = re.search(r"ready at http://(\S+)", server.output)[1]
    assert status(announced) == status(socket.gethostname()) == status("kept.example") == 200
    assert status("stranger.example") == 400
    assert "█" in server.output


def test_a_taken_port_gets_one_line_before_anything_is_made(data_folder):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        site = Server(None, CRUMBTABLE_DATA_DIR=data_folder)
        done = site.run("serve", "--port", str(port), check=False)
    assert only_line(done) == f"Port {port} is already in use. Choose another with --port."
    assert not data_folder.exists()


@pytest.mark.parametrize(
    ("url", "explanation"),
    [
        ("postgresql://ada:hunter2@127.0.0.1:{closed}/x", "Connection refused"),
        ("postgresql://ada:hunter2@127.0.0.1:{open}/x", "password authentication failed"),
        ("postgresql://ada:hunter2%zz@127.0.0.1:{closed}/x", "should look like"),
        ("mysql://ada:hunter2@127.0.0.1:{closed}/x", "should look like"),
    ],
)
def test_an_unusable_database_gets_one_line_without_its_password(cluster, url, explanation):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        site = Server(
            url.format(closed=closed.getsockname()[1], open=cluster.port_file.read_text())
        )
        line = only_line(site.run("serve", "--port", "0", check=False))
    assert explanation in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["help"], "serve"),
        (["token", "--help"], "--create"),
        (["spectacular"], "openapi:"),
        (["makemigrations", "--check"], "No changes detected"),
    ],
)
def test_some_commands_need_no_database(data_folder, arguments, printed):
    assert printed in Server(None, CRUMBTABLE_DATA_DIR=data_folder).run(*arguments).stdout
    assert not data_folder.exists()
