import base64
import os
import re
import shutil
import socket
import time
from contextlib import contextmanager
from socketserver import StreamRequestHandler, TCPServer
from threading import Thread

import psycopg
import pytest

from config.cli.backup import backup
from config.cli.doctor import address, checks
from config.setup.console import SetupError
from tests.events.notes import query
from tests.support.jobs import add_job
from tests.support.servers import Server


def verdicts(done):
    return {subject: verdict for verdict, subject in re.findall(r"(?m)^(\w+) +(\w+)", done.stdout)}


@pytest.fixture
def closed_port():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield closed.getsockname()[1]


def test_a_sound_site_passes(server, data_folder):
    site = Server(server.database_url, CRUMBTABLE_URL=server.url, CRUMBTABLE_DATA_DIR=data_folder)
    found = verdicts(site.run("doctor", check=False))
    assert {found[subject] for subject in ("Settings", "Database", "Address", "Jobs")} == {"ok"}
    assert {found[subject] for subject in ("Redis", "Proxy", "Mail", "Backup")} == {"off"}


def test_every_fault_gets_its_line_and_no_password_is_printed(data_folder, closed_port, tmp_path):
    nowhere = f"ada:hunter2@127.0.0.1:{closed_port}"
    done = Server(
        f"postgresql://{nowhere}/site",
        REDIS_URL=f"redis://{nowhere}",
        EMAIL_URL=f"smtp://{nowhere}",
        CRUMBTABLE_URL=f"https://127.0.0.1:{closed_port}",
        CRUMBTABLE_DATA_DIR=data_folder,
        CRUMBTABLE_BACKUP_DIR=tmp_path,
    ).run("doctor", check=False)
    assert (done.returncode, done.stderr) == (1, "")
    wrong = {subject for subject, verdict in verdicts(done).items() if verdict == "MEND"}
    assert wrong >= {"Database", "Redis", "Proxy", "Address", "Mail", "Backup"}
    assert "hunter2" not in done.stdout


def test_a_setting_that_cannot_be_read_is_named_without_its_password(database):
    done = Server(database, EMAIL_URL="smtp://ada:hunter2/x@127.0.0.1").run("doctor", check=False)
    assert (done.returncode, verdicts(done)) == (1, {"Settings": "MEND"})
    assert "EMAIL_URL" in done.stdout
    assert "hunter2" not in done.stdout + done.stderr


def test_every_setting_that_cannot_be_read_is_named_in_one_run(database):
    wrong = {
        "CRUMBTABLE_CHAT_LENGTH": "long",
        "CRUMBTABLE_NAME_LENGTH": "0",
        "CRUMBTABLE_URL": "games.example",
        "CRUMBTABLE_TRUSTED_PROXIES": "nginx",
        "CRUMBTABLE_BACKUP_HOUR": "25",
        "EMAIL_URL": "smtp://",
    }
    done = Server(database, **wrong).run("doctor", check=False)
    assert (done.returncode, verdicts(done)) == (1, {"Settings": "MEND"})
    assert [name for name in wrong if name not in done.stdout] == []


def test_jobs_are_a_fault_while_they_fail_or_nothing_runs_them(database):
    assert checks.jobs_succeed(None) == "None is failing."
    add_job(database, "account_mail", status="failed", attempts=1)
    add_job(database, "alert_mail", scheduled_at="2999-01-01")
    assert "account_mail has 0 to try again and 1 given up" in checks.jobs_succeed(None)
    add_job(database, "alert_mail")
    with pytest.raises(SetupError, match=r"Nothing is running the jobs that are due \(1\)"):
        checks.jobs_succeed(None)
    query(database, "INSERT INTO procrastinate_workers DEFAULT VALUES RETURNING id")
    assert "None is failing now" in checks.jobs_succeed(None)
    add_job(database, "alert_webhook", attempts=2)
    with pytest.raises(SetupError, match="alert_webhook has 1 to try again"):
        checks.jobs_succeed(None)


def test_a_stalled_projection_and_a_read_only_database_are_faults(database):
    assert "up to date" in checks.database_works(None)
    with psycopg.connect(database, autocommit=True) as admin:
        admin.execute("INSERT INTO events_checkpoint (name, position, error) VALUES ('x', 0, 'y')")
        with pytest.raises(SetupError, match="stalled: x"):
            checks.database_works(None)
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET default_transaction_read_only = on")
    with pytest.raises(SetupError, match="read-only"):
        checks.database_works(None)


def test_an_address_is_checked_when_it_is_typed(server):
    assert "a socket opens" in address.site_answers(f"{server.url}/")
    with pytest.raises(SetupError, match="--url must be like"):
        address.site_answers("games.example")


@contextmanager
def mail_server(heard):
    class Session(StreamRequestHandler):
        def handle(self):
            self.wfile.write(b"220 Hello\r\n")
            for line in self.rfile:
                heard.append(line[:4].upper())
                right = base64.b64encode(b"\0ada\0hunter2") in line
                replies = {
                    b"EHLO": b"250-Hello\r\n250 AUTH PLAIN",
                    b"AUTH": b"235 Yes" if right else b"535 No",
                }
                self.wfile.write(replies.get(heard[-1], b"221 Bye") + b"\r\n")

    with TCPServer(("127.0.0.1", 0), Session) as server:
        Thread(target=server.handle_request, daemon=True).start()
        yield server.server_address[1]


def test_mail_is_checked_by_logging_in_and_nothing_is_sent(settings):
    settings.HAS_MAIL, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_HOST_USER = "127.0.0.1", "ada"
    settings.EMAIL_HOST_PASSWORD = "hunter2"
    with mail_server(heard := []) as settings.EMAIL_PORT:
        assert "took the login" in checks.mail_logs_in()
    assert heard == [b"EHLO", b"AUTH", b"QUIT"]
    settings.EMAIL_HOST_PASSWORD = "wrong"
    with (
        mail_server([]) as settings.EMAIL_PORT,
        pytest.raises(SetupError, match="refused the user"),
    ):
        checks.mail_logs_in()


def test_a_nearly_full_disk_is_a_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("CRUMBTABLE_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(checks, "LEAST_FREE_BYTES", 0)
    assert "is free" in checks.disks_have_room(None)
    monkeypatch.setattr(checks, "LEAST_FREE_BYTES", shutil.disk_usage(tmp_path).total + 1)
    with pytest.raises(SetupError, match=f"Only .* is free in {tmp_path}"):
        checks.disks_have_room(None)


def test_only_a_recent_backup_of_this_site_counts(database, settings, tmp_path, monkeypatch):
    backup(file := tmp_path / "site.zip", overwrite=False)
    (tmp_path / "newer.zip").write_text("This is no backup.")
    monkeypatch.setenv("CRUMBTABLE_SECRET_KEY", "another site's")
    with pytest.raises(SetupError, match="no readable backup"):
        checks.backup_is_recent(tmp_path)
    monkeypatch.setenv("CRUMBTABLE_SECRET_KEY", settings.SECRET_KEY)
    assert str(file) in checks.backup_is_recent(tmp_path)
    os.utime(file, (0, time.time() - 30.5 * 3600))
    with pytest.raises(SetupError, match="30 hours old"):
        checks.backup_is_recent(tmp_path)
