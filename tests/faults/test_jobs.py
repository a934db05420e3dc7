"""A running site's mail and webhooks, while the other server, the site or its database fails."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import psycopg
import pytest

from games.jobs.queues import MAIL, QUEUES
from tests.events.notes import query, waiting_for_a_lock
from tests.faults.test_outage import without_a_database
from tests.games.moderation.api_calls import report
from tests.games.players.test_accounts import check_reset_link
from tests.support import services
from tests.support.accounts import auth, signed_up
from tests.support.clients import Browser, sign_up
from tests.support.jobs import jobs
from tests.support.mail_server import PASSWORD, MailServer
from tests.support.servers import Server, wait_until
from tests.support.webhook_server import SECRET, WebhookServer

ADA, BOB = "ada@bakery.example", "bob@bakery.example"


@pytest.fixture
def smtp(tmp_path):
    with MailServer(tmp_path) as server:
        yield server


@pytest.fixture
def hook():
    with WebhookServer() as server:
        yield server


def ask_for_reset(site, email):
    assert auth(Browser(site), "auth/password/request", email=email) == (200,)


def with_staff(site, emails):
    for email, member in zip(emails, sign_up(site, len(emails), role="moderator"), strict=True):
        update = "UPDATE players_player SET email = %s WHERE id = %s RETURNING id"
        query(site.database_url, update, email, member.id)


def logged(site):
    lines = [json.loads(line) for line in site.output.splitlines() if line.startswith("{")]
    return [line["message"] for line in lines if line["logger"].startswith("games.jobs")]


def test_what_is_asked_while_mail_is_down_arrives_once_it_is_up(database, start_server, smtp, hook):
    site = start_server(database, CRUMBTABLE_REPORT_WEBHOOK=hook.url, **smtp.env)
    hook.status = 503
    ada, bob = signed_up(site), signed_up(site, email=BOB)
    assert auth(ada, "account/email", email=ADA) == (200,)
    ask_for_reset(site, BOB)
    with_staff(site, ["mod@bakery.example"])
    case = report(*sign_up(site, 2), reason="Private words")
    wait_until(lambda: all(attempts for *_, attempts in jobs(database)))
    stored = str(query(database, "SELECT job::text FROM procrastinate_jobs AS job"))

    smtp.start()
    hook.status = 204
    confirm, reset = smtp.link_to(ADA, "confirm"), smtp.link_to(BOB, "reset")
    link = f"{site.url}/moderation/reports/{case}"
    assert smtp.link_to("mod@bakery.example", "reports") == link
    assert wait_until(lambda: hook.posts)[0]["url"] == link
    wait_until(lambda: jobs(database) == [])

    keys = [unquote(url.rpartition("/")[2]) for url in (confirm, reset)]
    assert auth(ada, "auth/email/verify", key=keys[0]) == (200,)
    check_reset_link(reset, bob)
    assert any("in 5 s: the mail server refused the connection" in each for each in logged(site))
    assert any("in 5 s: the webhook answered 503" in each for each in logged(site))
    for secret in ("bakery.example", bob.name, "Private", SECRET, PASSWORD, *keys):
        assert secret not in stored + site.output


def test_a_hanging_server_holds_up_nothing_else_nor_stopping(database, start_server, smtp, hook):
    site = start_server(database, CRUMBTABLE_REPORT_WEBHOOK=hook.url, **smtp.start().env)
    staff = [f"mod{number}@bakery.example" for number in range(MAIL.at_once)]
    smtp.hangs_for |= {ADA, *staff}
    for email in (ADA, BOB):
        signed_up(site, email=email)
    ask_for_reset(site, ADA)
    ask_for_reset(site, BOB)
    smtp.mail_to(BOB)

    with_staff(site, staff)
    report(*sign_up(site, 2))
    wait_until(lambda: smtp.hung >= MAIL.at_once)  # Every thread for mail is now waiting.
    ask_for_reset(site, BOB)
    report(*sign_up(site, 2))
    wait_until(lambda: len(hook.posts) == 2)
    with psycopg.connect(database) as admin, ThreadPoolExecutor(8) as pool:
        admin.execute("LOCK packs_pack")  # Requests pile up here, each with one of 8 connections.
        for client in sign_up(site, 8):
            pool.submit(client.get, "packs")
        try:
            wait_until(lambda: waiting_for_a_lock(database) == 8, 10)
        finally:
            admin.rollback()
    assert logged(site) == [], "all of that came before the first attempt had timed out"

    began = time.monotonic()
    assert site.stop() == 0
    assert time.monotonic() - began < 8
    assert {status for _, status, _ in jobs(database)} == {"todo"}


def test_a_job_survives_killing_the_server(database, start_server, smtp):
    site = start_server(database, **smtp.start().env)
    smtp.hangs_for.add(ADA)
    signed_up(site, email=ADA)
    ask_for_reset(site, ADA)
    wait_until(lambda: smtp.hung)
    site.kill()
    smtp.hangs_for.clear()
    [(killed,)] = query(database, "SELECT worker_id FROM procrastinate_jobs")
    site.start("--workers", "2")
    registered = "SELECT FROM procrastinate_workers WHERE id = %s"
    wait_until(lambda: query(database, registered, 3 * len(QUEUES)))  # Both have looked once.
    age = "UPDATE procrastinate_workers SET last_heartbeat = 'epoch' WHERE id = %s RETURNING id"
    query(database, age, killed)
    wait_until(lambda: jobs(database) == [])
    assert [mail["To"] for mail in smtp.mails] == [ADA]


def test_jobs_carry_on_after_the_database_has_been_away(cluster, database, start_server, smtp):
    site = start_server(database, **smtp.env)
    signed_up(site, email=ADA)
    ask_for_reset(site, ADA)
    wait_until(lambda: jobs(database) == [("account_mail", "todo", 1)])
    waiting = "Jobs are waiting until the database works again"
    with without_a_database(cluster, site):
        wait_until(lambda: waiting in logged(site))
        smtp.start()
    smtp.mail_to(ADA)
    assert logged(site).count(waiting) == 1


def test_jobs_run_under_another_asgi_server_too(database, hook):
    site = Server(database, CRUMBTABLE_REPORT_WEBHOOK=hook.url)
    uvicorn = [sys.executable, "-m", "uvicorn", "config.asgi:application", "--port", str(site.port)]
    with subprocess.Popen(uvicorn, cwd=site.cwd, env=site.env, stderr=subprocess.PIPE) as process:
        try:
            assert any(b"running on" in line for line in process.stderr)
            report(*sign_up(site, 2))
            wait_until(lambda: hook.posts, 60)
        finally:
            process.send_signal(signal.SIGTERM)
    assert len(hook.posts) == 1


@pytest.mark.install
def test_jobs_run_behind_pgbouncer(database, start_server, smtp):
    staff = [f"mod{number}@bakery.example" for number in range(12)]
    with services.redis() as redis, services.pgbouncer(database) as pooled:
        site = start_server(pooled, "--workers", "2", REDIS_URL=redis.url, **smtp.start().env)
        site.database_url = database
        with_staff(site, staff)
        report(*sign_up(site, 2))
        wait_until(lambda: jobs(database) == [])
        assert logged(site) == []
        site.stop()
    assert sorted(mail["To"] for mail in smtp.mails) == sorted(staff)


def test_an_email_is_changed_while_mail_is_down_and_the_old_one_stays_until_the_link_is_opened(
    database, start_server, smtp
):
    ada = signed_up(start_server(database, **smtp.env), email=ADA)
    for _ in range(2):
        saved = ada.request("PUT", "me/email", json={"email": BOB}).json()
        assert (saved["email"], saved["awaited_email"]) == (ADA, BOB)
    key = unquote(smtp.start().link_to(BOB, "confirm").rpartition("/")[2])
    assert ada.get("me")["email"] == ADA
    assert auth(ada, "auth/email/verify", key=key) == (200,)
    saved = ada.get("me/credentials")
    assert (saved["email"], saved["awaited_email"]) == (BOB, None)
