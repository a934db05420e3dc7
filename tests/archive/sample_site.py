"""Fills an empty site, through its API, with one of everything that a site can hold."""

import re
from datetime import UTC, datetime
from random import Random

from tests.archive.playing import play
from tests.support.clients import Browser, Client, seated

PASSWORD = "a password for the archive"
PARENT_PASSWORD = "a parent's password"
ACCOUNTS = ("Keeper", "Warden", "One", "Two", "Three", "Four", "Child", "Muted", "Banned", "Gone")
PHRASES = ("apple pie", "blue whale", "night train", "paper boat", "snow globe", "crème brûlée")


def fill(server, year):
    """Gives the logins, and the ids of what was made. `year` is the year by the server's clock."""
    logins = {name: _sign_up(server, name) for name in ACCOUNTS}
    guest = Browser(server).become_guest("Visitor")
    logins["Visitor"] = {"id": guest.id, "cookies": guest.cookies}
    people = {name: client_for(server, login) for name, login in logins.items()}

    people["Keeper"].post("setup", key=re.search(r"/setup/(\S+)", server.output)[1])
    server.run("token", "Warden", "--moderator")
    _put(people["Child"], "me/child-mode", on=True, parent_password=PARENT_PASSWORD)
    phrases = [
        {"text": text, "aliases": [f"alias {word}"], "clues": ["a first hint", "a second hint"]}
        for text, word in zip(PHRASES, ("ab", "cd", "ef", "gh", "ij", "kl"), strict=True)
    ]
    pack = people["One"].post("packs", name="Test pack", phrases=phrases)["id"]

    finished = _finished_games(people, pack)
    unfinished = _unfinished_games(people, pack)
    waiting = {
        "open": seated([people["Two"], people["Three"]], "cake", "public"),
        "rematch": _rematch(people["One"], finished["solo-private-pack"]),
    }
    tables = finished | unfinished | waiting
    reports = _moderate(people, tables, datetime(year + 1, 1, 1, tzinfo=UTC).isoformat())
    _put(people["Two"], f"me/blocks/{people['Muted'].id}")
    people["Gone"].request("DELETE", "me").raise_for_status()
    return {
        "logins": logins,
        "erased": ["Gone"],
        "pack": pack,
        "reports": reports,
        "tables": {name: table["id"] for name, table in tables.items()},
        "finished": list(finished),
        "unfinished": list(unfinished),
    }


def client_for(server, login):
    """Someone who comes with their token or, if they have none, with their cookies."""
    if "token" in login:
        return Client(server, login["token"], login["id"])
    browser = browser_with(server, login["cookies"])
    browser.id = login["id"]
    return browser


def browser_with(server, cookies):
    browser = Browser(server)
    browser.cookies = dict(cookies)
    browser.headers |= {
        "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        "X-CSRFToken": cookies["csrftoken"],
    }
    return browser


def _sign_up(server, name):
    browser = Browser(server)
    browser.post(f"{server.url}/auth/browser/v1/auth/signup", username=name, password=PASSWORD)
    return {
        "id": browser.get("me")["id"],
        "password": PASSWORD,
        "token": browser.post("me/tokens", label="Archive")["secret"],
        "cookies": browser.cookies,
    }


def _put(client, path, **body):
    client.request("PUT", path, json=body).raise_for_status()


def _say(client, table, text=None, **fields):
    return client.post(f"tables/{table['id']}/chat", text=text, **fields)


def _begin(group, game, visibility, *more_seats, **options):
    """The host has seat 0, and goes first at a private table."""
    host = group[0]
    table = host.host(game, visibility, fast_bots=True, **options)
    for person in group[1:]:
        person.post(f"invitations/{table['code']}", parent_password=PARENT_PASSWORD)
        person.command(table, "join")
    for kind, fields in more_seats:
        host.command(table, kind, **fields)
    _say(host, table, "Hello,\ttable \\ 🍰")
    host.command(table, "start", **({"first": 0} if visibility == "private" else {}))
    return table


