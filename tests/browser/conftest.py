"""A real Chromium, in which any uncaught error or breach of the security policy fails the test."""

import pytest
from playwright.sync_api import sync_playwright

from config.setup import catalogues, ui_build
from tests.support import chromium
from tests.support.servers import CHECKOUT

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportViolation(`${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`));
"""


@pytest.fixture(scope="session", autouse=True)
def built_frontend():
    ui_build.build(CHECKOUT)
    catalogues.build(CHECKOUT)


@pytest.fixture
def browser(monkeypatch):
    # Playwright's sync API keeps an event loop running in this thread. A wider scope would break
    # the async tests that follow, and Django takes the loop for a reason to refuse queries.
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    """`open_page(width, height)` gives a page with cookies of its own; a phone's by default."""
    faults = []

    def report(fault):
        faults.append(fault)

    def open_page(width=390, height=844, locale="en-US", **options):
        size = {"width": width, "height": height}
        context = browser.new_context(viewport=size, locale=locale, **options)
        context.on("weberror", lambda event: report(event.error.stack or str(event.error)))
        context.expose_function("reportViolation", report)
        context.add_init_script(REPORT_VIOLATIONS)
        return context.new_page()

    yield open_page
    for context in browser.contexts:
        context.close()
    assert not faults, "\n".join(faults)
