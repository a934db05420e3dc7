"""Freezes this checkout as a release: `.venv/bin/python -m tests.archive.freeze`.

Run it once, on the commit that is released, and commit the folder that it makes. The folder is
named after the version in pyproject.toml, and test_releases.py holds all later code to it.

    backup.zip       what `backup` wrote of the site that sample_site.py fills
    site.json.gz     that site's logins, and the ids of what it holds
    answers.json.gz  what the restored site answered to the requests in questions.py
    exports/         its finished games, as the export route gave them
    schema.json.gz   the OpenAPI schema
    surface.json.gz  the Python modules, models, commands, settings and pages; see surface.py

The site is filled with its clock set to the year 2200. So until that year its tables are not idle,
and its guests, sessions, sanctions and notices have not expired. The backup's passwords, tokens and
secret key belong to this sample alone.

When a release adds a feature, add it to sample_site.py and questions.py before freezing.
"""

import gzip
import json
import os
import re
import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

import django

# The tests' clients import models, so Django must be ready first.
# ruff: noqa: E402
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from tests.archive import sample_site, surface
from tests.archive.questions import questions
from tests.archive.release import ARCHIVE, ask, empty_site, restored
from tests.support.clients import Client
from tests.support.servers import CHECKOUT

YEAR = 2200
CRUMBTABLE_IN_THAT_YEAR = f"""
from datetime import UTC, datetime
from django.utils import timezone
ahead = datetime({YEAR}, 1, 1, tzinfo=UTC) - datetime.now(UTC)
timezone.now = lambda: datetime.now(UTC) + ahead
from config.command import main
main()
"""


def freeze(folder):
    with empty_site(command=(sys.executable, "-c", CRUMBTABLE_IN_THAT_YEAR)) as server:
        site = sample_site.fill(server.start(), YEAR)
        server.run("backup", folder / "backup.zip")
    with restored(folder) as server:
        answers = [asked | {"answer": ask(server, site, asked)} for asked in questions(site)]
        schema = Client(server).get("schema")
        host = sample_site.client_for(server, site["logins"]["One"])
        (folder / "exports").mkdir()
        for name in site["finished"]:
            exported = host.request("GET", f"tables/{site['tables'][name]}/export")
            _write(folder / "exports" / f"{name}.json.gz", exported.raise_for_status().content)
    _check_coverage(schema, answers)
    files = {"site": site, "answers": answers, "schema": schema, "surface": surface.to_freeze()}
    for name, content in files.items():
        _write(folder / f"{name}.json.gz", json.dumps(content).encode())


def _check_coverage(schema, answers):
    succeeded = [each for each in answers if each["answer"].get("status") == 200]
    assert all(each["method"] == "GET" for each in succeeded), "A write was meant to be refused"
    paths = {f"/api/v1/{each['path'].partition('?')[0]}" for each in succeeded}
    for route, methods in schema["paths"].items():
        pattern = re.compile(re.sub(r"\{\w+\}", "[^/]+", route))
        assert "get" not in methods or any(map(pattern.fullmatch, paths)), f"Nothing asks {route}"


def _write(file, content):
    file.write_bytes(gzip.compress(content, mtime=0))


def main():
    version = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]["version"]
    if (ARCHIVE / version).exists():
        sys.exit(f"{version} is frozen already, and a frozen release never changes.")
    with TemporaryDirectory() as draft:
        freeze(Path(draft))
        shutil.copytree(draft, ARCHIVE / version)
    print(f"{version} is frozen in {ARCHIVE / version}")


if __name__ == "__main__":
    main()
