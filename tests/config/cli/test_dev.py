"""`serve --dev`, run on a copy of the project whose files are edited meanwhile."""

import re
import shutil
import signal
import sys
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from config.setup.postgres import Cluster
from tests.support import chromium
from tests.support.servers import CHECKOUT, PATIENCE_SECONDS, Server, wait_until

PROBE = """
from django.http import HttpResponse
from django.utils.translation import gettext
urlpatterns.insert(0, path("probe", lambda request: HttpResponse({})))
"""


@pytest.mark.parametrize(
    ("arguments", "explanation"),
    [
        (["--lan"], "--dev serves only this machine, so it cannot be used with --lan."),
        (["--host", "0.0.0.0"], "cannot be used with --host 0.0.0.0."),
        (["--workers", "2"], "cannot be used with --workers."),
        ([], "--dev needs a checkout"),
    ],
)
def test_what_it_cannot_do_is_refused_by_name(data_folder, arguments, explanation):
    site = Server(None, CRUMBTABLE_DATA_DIR=data_folder)
    done = site.run("serve", "--dev", "--port", "0", *arguments, check=False)
    assert done.returncode == 1
    assert explanation in done.stderr
    assert not data_folder.exists()


@pytest.fixture
def site(clone, data_folder):
    """The copy borrows this checkout's packages, so that nothing is downloaded."""
    (clone / ".venv").symlink_to(sys.prefix)
    packages = "frontend/node_modules"
    shutil.copytree(CHECKOUT / packages, clone / packages, symlinks=True)
    site = Server(
        None, command=(sys.executable, clone / "manage.py"), CRUMBTABLE_DATA_DIR=data_folder
    )
    yield site
    site.stop()


def save(site, file, text, *, then):
    """Write a file, and wait for one more line in which the server says `then`."""
    before = site.output.count(then)
    file.write_text(text)
    wait_until(lambda: site.output.count(then) > before)


@pytest.mark.install
def test_python_reloads_and_errors_are_survived_and_shown_whole(site, clone, data_folder):
    urls = clone / "config/urls.py"
    original = urls.read_text()

    def probe():
        return httpx.get(f"{site.url}/probe", headers={"Accept-Language": "en"})

    urls.write_text("def broken(:")
    site.launch("--dev")
    wait_until(lambda: "did not start" in site.output)
    postmaster = (data_folder / "postgres/postmaster.pid").read_text().split()[0]
    save(site, urls, original + PROBE.format("'first'"), then="is ready at")
    assert probe().text == "first"
    assert re.search(rf"one-time link: {site.url}/setup/\S+\n", site.output)

    save(site, urls, "def broken(:", then="The earlier code is still being served")
    assert site.output.count("SyntaxError") == 2
    assert probe().text == "first"

    save(site, urls, original + PROBE.format("{}['the whole key']"), then="Reloaded")
    assert probe().status_code == 500
    wait_until(lambda: "KeyError: 'the whole key'" in site.output)
    assert "Internal Server Error: /probe\nTraceback (most recent call last):" in site.output

    save(site, urls, original + PROBE.format("gettext('A probe')"), then="Reloaded")
    assert probe().text == "A probe"
    catalogue = clone / "games/locales/en.po"
    translated = '\nmsgid "A probe"\nmsgstr "Translated"\n'
    save(site, catalogue, catalogue.read_text() + translated, then="Reloaded")
    assert probe().text == "Translated"

    assert (data_folder / "postgres/postmaster.pid").read_text().split()[0] == postmaster
    pid = site.process.pid
    [worker] = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert site.stop(signal.SIGINT) == 0
    assert not Path(f"/proc/{worker}").exists()
    assert not Cluster(data_folder).answers()


@pytest.mark.browser
def test_an_open_page_reloads_itself_and_outlasts_a_broken_build(site, clone):
    main = clone / "frontend/src/main.tsx"
    original = main.read_text()
    site.start("--dev")
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page = browser.new_page(locale="en-US")
        page.goto(site.url)
        expect(page.get_by_role("heading", name="Breadcrumbs")).to_be_visible()

        save(site, main, "const = ;", then="The front end did not build")
        page.reload()
        expect(page.get_by_role("heading", name="Breadcrumbs")).to_be_visible()

        edited = original + 'document.body.dataset.edited = "yes";'
        save(site, main, edited, then="Reloaded the pages")
        expect(page.locator("body[data-edited]")).to_be_visible(timeout=PATIENCE_SECONDS * 1000)
    assert "reload.js" not in (clone / "config/ui/index.html").read_text()
