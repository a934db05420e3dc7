"""The API calls that the tests of moderation share."""

PARENT = "only grown-ups know"
# The routes that ask a child for the parent's password, each with a well-formed body.
NEED_A_PARENT = {
    "PATCH me": {"name": "A new name"},
    "PUT me/child-mode": {"on": False, "parent_password": ""},
    "PUT me/email": {"email": "child@bakery.example"},
    "DELETE me/email": {},
    "POST me/tokens": {"label": "Mine"},
    "POST device-links": {},
    "DELETE me/blocks/<uuid:id>": {},
    "POST provider-logins": {"provider": "discord", "next": "/", "link": True},
    "DELETE me/providers/<slug:provider>": {},
    "POST me/guest-games": {"key": "none"},
    "DELETE me": {},
}


def say(client, table, text, **fields):
    return client.post(f"tables/{table['id']}/chat", text=text, **fields)


def chat(client, table):
    return [message["text"] for message in client.get(f"tables/{table['id']}/chat")["results"]]


def sanction(mod, client, kind, reason="Be kind", **fields):
    return mod.post("moderation/sanctions", player=client.id, kind=kind, reason=reason, **fields)


def report(reporter, client, table=None, reason="Rude", **fields):
    where = {"table": table["id"]} if table else {}
    return reporter.post("reports", player=client.id, reason=reason, **where, **fields)["id"]


def decide(mod, case, decision):
    return mod.post(f"moderation/reports/{case}/decision", decision=decision, reason="Looked")


def lines(mod, table):
    return mod.get(f"moderation/tables/{table['id']}")["lines"]


def notices(client):
    return [notice for notice in client.get("notices")["results"] if notice["kind"] != "announce"]


def make_child(client):
    client.request(
        "PUT", "me/child-mode", json={"on": True, "parent_password": PARENT}
    ).raise_for_status()
    return client
