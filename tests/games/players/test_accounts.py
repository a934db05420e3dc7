import re
from concurrent.futures import ThreadPoolExecutor
from email import message_from_bytes, policy
from uuid import uuid4

import pytest

from tests.conftest import new_database
from tests.support.accounts import NEW_PASSWORD, PASSWORD, auth, log_in, signed_up, try_sign_up
from tests.support.clients import Browser, Client, fresh_name, sign_up
from tests.support.servers import Server, wait_until


@pytest.fixture(scope="module")
def outbox(tmp_path_factory):
    return tmp_path_factory.mktemp("mail")


@pytest.fixture(scope="module")
def site(cluster, outbox):
    """A new site, which unlike the shared one can send mail."""
    with new_database(cluster) as url:
        site = Server(url, EMAIL_URL=f"filemail:///{outbox}")
        try:
            yield site.start()
        finally:
            site.stop()


def logged_out(browser):
    return browser.problem("GET", "me") == (401, "not_logged_in")


WRONG = (400, "username_password_mismatch")


def test_signing_up_out_and_in_again_needs_no_email(site):
    ada = signed_up(site)
    me, stolen = ada.get("me"), Browser(site)
    assert (me["name"], me["role"], me["email"]) == (ada.name, "player", "")
    stolen.headers = ada.headers
    auth(ada, "auth/session", "DELETE")
    assert logged_out(ada)
    assert logged_out(stolen)
    assert auth(ada, "auth/login", username=ada.name, password=NEW_PASSWORD) == WRONG
    assert auth(ada, "auth/login", username=ada.name, password=PASSWORD) == (200,)
    assert ada.get("me") == me


@pytest.mark.parametrize(
    ("name", "same"),
    [
        ("Zo\u00eb", "ZOE\u0308"),
        ("Stra\u00dfe", " STRASSE "),
        ("\u0390\u03b1", "\u03aa\u0301\u0391"),
    ],
)
def test_names_that_differ_only_in_case_or_encoding_are_one_name(site, name, same):
    first = signed_up(site, name)
    again = Browser(site)
    assert auth(again, "auth/signup", username=same, password=PASSWORD) == (400, "name_taken")
    assert auth(again, "auth/login", username=same, password=PASSWORD) == (200,)
    assert again.get("me")["id"] == first.get("me")["id"]
    assert again.get("me")["name"] == name


def test_of_several_who_ask_for_one_name_at_once_the_rest_are_told_that_it_is_taken(site):
    fields = {"username": fresh_name(), "password": PASSWORD}
    with ThreadPoolExecutor() as threads:
        answers = threads.map(lambda _: auth(Browser(site), "auth/signup", **fields), range(3))
    assert sorted(answers) == [(200,), (400, "name_taken"), (400, "name_taken")]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"username": "n" * 25}, "name_too_long"),
        ({"username": "<b>Ada</b>"}, "name_invalid"),
        ({"username": "half \ud83c"}, "name_invalid"),
        ({"username": "nul \0"}, "null_characters_not_allowed"),
        ({"username": " "}, "required"),
        ({"password": "crumb"}, "password_too_short"),
        ({"password": "password1"}, "password_too_common"),
        ({"email": "nowhere"}, "invalid"),
    ],
    ids=ascii,
)
def test_a_bad_sign_up_says_what_is_wrong(site, fields, code):
    browser = Browser(site)
    good = {"username": fresh_name(), "password": PASSWORD}
    assert auth(browser, "auth/signup", **good | fields) == (400, code)
    assert logged_out(browser)


def test_a_name_can_be_24_characters(site):
    assert signed_up(site, "é" * 24).get("me")["name"] == "é" * 24


@pytest.mark.parametrize("odd", ["nul \0", "half \ud83c"], ids=ascii)
def test_text_that_is_not_text_logs_nobody_in(site, odd):
    assert log_in(site, odd, PASSWORD)[0] == log_in(site, fresh_name(), odd)[0] == 400


def test_guessing_at_a_password_is_soon_stopped_however_the_name_is_spelt(site):
    ada, bob = signed_up(site), signed_up(site)
    word, number = ada.name.split()
    for spaces in range(1, 9):
        assert log_in(site, word + " " * spaces + number, NEW_PASSWORD) == WRONG
    assert log_in(site, ada.name, PASSWORD) == (400, "too_many_login_attempts")
    assert log_in(site, bob.name, PASSWORD) == (200,)


def test_changing_a_password_takes_the_old_one_and_logs_other_devices_out(site):
    ada, phone = signed_up(site), Browser(site)
    auth(phone, "auth/login", username=ada.name, password=PASSWORD)
    change = {"path": "account/password/change", "new_password": NEW_PASSWORD}
    assert auth(ada, current_password="not the one", **change) == (400, "enter_current_password")
    assert auth(ada, current_password=PASSWORD, **change) == (200,)
    assert ada.get("me")["name"] == ada.name
    assert logged_out(phone)
    assert log_in(site, ada.name, PASSWORD) == WRONG
    assert log_in(site, ada.name, NEW_PASSWORD) == (200,)


