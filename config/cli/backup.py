"""The `backup` and `restore` commands.

A backup is a zip that holds each table in Postgres's COPY text format, and the list of migrations
that had been applied. It needs no pg_dump, and any later Postgres or Crumbtable can restore it.
"""

import argparse
import os
import shutil
import sys
import zipfile
import zlib
from pathlib import Path
from tempfile import mkstemp

import msgspec
import psycopg
from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from msgspec import Struct
from psycopg.sql import SQL, Identifier

from config.cli import backup_jobs
from config.setup import database
from config.setup.console import SetupError, one_line, say
from config.setup.data_dir import data_dir
from events.connect import APPLICATION

FORMAT_VERSION = 1
MANIFEST = "crumbtable-backup.json"
# Migrating fills the first of these tables, and the second holds only counts of recent attempts.
LEFT_OUT = ("django_migrations", "players_cache")

COLUMNS = """
SELECT table_name, array_agg(column_name::text ORDER BY ordinal_position)
FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
WHERE table_schema = current_schema() AND table_type = 'BASE TABLE' AND table_name ~ %s GROUP BY 1
"""
COUNTERS = """
SELECT table_name, column_name FROM information_schema.columns
WHERE table_schema = current_schema() AND table_name = ANY(%s)
    AND (is_identity = 'YES' OR starts_with(column_default, 'nextval('))
"""


class Manifest(Struct, frozen=True):
    format_version: int
    secret_key: str
    migrations: list[tuple[str, str]]
    columns: dict[str, list[str]]


def run(name: str, arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog=f"{Path(sys.argv[0]).name} {name}")
    parser.add_argument("file", type=Path)
    replaced = "the file" if name == "backup" else "the site that is in the database"
    parser.add_argument("--overwrite", action="store_true", help=f"replace {replaced}")
    options = parser.parse_args(arguments)
    with database.site(migrated=False):
        try:
            (backup if name == "backup" else restore)(options.file, overwrite=options.overwrite)
        except OSError as error:
            raise SetupError(f"Cannot use {options.file}: {error.strerror}.") from None


def backup(file: Path, *, overwrite: bool) -> None:
    from games.dashboard import backups  # It needs Django to be set up.

    if file.exists() and not overwrite:
        raise SetupError(f"{file} exists already. Add --overwrite to replace it.")
    descriptor, draft = mkstemp(dir=file.parent, prefix=f".{file.name}.", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as stream:
            with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                _write(archive)
            stream.flush()
            os.fsync(descriptor)
        Path(draft).replace(file)  # Windows cannot rename a file that is still open.
    except (psycopg.Error, DatabaseError) as error:
        cause = one_line(str(error).partition("\n")[0])  # Later lines may quote a row.
        raise SetupError(f"The database could not be read: {cause}") from None
    finally:
        Path(draft).unlink(missing_ok=True)
    backups.record()
    say(f"The site is in {file}. Keep it private: it holds every account and the secret key")


@transaction.atomic
def _write(archive: zipfile.ZipFile) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        columns = {name: names for name, names in _tables().items() if name not in LEFT_OUT}
        if not columns:
            raise SetupError("There is no site in this database to back up.")
        columns = backup_jobs.only_jobs(columns)
        cursor.execute(
            "SELECT app, name FROM django_migrations WHERE app <> %s ORDER BY id", [backup_jobs.APP]
        )
        manifest = Manifest(FORMAT_VERSION, settings.SECRET_KEY, cursor.fetchall(), columns)
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        for table, names in columns.items():
            with (
                archive.open(f"{table}.tsv", "w", force_zip64=True) as stream,
                cursor.copy(_copy(table, names, "TO STDOUT")) as rows,
            ):
                for block in rows:
                    stream.write(block)


def restore(file: Path, *, overwrite: bool) -> None:
    from games.notifications.models import Restore  # It needs Django to be set up.

    database.check_encoding(settings.DATABASE_URL)
    database.check_may_create_tables(settings.DATABASE_URL)
    try:
        with zipfile.ZipFile(file) as archive:
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            known = MigrationExecutor(connection).loader.graph.nodes
            if manifest.format_version > FORMAT_VERSION or set(manifest.migrations) - set(known):
                raise SetupError(f"{file} was made by a newer Crumbtable. Upgrade this one first.")
            with transaction.atomic():
                _clear(overwrite)
                _read(archive, manifest)
    except (zipfile.BadZipFile, zlib.error, KeyError, msgspec.DecodeError) as error:
        cause = one_line(error)
        raise SetupError(f"{file} is not a whole backup ({cause}). Nothing was changed.") from None
    except (psycopg.Error, DatabaseError) as error:
        cause = type(error).__name__  # Its message may quote a row.
        raise SetupError(f"The database refused {file} ({cause}). Nothing was changed.") from None
    database.migrate(settings.DATABASE_URL)
    Restore.objects.create()
    _adopt_key(manifest.secret_key)
    say(f"The site is restored from {file}")


def _clear(overwrite: bool) -> None:
    tables = _tables()
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT FROM pg_stat_activity"
            " WHERE datname = current_database() AND application_name = %s",
            [APPLICATION],
        )
        if cursor.rowcount:
            raise SetupError("A site is running on this database. Stop it first.")
        if "players_player" in tables and not overwrite:
            cursor.execute("SELECT FROM players_player LIMIT 1")
            if cursor.rowcount:
                raise SetupError("This database has a site in it. Add --overwrite to replace it.")
        for table in tables:
            cursor.execute(SQL("DROP TABLE {} CASCADE").format(Identifier(table)).as_string())
        cursor.execute("DROP FUNCTION IF EXISTS events_refuse_change")
    backup_jobs.drop_functions_and_types()


def _read(archive: zipfile.ZipFile, manifest: Manifest) -> None:
    backup_jobs.create_tables()
    MigrationExecutor(connection).migrate(list(dict(manifest.migrations).items()))
    with connection.cursor() as cursor:
        for table, names in manifest.columns.items():
            with (
                archive.open(f"{table}.tsv") as stream,
                cursor.copy(_copy(table, names, "FROM STDIN")) as rows,
            ):
                shutil.copyfileobj(stream, rows)
        cursor.execute(COUNTERS, [list(manifest.columns)])
        for table, column in cursor.fetchall():
            reset = SQL("SELECT setval(pg_get_serial_sequence({}, {}), max({})) FROM {}")
            cursor.execute(
                reset.format(table, column, Identifier(column), Identifier(table)).as_string()
            )
        backup_jobs.delete_stale()
        cursor.execute("ANALYZE")


def _tables() -> dict[str, list[str]]:
    """The columns of each of this site's tables. The database may hold other tables too."""
    from django.apps import apps

    prefixes = "|".join(["django", *(app.label for app in apps.get_app_configs() if app.models)])
    with connection.cursor() as cursor:
        cursor.execute(COLUMNS, [f"^({prefixes})_"])
        return dict(cursor.fetchall())


def _copy(table: str, columns: list[str], direction: str) -> str:
    names = SQL(", ").join(map(Identifier, columns))
    return SQL("COPY {} ({}) ").format(Identifier(table), names).as_string() + direction


def _adopt_key(key: str) -> None:
    """Take over the backup's secret key, which signs logins, links and the cookies of bans."""
    if key == settings.SECRET_KEY:
        return
    file = data_dir() / "secret-key"
    if file.exists() and file.read_text().strip() == settings.SECRET_KEY:
        file.write_text(key)
    else:
        say(f"CRUMBTABLE_SECRET_KEY is not the backup's. To keep logins, use the one in {MANIFEST}")
