"""Accessibility and layout checks, in light and dark. SCREENSHOTS=FOLDER also saves a picture."""

import os
from pathlib import Path

from tests.support.servers import CHECKOUT

AXE = CHECKOUT / "frontend/node_modules/axe-core/axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
VIOLATIONS = """async (runOnly) => {
  // axe takes whatever happens to be scrolled under a sticky bar for a target that is too small.
  const bars = [...document.querySelectorAll(".page .action-bar")];
  for (const bar of bars) bar.style.position = "static";
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  for (const bar of bars) bar.style.position = "";
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
COLOURS = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
SPILL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def screenshot(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")


def audit(page, name):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text()} }}")
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    in_the_dark = page.evaluate(VIOLATIONS, COLOURS)
    page.emulate_media(color_scheme="light")
    screenshot(page, name)
    violations = in_the_dark + page.evaluate(VIOLATIONS, WCAG_22_AA)
    assert not violations, "\n".join([name, *violations])
    assert page.evaluate(SPILL) == 0, f"{name} scrolls sideways"
