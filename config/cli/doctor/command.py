"""Runs each check, and prints a line for it.

A check gives a sentence if all is well. It raises SetupError if something must be mended, and
NotChecked if the site does not use what it looks at.
"""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import django.db
import psycopg

from config.cli import backup_options
from config.cli.doctor import address, checks
from config.setup import database
from config.setup.console import SetupError, one_line


def run(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog=f"{Path(sys.argv[0]).name} doctor",
        description="Check this installation. Run it with the site's own user and settings.",
    )
    parser.add_argument("--url", help="where to look for the site (default: CRUMBTABLE_URL)")
    parser.add_argument(
        "--backup-dir", metavar="FOLDER", help="where the backups are (default: its setting)"
    )
    options = parser.parse_args(arguments)
    backups = backup_options.folder(options.backup_dir)

    with ExitStack() as stack:
        # The settings read the database's URL, so Postgres has to be found before they load.
        trouble = None
        try:
            stack.enter_context(database.running())
        except (SetupError, OSError) as error:
            trouble = error
            os.environ.pop("DATABASE_URL", None)
        if not report("Settings", checks.load_settings):
            if trouble:
                report("Database", lambda: checks.database_works(trouble))
            return 1
        stack.callback(database.disconnect)
        results = [
            report("Database", lambda: checks.database_works(trouble)),
            report("Redis", checks.redis_answers),
            report("Proxy", checks.proxy_is_trusted),
            report("Address", lambda: address.site_answers(options.url)),
            report("Mail", checks.mail_logs_in),
            report("Jobs", lambda: checks.jobs_succeed(trouble)),
            report("Disk", lambda: checks.disks_have_room(backups)),
            report("Backup", lambda: checks.backup_is_recent(backups)),
        ]
    return 0 if all(results) else 1


def report(subject: str, check: Callable[[], str]) -> bool:
    try:
        verdict, text = "ok", check()
    except checks.NotChecked as reason:
        verdict, text = "off", str(reason)
    except (SetupError, OSError, psycopg.Error, django.db.Error) as error:
        verdict, text = "MEND", one_line(error)
    print(f"{verdict:4}  {subject:8}  {text}", flush=True)
    return verdict != "MEND"
