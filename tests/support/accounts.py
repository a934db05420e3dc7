"""Accounts with a password, made and used through django-allauth's routes as a browser would."""

import json

from allauth.mfa.totp.internal import auth as totp

from tests.support.clients import Browser, fresh_name

PASSWORD, NEW_PASSWORD = "a long loaf", "a longer loaf"


def auth(browser, path, method="POST", headers=None, **fields):
    """Calls one of django-allauth's routes, and gives the status and the code of each error."""
    url = f"{browser.server.url}/auth/browser/v1/{path}"
    response = browser.request(method, url, content=json.dumps(fields), headers=headers or {})
    answer = response.json()
    errors = [answer] if "code" in answer else answer.get("errors", [])
    return response.status_code, *(error["code"] for error in errors)


def try_sign_up(browser, **fields):
    return auth(browser, "auth/signup", **{"username": fresh_name(), "password": PASSWORD} | fields)


def signed_up(site, name=None, **fields):
    browser = Browser(site)
    browser.name = name or fresh_name()
    assert try_sign_up(browser, username=browser.name, **fields) == (200,)
    browser.id = browser.get("me")["id"]
    return browser


def log_in(site, name, password):
    return auth(Browser(site), "auth/login", username=name, password=password)


def turn_on_two_factor(browser):
    """Gives a recovery code."""
    at = f"{browser.server.url}/auth/browser/v1/account/authenticators"
    assert auth(browser, "auth/reauthenticate", password=PASSWORD) == (200,)
    key = browser.request("GET", f"{at}/totp").json()["meta"]["secret"]
    _previous, current, _next = totp.yield_hotp_counters_from_time()
    browser.post(f"{at}/totp", code=totp.format_hotp_value(totp.hotp_value(key, current)))
    return browser.get(f"{at}/recovery-codes")["data"]["unused_codes"][0]
