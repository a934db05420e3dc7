"""Chooses the requests whose answers are frozen. None of them changes the site."""

NOBODY = None
UNKNOWN_ID = "00000000-0000-4000-8000-000000000000"


def questions(site):
    """Each is who asks, a method, a path under /api/v1 (or /ws/v1 for SOCKET) and a body."""
    return [
        # These come first, because whoever has lately read a table counts as present at it.
        *({"who": who, "method": "SOCKET", "path": path} for who, path in _sockets(site)),
        *({"who": who, "method": "GET", "path": path} for who, path in _reads(site)),
        *(
            {"who": who, "method": "POST", "path": path, "body": body}
            for who, path, body in _refused_writes(site)
        ),
    ]


def _reads(site):
    ids = {name: login["id"] for name, login in site["logins"].items()}
    for who in (NOBODY, *ids):
        for path in ("site", "me", "me/blocks", "me/tokens", "notices", "packs"):
            yield who, path
    for who in (NOBODY, "One", "Child", "Visitor", "Muted"):
        for path in ("tables", "me/export", f"packs/{site['pack']}", f"players/{ids['One']}"):
            yield who, path
    for path in (
        *("games", "games/breadcrumbs", "games/cake", "games/unknown"),
        *("leaderboards/cake", "leaderboards/breadcrumbs", "leaderboards/breadcrumbs?mode=team"),
        *(f"players/{id}" for id in ids.values()),
        *(f"tables?status={status}" for status in ("open", "playing", "finished", "unknown")),
        *("tables?game=cake", "tables?mode=team", f"tables/{UNKNOWN_ID}", "moderation/log"),
        f"tables?player={ids['One']}&opponent={ids['Two']}&result=lost",
    ):
        yield "Two", path
    for name, id in site["tables"].items():
        for who in (NOBODY, "One", "Two", "Child", "Visitor"):
            yield from ((who, f"tables/{id}"), (who, f"tables/{id}/chat"))
        eyes = "all" if name in site["finished"] else "seat:0"
        for path in ("?as=public", "/insight", "/export", f"/replay?as={eyes}"):
            yield "One", f"tables/{id}{path}"
        yield "Warden", f"moderation/tables/{id}"
    for name in ("cake-public", "team-playing"):
        for eyes in ("public", "seat:1"):
            yield NOBODY, f"tables/{site['tables'][name]}/replay?as={eyes}"
    for who in ("Warden", "Keeper"):
        for path in (
            *("reports", "reports?status=resolved", "log", "log?q=first", "rules", "search?q=o"),
            *(f"reports/{id}" for id in site["reports"].values()),
            *(f"players/{ids[name]}" for name in ("Muted", "Banned", "Gone", "Child")),
        ):
            yield who, f"moderation/{path}"


def _sockets(site):
    """Each opens a different table, so none is present in another's frames."""
    for who, table, query in (
        ("Visitor", "solo-playing", ""),
        ("One", "cake-playing", "?since=5"),
        ("Two", "shout-playing", "?as=public"),
        ("Three", "team-playing", ""),
        ("Child", "solo-private-pack", ""),
        (NOBODY, "cake-public", ""),
        (NOBODY, "shout-private", ""),
        ("Banned", "solo-public", ""),
    ):
        yield who, f"tables/{site['tables'][table]}{query}"


def _refused_writes(site):
    def command(table, kind, **fields):
        body = {"id": UNKNOWN_ID, "type": kind, **fields}
        return f"tables/{site['tables'][table]}/commands", body

    yield "One", *command("cake-public", "roll")
    yield "One", *command("cake-playing", "roll")
    yield "One", *command("cake-playing", "end_turn", window="turn.0")
    yield "Three", *command("open", "start")
    yield "Three", *command("cake-playing", "roll")
    yield "Two", *command("open", "unknown")
    yield "Muted", *command("open", "join")
    yield NOBODY, "tables", {"game": "cake"}
    yield "Banned", "tables", {"game": "cake"}
    yield "One", "tables", {"game": "cake", "options": {"timer_seconds": 1}}
    yield "One", "invitations/0000", {}
    yield "One", "packs", {"name": "Empty", "phrases": []}
    yield "One", "replays", {}
    yield "One", "moderation/announcements", {"text": "Hello"}
    yield "Muted", f"tables/{site['tables']['shout-private']}/chat", {"text": "Hello"}
    yield "Two", f"tables/{site['tables']['open']}/chat", {"text": "zzyzx"}