def _finished_games(people, pack):
    bot, local = ("add_bot", {}), ("add_local_seat", {"name": "Local"})
    games = {
        "solo-public": ("One Two Three", "breadcrumbs", "public", [], {}),
        "solo-private-pack": ("One Child Visitor", "breadcrumbs", "private", [], {"pack": pack}),
        "solo-private-bot": ("One Gone", "breadcrumbs", "private", [bot], {}),
        "team-public": ("One Two Three Four", "breadcrumbs", "public", [], {"mode": "team"}),
        "shout-private": ("One Two Muted Visitor", "breadcrumbs", "private", [], {"mode": "shout"}),
        "cake-public": ("One Two Banned", "cake", "public", [], {}),
        "cake-private-local": ("One Visitor", "cake", "private", [local, bot], {}),
    }
    tables = {}
    for name, (names, game, visibility, more_seats, options) in games.items():
        group = [people[name] for name in names.split()]
        table = tables[name] = _begin(group, game, visibility, *more_seats, **options)
        if name == "team-public":
            _say(people["Muted"], table, "From a spectator", channel="spectators")
            for person in group:
                if "team" in person.table(table)["view"]["chat"]["writes"]:
                    _say(person, table, "For my team", channel="team")
        assert play(group, table, Random(name))["status"] == "finished"
        _say(group[1], table, "Good game")
        _say(group[0], table, reaction="good_game")
    return tables


def _unfinished_games(people, pack):
    """Each stops in its second round or turn, with a person to move."""
    games = {
        "solo-playing": ("One Two Visitor", "breadcrumbs", "private", [], {"pack": pack}),
        "team-playing": ("One Two Three Four", "breadcrumbs", "public", [], {"mode": "team"}),
        "shout-playing": ("One Two Three Four", "breadcrumbs", "private", [], {"mode": "shout"}),
        "cake-playing": ("One Visitor", "cake", "private", [("add_bot", {"level": "sharp"})], {}),
    }

    def under_way(view):
        game = view["play"]
        if view["game"] == "cake":
            return game["turn_number"] > 1 and game["phase"] != "roll"
        return game["round"] > 1 and game["clues"]

    tables = {}
    for name, (names, game, visibility, more_seats, options) in games.items():
        group = [people[name] for name in names.split()]
        tables[name] = _begin(group, game, visibility, *more_seats, **options)
        assert play(group, tables[name], Random(name), under_way)["status"] == "playing"
    return tables


def _rematch(host, table):
    return {"id": host.command(table, "rematch")["view"]["rematch"]}


def _moderate(people, tables, until):
    moderator, reporter, muted, banned = (people[n] for n in ("Warden", "One", "Muted", "Banned"))
    private, public = tables["shout-private"], tables["cake-public"]

    def report(player, table):
        message = _say(player, table, "A rude remark")["id"]
        about = {"player": player.id, "table": table["id"], "message": message}
        return reporter.post("reports", reason="This was rude", **about)["id"]

    def act(path, **fields):
        return moderator.post(f"moderation/{path}", reason="It broke the rules", **fields)

    reports = {"private": report(muted, private), "public": report(banned, public)}
    rude = moderator.get(f"moderation/tables/{public['id']}")["lines"][-1]
    act(f"tables/{public['id']}/hide", label=rude["label"])
    act(f"reports/{reports['public']}/decision", decision="resolve")
    act("sanctions", player=banned.id, kind="ban")
    mute = act("sanctions", player=muted.id, kind="mute", until=until)["id"]
    reports["appeal"] = muted.post("appeals", sanction=mute, reason="It was a joke")["id"]
    moderator.post("moderation/announcements", text="A notice for the whole site")
    rules = {"rules": ["Be kind."], "blocked_words": ["zzyzx"]}
    _put(moderator, "moderation/rules", reason="First rules", **rules)
    return reports
