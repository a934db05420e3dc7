"""What is queued, and what each job sends when its turn comes."""

from contextlib import suppress
from uuid import uuid4

import pytest
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.core.context import request_context
from django.db import transaction
from django.utils import translation
from procrastinate.contrib.django.models import ProcrastinateJob

from games.jobs import worker
from games.moderation import alerts
from games.players.models import Kind, Player, Role, SiteSettings
from tests.support.catalogues import server_says
from tests.support.jobs import jobs
from tests.support.servers import wait_until
from tests.support.webhook_server import WebhookServer


@pytest.fixture
def smtp(database, use_mail_server):
    return use_mail_server().start()


@pytest.fixture
def run_jobs(database):
    def run():
        with worker.running():
            wait_until(lambda: jobs(database) == [], 30)

    return run


def address_of(name, **fields):
    email = f"{name.lower()}@bakery.example"
    player = Player.objects.create(name=name, email=email, **fields)
    return EmailAddress.objects.create(user=player, email=email, primary=True)


def ask_for_reset(address):
    get_adapter().send_password_reset_mail(address.user, address.email, {})


def test_mail_has_the_sites_name_the_login_name_and_the_requests_language(smtp, run_jobs):
    SiteSettings(name="Bun {club}").save()
    ada, bob = address_of("Ada"), address_of("Bob")
    ask_for_reset(ada)
    with translation.override("en-xa"):
        bob.send_confirmation()
    run_jobs()
    assert smtp.mail_to(ada.email)["Subject"] == "Bun {club}: reset your password"
    assert "log in with is “Ada”" in smtp.mail_to(ada.email).get_content()
    assert "Bun {club}" in smtp.mail_to(bob.email)["Subject"]
    assert not smtp.mail_to(bob.email)["Subject"].isascii()


def test_mail_is_in_its_recipients_language_whoever_caused_it(smtp, run_jobs):
    ada = address_of("Ada", language="de")
    bob = address_of("Bob", language="es", role=Role.MODERATOR)
    cy = address_of("Cy", role=Role.MODERATOR)
    with translation.override("fr"):
        ask_for_reset(ada)
        alerts.queue("report", uuid4(), about=ada.user)
    run_jobs()
    for address, language, subject in (
        (ada, "de", "{site}: reset your password"),
        (bob, "es", "{site}: a new report"),
        (cy, "en", "{site}: a new report"),
    ):
        expected = server_says(language, subject).format(site="Crumbtable")
        assert smtp.mail_to(address.email)["Subject"] == expected


def test_nothing_is_sent_once_it_has_no_use(smtp, run_jobs):
    removed, erased, confirmed = map(address_of, ["Ada", "Bob", "Cy"])
    demoted = address_of("Di", role=Role.MODERATOR).user
    for address in (removed, erased):
        ask_for_reset(address)
        address.send_confirmation()
    confirmed.send_confirmation()
    alerts.queue("report", uuid4(), about=removed.user)
    assert ProcrastinateJob.objects.count() == 6
    removed.remove()
    Player.objects.filter(pk=erased.user.pk).update(kind=Kind.ERASED)
    confirmed.set_verified()
    Player.objects.filter(pk=demoted.pk).update(role=Role.PLAYER)
    run_jobs()
    assert smtp.mails == []


def test_a_site_without_mail_queues_none(database):
    address_of("Ada", role=Role.MODERATOR).send_confirmation()
    alerts.queue("report", uuid4(), about=address_of("Bob").user)
    assert jobs(database) == []


def test_alerts_commit_with_their_case_and_skip_whoever_it_is_about(smtp, database, settings):
    settings.REPORT_WEBHOOK = "set, but never called"
    reported, *_ = (address_of(name, role=Role.MODERATOR).user for name in ("Ada", "Bob", "Cy"))
    with suppress(ZeroDivisionError), transaction.atomic():
        alerts.queue("report", uuid4(), about=reported)
        raise ZeroDivisionError
    assert jobs(database) == []
    alerts.queue("report", uuid4(), about=reported)
    assert [task for task, *_ in jobs(database)] == ["alert_webhook", "alert_mail", "alert_mail"]


@pytest.mark.parametrize(
    ("public", "lan", "expected"),
    [
        ("https://games.example", "http://lan.example:8000", "https://games.example"),
        ("", "http://lan.example:8000", "http://lan.example:8000"),
        ("", "", "http://testserver"),
    ],
)
def test_an_alerts_link_always_has_a_host(run_jobs, settings, rf, public, lan, expected):
    settings.SITE_URL, settings.LAN_URL, case = public, lan, uuid4()
    with WebhookServer() as hook:
        settings.REPORT_WEBHOOK = hook.url
        with request_context(rf.post("/api/v1/reports")):
            alerts.queue("appeal", case, about=address_of("Ada").user)
        run_jobs()
    url = f"{expected}/moderation/reports/{case}"
    text = f"A new appeal is waiting on Crumbtable: {url}"
    assert hook.posts == [{"kind": "appeal", "url": url, "text": text, "content": text}]
