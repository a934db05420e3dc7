"""The checks of the settings, and of the services and folders that they name."""

import argparse
import os
import shutil
import smtplib
import time
import zipfile
import zlib
from pathlib import Path

import django
import msgspec
import psycopg
from django.conf import settings
from django.core import mail
from django.core.exceptions import ImproperlyConfigured

from config.cli import backup_options
from config.cli.backup import MANIFEST, Manifest
from config.setup import database
from config.setup.console import SetupError
from config.setup.data_dir import data_dir, secret_key

LEAST_FREE_BYTES = 10**9
# This is a day, and some time for the night's backup to finish.
OLDEST_BACKUP_HOURS = 26


class NotChecked(Exception):
    """The site does not use this, which is no fault."""


def load_settings() -> str:
    """Reading stops at the first bad variable, so each is unset in turn to find the next."""
    faults: list[str] = []
    while True:
        try:
            _read_settings()
            break
        except SetupError as error:
            faults.append(str(error))
            variable = str(error).partition(" ")[0]  # A message about one starts with its name.
            if os.environ.pop(variable, None) is None:
                break
    if faults:
        raise SetupError(" ".join(faults))
    return "Every setting can be read."


def _read_settings() -> None:
    try:
        django.setup()
    except (ImproperlyConfigured, ValueError) as error:
        # A library's message may quote a part of a password.
        raise SetupError(
            f"A setting cannot be read ({type(error).__name__}). Check the form of EMAIL_URL and "
            "DATABASE_URL, and percent-encode any special characters in their passwords."
        ) from None
    backup_options.read(argparse.Namespace(backup_dir=None, backup_keep=None, backup_hour=None))


def database_works(trouble_connecting: Exception | None) -> str:
    from events import projections  # Its models need Django to be set up.

    if trouble_connecting:
        raise trouble_connecting
    url = settings.DATABASE_URL
    database.check_encoding(url)
    database.check_takes_writes(url)
    if not settings.REDIS_URL:
        database.check_listen()
    with psycopg.connect(url) as probe:
        postgres = f"Postgres {probe.info.server_version // 10_000}"
    if database.has_pending_migrations():
        database.check_may_create_tables(url)
        return f"{postgres} answers. The next `serve` will bring its tables up to date."
    if stalled := projections.stalled():
        raise SetupError(
            f"These projections have stalled: {', '.join(stalled)}. "
            "The site's log says why. Mend that, then run `rebuild`."
        )
    return f"{postgres} answers, and its tables are up to date."


def redis_answers() -> str:
    if not settings.REDIS_URL:
        raise NotChecked("REDIS_URL is not set, so workers notify each other through Postgres.")
    database.check_redis()
    return "It answers."


def proxy_is_trusted() -> str:
    if settings.TRUSTED_PROXIES:
        return f"The site trusts {', '.join(map(str, settings.TRUSTED_PROXIES))}."
    if settings.SITE_URL.startswith("https:"):
        raise SetupError(
            "An https address needs a proxy. Set CRUMBTABLE_TRUSTED_PROXIES to its address, "
            "or all visitors share one address's limits."
        )
    raise NotChecked("CRUMBTABLE_TRUSTED_PROXIES is not set.")


def mail_logs_in() -> str:
    if not settings.HAS_MAIL:
        raise NotChecked("EMAIL_URL is not set, so the site sends no mail.")
    if not settings.EMAIL_BACKEND.endswith(".smtp.EmailBackend"):
        raise NotChecked("EMAIL_URL names no SMTP server, so no mail leaves this machine.")
    # No error is quoted, because a server's reply may repeat what it was sent.
    try:
        with mail.get_connection():
            pass
    except smtplib.SMTPAuthenticationError:
        raise SetupError("The mail server refused the user and password in EMAIL_URL.") from None
    except (OSError, ValueError) as error:
        raise SetupError(
            f"Cannot use the mail server ({type(error).__name__}). Check the host and port in "
            "EMAIL_URL. Port 587 usually takes smtp+tls://, and port 465 smtp+ssl://."
        ) from None
    logged_in = settings.EMAIL_HOST_USER and settings.EMAIL_HOST_PASSWORD
    return f"The server {'took the login' if logged_in else 'answers'}. Nothing was sent."


def jobs_succeed(trouble_connecting: Exception | None) -> str:
    from games.jobs import status, upkeep  # Their models need Django to be set up.

    if trouble_connecting or database.has_pending_migrations():
        raise NotChecked("The database is not ready.")
    failing = status.failing()
    counts = "; ".join(
        f"{each.task} has {each.retrying} to try again and {each.given_up} given up"
        for each in failing
    )
    if any(each.retrying for each in failing):
        raise SetupError(f"Jobs are failing: {counts}. The site's log says why.")
    if overdue := status.overdue():
        raise SetupError(f"Nothing is running the jobs that are due ({overdue}). Start the site.")
    # One mistyped address is enough for a job to be given up, and leaves the host nothing to mend.
    if failing:
        return f"None is failing now. From the last {upkeep.FAILED_DAYS} days, {counts}."
    return "None is failing."


def disks_have_room(backups: Path | None) -> str:
    folders = [data_dir(), *([backups] if backups and backups.is_dir() else [])]
    free, folder = min((shutil.disk_usage(folder).free, folder) for folder in folders)
    if free < LEAST_FREE_BYTES:
        raise SetupError(
            f"Only {free // 10**6} MB is free in {folder}. Make room for 1 GB or more."
        )
    return f"{free // 10**9} GB is free in {folder}."


def backup_is_recent(folder: Path | None) -> str:
    if folder is None:
        raise NotChecked("Set CRUMBTABLE_BACKUP_DIR for nightly backups, or give --backup-dir.")
    files = sorted(folder.glob("*.zip"), key=lambda file: file.stat().st_mtime, reverse=True)
    newest = next(filter(_is_of_this_site, files), None)
    advice = "`serve` makes one if it is given that folder, and prints why if it cannot."
    if newest is None:
        raise SetupError(f"{folder} has no readable backup of this site. {advice}")
    hours = int(time.time() - newest.stat().st_mtime) // 3600
    if hours >= OLDEST_BACKUP_HOURS:
        raise SetupError(f"The last backup, {newest}, is {hours} hours old. {advice}")
    return f"The last backup, {newest}, is less than {hours + 1} h old."


def _is_of_this_site(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
    except (OSError, zipfile.BadZipFile, zlib.error, KeyError, msgspec.DecodeError):
        return False
    return manifest.secret_key == secret_key()
