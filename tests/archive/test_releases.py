"""Every frozen release still works. If one of these fails, mend the code, never the frozen files.

freeze.py says what a release's folder holds, and makes the next one.
"""

import gzip
from io import StringIO
from random import Random
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from tests.archive import losses, surface
from tests.archive.playing import play
from tests.archive.release import RELEASES, ask, load, restored
from tests.archive.sample_site import browser_with, client_for
from tests.support.clients import Browser, Client


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def folder(request):
    return request.param


def test_the_first_release_is_frozen():
    assert "0.1.0" in [folder.name for folder in RELEASES]


def test_no_module_model_command_setting_or_page_has_lost_anything(folder):
    assert losses.in_surface(load(folder / "surface.json.gz"), surface.current()) == []


def test_its_exports_verify(folder, tmp_path):
    for name in load(folder / "site.json.gz")["finished"]:
        file, printed = tmp_path / f"{name}.json", StringIO()
        file.write_bytes(gzip.decompress((folder / "exports" / f"{name}.json.gz").read_bytes()))
        call_command("verify", file, stdout=printed)
        assert "are sound" in printed.getvalue()


@pytest.fixture(scope="module")
def old(folder):
    """The restored site. Its answers are taken at once, before any test changes it."""
    site, frozen = load(folder / "site.json.gz"), load(folder / "answers.json.gz")
    with restored(folder) as server:
        answers = [(question, ask(server, site, question)) for question in frozen]
        yield SimpleNamespace(server=server, site=site, answers=answers)


def test_the_restored_site_answers_as_it_did(old):
    lost = []
    for question, answer in old.answers:
        where = "{method} {path} as {who}: ".format(**question)
        # There may be more games, and a download now has the words of unfinished ones too.
        growing = question["path"] in ("games", "me/export")
        lost += losses.in_answer(question["answer"], answer, where, growing=growing)
    assert not lost, "\n".join(lost[:50])


def test_the_schema_has_lost_nothing(old, folder):
    assert losses.in_schema(load(folder / "schema.json.gz"), Client(old.server).get("schema")) == []


def test_old_sessions_tokens_and_passwords_work_except_for_the_erased(old):
    server = old.server
    for name, login in old.site["logins"].items():
        clients = [browser_with(server, login["cookies"]), client_for(server, login)]
        if "password" in login:
            clients.append(Browser(server))
            credentials = {"username": name, "password": login["password"]}
            clients[-1].request(
                "POST", f"{server.url}/auth/browser/v1/auth/login", json=credentials
            )
        expected = None if name in old.site["erased"] else login["id"]
        found = [client.request("GET", "me").json().get("id") for client in clients]
        assert found == [expected] * len(clients), name


def test_its_lists_name_the_people_who_shared_a_device(old):
    tables = client_for(old.server, old.site["logins"]["One"]).get("tables")["results"]
    names = [seat["local_name"] for table in tables for seat in table["seats"] if seat["local"]]
    assert names
    assert all(names)


def test_its_projections_match_its_log(old):
    assert "matches the log" in old.server.run("rebuild", "--check").stdout


def test_its_unfinished_games_are_played_to_the_end_and_then_verify(old):
    people = [client_for(old.server, login) for login in old.site["logins"].values()]
    one = client_for(old.server, old.site["logins"]["One"])
    for name in old.site["unfinished"]:
        table = {"id": old.site["tables"][name]}
        assert one.table(table)["view"]["status"] == "playing", name
        others = [person for person in people if person.id != one.id]
        assert play([one, *others], table, Random(name))["status"] == "finished", name
        opened = one.post("replays", **one.get(f"tables/{table['id']}/export"))
        assert opened["steps"][-1]["view"]["status"] == "finished", name
