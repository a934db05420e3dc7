"""Finds text that bypasses the catalogues, on pages shown in the pseudo-locale.

In en-XA every letter of a translated message is accented, and the tests type only Greek. So a word
in plain ASCII letters is one that a translator could not reach.
"""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from config.setup.catalogues import ACCENTED
from tests.browser.driving import opened_as

ASCII_WORD = re.compile(r"\b[A-Za-z]{2,}\b")
ADDRESS = r"https?://\S+"

# It runs after every change to the page, so it also sees toasts and other passing states.
REPORT_TEXT = """
const reported = new Set();
const ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];

function* cssContent(rules) {
  for (const rule of rules) {
    yield* rule.style?.content.match(/"[^"]*"/g) ?? [];
    yield* cssContent(rule.cssRules ?? []);
  }
}

function* everyText() {
  // Until the first page is drawn, the title is the site's name, from index.html.
  if (document.title !== "Crumbtable") yield document.title;
  for (const element of document.querySelectorAll("body *:not([translate=no], [translate=no] *)")) {
    for (const name of ATTRIBUTES) yield element.getAttribute(name);
    for (const node of element.childNodes) if (node instanceof Text) yield node.data;
  }
  for (const sheet of document.styleSheets) yield* cssContent(sheet.cssRules);
}

window.reportNewText = () => {
  const texts = [...everyText()].filter((text) => text && !reported.has(text));
  for (const text of texts) reported.add(text);
  return reportText(location.pathname, texts);
};
new MutationObserver(reportNewText).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES,
});
"""


def accented(english):
    return english.translate(ACCENTED)


class Tour:
    """Opens pages in the pseudo-locale, and collects every text and path that they show."""

    def __init__(self, server, open_page):
        self.server, self.open_page = server, open_page
        self.paths = set()
        self.texts = {}
        self.exempt = set()

    def visitor(self, client=None, size=(390, 844)):
        page = self.open_page(*size, locale="en-XA", reduced_motion="reduce")
        page.expose_function("reportText", self._record)
        page.add_init_script(REPORT_TEXT)
        if client:
            opened_as(page, client)
        return Visitor(self.server, page)

    def _record(self, path, texts):
        self.paths.add(path)
        self.texts |= dict.fromkeys(texts, path)

    def untranslated(self):
        """The texts that have a plain ASCII word outside what is exempt, each with its path."""
        allowed = re.compile("|".join([ADDRESS, *map(re.escape, self.exempt)]))
        return {
            text: path
            for text, path in self.texts.items()
            if ASCII_WORD.search(allowed.sub("", text))
        }


class Visitor:
    """Operates one page. Controls are named in English, and found by their accented names."""

    def __init__(self, server, page):
        self.server, self.page = server, page

    def go(self, address, until=None):
        """Opens a path or a link, and waits for the text `until`, if given."""
        path = urlsplit(address)._replace(scheme="", netloc="").geturl()
        self.page.goto(self.server.url + path)
        self.see(until)

    def see(self, text=None):
        """Waits for the text, if given, and for everything on the page to load."""
        if text:
            expect(self.page.get_by_text(accented(text)).filter(visible=True).first).to_be_visible()
        expect(self.page.locator("main")).to_be_visible()
        expect(self.page.locator(".loading")).to_have_count(0)
        self.page.evaluate("reportNewText()")

    def press(self, *names):
        """Presses each button in turn. A name may be the start of the button's name."""
        for name in names:
            start = re.compile(f"^{re.escape(accented(name))}")
            self.page.get_by_role("button", name=start).last.click()
            self.see()

    def peek(self, *names):
        """Presses buttons that open a dialog, and closes it again."""
        self.press(*names)
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def fill(self, label, text):
        self.page.get_by_label(accented(label), exact=True).fill(text)

    def see_error(self):
        expect(self.page.locator(".form-word.bad, .toasts p").first).to_be_visible()
        self.see()
