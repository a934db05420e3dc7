"""A list costs the same few queries however long it is."""

from types import SimpleNamespace

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.support.clients import sign_up
from tests.support.stored import simulated, store

QUERIES = {
    "tables": 6,
    "tables?player=ME": 7,
    "players/ME": 10,
    "leaderboards/cake": 6,
    "packs": 2,
    "notices": 8,
    "me/blocks": 4,
    "me/tokens": 2,
    "moderation/reports": 7,
    "moderation/log": 6,
}


@pytest.mark.parametrize("rows", [1, 4])
def test_the_queries_of_each_list(database, rows):
    site = SimpleNamespace(database_url=database)
    [me], others = sign_up(site, 1, role="moderator"), sign_up(site, rows)
    api = Client(headers=me.headers | {"Host": "localhost"})

    def send(method, path, **body):
        answer = getattr(api, method)(f"/api/v1/{path}", body, content_type="application/json")
        assert answer.status_code < 300, answer.content

    for other in others:
        store(site, simulated([me.id, other.id]))
        send("post", "packs", name="Ours", phrases=[{"text": t} for t in ("tea", "jam", "bun")])
        send("put", f"me/blocks/{other.id}")
        send("post", "me/tokens", label="Mine")
        send("post", "moderation/sanctions", player=other.id, kind="warn", reason="Rude")
        send(
            "post",
            f"moderation/reports/{report(api, other)}/decision",
            decision="dismiss",
            reason="No",
        )
        report(api, other)

    def queries(path):
        url = f"/api/v1/{path.replace('ME', me.id)}"
        assert api.get(url).status_code == 200  # This one catches the projections up.
        with CaptureQueriesContext(connection) as captured:
            api.get(url)
        return len(captured)

    assert {path: queries(path) for path in QUERIES} == QUERIES


def report(api, other):
    body = {"player": other.id, "reason": "Rude"}
    return api.post("/api/v1/reports", body, content_type="application/json").json()["id"]
