import json
from concurrent.futures import ThreadPoolExecutor

from tests.games.moderation.api_calls import decide, notices, report
from tests.support.accounts import PASSWORD, log_in, signed_up, turn_on_two_factor
from tests.support.clients import Browser, sign_up


def give(by, to, role):
    return by.request("POST", "site/roles", json={"name": to.name, "role": role})


def test_the_site_always_keeps_an_administrator(site, owner):
    last = "last_administrator"
    assert give(owner, owner, "moderator").json()["code"] == last
    assert owner.problem("DELETE", "me") == (400, last)
    browser = Browser(site)
    browser.post("device-logins", key=owner.post("device-links")["url"].rpartition("/")[2])
    form = f"{site.url}/admin/players/player/{owner.id}/change/"
    assert "needs an administrator" in browser.request("POST", form, data={"role": "player"}).text

    [heir] = sign_up(site, 1)
    give(owner, heir, "administrator").raise_for_status()
    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(lambda each: give(each, each, "player"), (owner, heir)))
    assert sorted(answer.status_code for answer in answers) == [204, 400]
    assert sorted(each.get("me")["role"] for each in (owner, heir)) == ["administrator", "player"]


def test_a_report_about_an_administrator_can_always_be_closed(site, owner):
    ada, helper = sign_up(site, 2)
    alone = report(ada, owner)
    assert [case["id"] for case in owner.get("moderation/reports")["results"]] == [alone]
    assert ada.id not in json.dumps(owner.get(f"moderation/reports/{alone}"))
    decide(owner, alone, "dismiss")

    for role in ("moderator", "administrator"):
        give(owner, helper, role).raise_for_status()
        case = report(ada, owner)
        assert owner.problem("GET", f"moderation/reports/{case}") == (404, "not_found")
        decide(helper, case, "resolve")
    assert len(notices(ada)) == 3

    give(owner, helper, "player").raise_for_status()
    file = owner.get(f"moderation/players/{owner.id}")
    assert [case["id"] for case in file["reports"]] == [alone]
    assert [entry["case"] for entry in file["log"]] == [alone]


def test_an_administrator_clears_the_two_factor_login_of_any_player(server):
    ada, [owner] = signed_up(server), sign_up(server, 1, "administrator")
    turn_on_two_factor(ada)
    assert ada.get("me/credentials")["two_factor"]
    assert log_in(server, ada.name, PASSWORD) == (401,)
    owner.post("site/recoveries", name=ada.name, clear="two_factor")
    assert log_in(server, ada.name, PASSWORD) == (200,)
    assert [notice["kind"] for notice in notices(ada)] == ["clear_two_factor"]