def check_reset_link(link, account):
    """Checks that the link sets a new password once, and ends the old password's sessions."""
    site, browser = account.server, Browser(account.server)
    key = link.removeprefix(f"{site.url}/reset/")
    reset = {"path": "auth/password/reset", "password": NEW_PASSWORD}
    assert auth(browser, key=f"{key}0", **reset) == (400, "invalid_password_reset")
    assert auth(browser, key=key, **reset) == (200,)
    assert browser.get("me")["name"] == account.name
    assert auth(Browser(site), key=key, **reset) == (400, "invalid_password_reset")
    assert logged_out(account)
    assert log_in(site, account.name, NEW_PASSWORD) == (200,)


def test_a_reset_link_is_mailed_to_a_known_address_and_no_answer_says_which_are_known(site, outbox):
    ada = signed_up(site, email="ada@example.org")
    for address in ("nobody@example.org", "ADA@example.org"):
        assert auth(Browser(site), "auth/password/request", email=address) == (200,)
    [file] = wait_until(lambda: [each for each in outbox.iterdir() if each.stat().st_size])
    mail = message_from_bytes(file.read_bytes(), policy=policy.default)
    assert mail["To"].lower() == "ada@example.org"
    check_reset_link(re.search(r"http\S+/reset/\S+", mail.get_content())[0], ada)


def test_without_mail_an_administrator_makes_the_link(server):
    ada = signed_up(server, email="ada@example.org")
    assert not ada.get("site")["mail"]
    assert auth(Browser(server), "auth/password/request", email="ada@example.org") == (200,)

    request = {"name": ada.name.upper()}
    for other in (ada, *sign_up(server, 1, role="moderator")):
        assert other.problem("POST", "reset-links", json=request) == (403, "forbidden")
    [administrator] = sign_up(server, 1, role="administrator")
    assert administrator.problem("POST", "reset-links", json={"name": "\0"}) == (404, "not_found")
    check_reset_link(administrator.post("reset-links", **request)["url"], ada)


def test_the_link_printed_at_the_start_makes_one_administrator(site):
    claim = {"key": re.search(r"/setup/(\S+)", site.output)[1]}
    ada, bob = sign_up(site, 2)
    assert Client(site).problem("POST", "setup", json=claim) == (401, "not_logged_in")
    assert ada.problem("POST", "setup", json={"key": claim["key"][:-1]}) == (403, "bad_link")
    with ThreadPoolExecutor() as threads:
        answers = threads.map(lambda who: who.request("POST", "setup", json=claim), (ada, bob))
    assert sorted(answer.status_code for answer in answers) == [200, 403]
    assert sorted(who.get("me")["role"] for who in (ada, bob)) == ["administrator", "player"]


def test_an_email_logs_in_belongs_to_one_account_and_can_be_removed(server):
    email = f"{uuid4().hex}@bakery.example"
    ada, bob = signed_up(server, email=email), signed_up(server)
    guest, taken = Browser(server).become_guest(fresh_name()), (400, "email_taken")
    loud = {"email": email.upper()}
    assert try_sign_up(Browser(server), **loud) == auth(bob, "account/email", **loud) == taken
    assert bob.problem("PUT", "me/email", json=loud) == taken
    account = {"name": guest.name, "password": PASSWORD}
    assert guest.problem("POST", "me/account", json=account | loud) == taken

    assert log_in(server, email.upper(), PASSWORD) == (200,)
    assert auth(Browser(server), "auth/login", email=email, password=PASSWORD) == (200,)
    assert ada.request("DELETE", "me/email").json()["email"] == ""
    assert log_in(server, email, PASSWORD) == WRONG
    assert bob.request("PUT", "me/email", json=loud).json()["email"] == email
    for bad in (
        "nowhere",
        "a@b.example\nBcc: c@d.example",
        "nul\0@b.example",
        "x" * 250 + "@b.example",
    ):
        assert bob.problem("PUT", "me/email", json={"email": bad}) == (400, "invalid")


def test_of_several_who_ask_for_one_email_at_once_only_one_gets_it(server):
    asked = {"email": f"{uuid4().hex}@bakery.example"}
    with ThreadPoolExecutor() as threads:
        answers = threads.map(
            lambda who: who.request("PUT", "me/email", json=asked), sign_up(server, 6)
        )
    assert sorted(answer.status_code for answer in answers) == [200, *[400] * 5]


def test_wrong_passwords_by_name_and_by_email_count_together(server):
    email = f"{uuid4().hex}@bakery.example"
    ada = signed_up(server, email=email)
    for spelt in [ada.name, email] * 4:
        assert log_in(server, spelt, NEW_PASSWORD) == WRONG
    assert log_in(server, email, PASSWORD) == (400, "too_many_login_attempts")


def test_erasing_with_a_wrong_password_erases_nothing(server):
    ada = signed_up(server)
    for wrong in ("", NEW_PASSWORD):
        assert ada.problem("DELETE", "me", json={"password": wrong}) == (403, "incorrect_password")
    assert ada.get("me")["name"] == ada.name
    ada.request("DELETE", "me", json={"password": PASSWORD}).raise_for_status()
    assert logged_out(ada)
