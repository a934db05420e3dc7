"""Serves a copy of the built pages, with a script that reloads them in the browser."""

import shutil
import uuid
from pathlib import Path

SCRIPT = Path(__file__).with_name("reload.js")


def publish(built: Path, served: Path) -> None:
    """Older assets stay, because a page that is still open may yet ask for them."""
    shutil.copytree(built, served, ignore=shutil.ignore_patterns("index.html"), dirs_exist_ok=True)
    shutil.copy(SCRIPT, served)
    shutil.copy(built / "index.html", served / "built.html")
    reload_browsers(served)


def reload_browsers(served: Path) -> None:
    """Give the page a new version. Each open page sees that it differs from its own."""
    if not (served / "built.html").exists():
        return
    version = uuid.uuid4().hex
    script = f'<script src="/{SCRIPT.name}" data-version="{version}"></script>'
    page = (served / "built.html").read_text("utf-8").replace("</head>", f"{script}</head>")
    for name, text in (("index.html", page), ("version.txt", version)):
        (served / "draft").write_text(text, "utf-8")
        (served / "draft").replace(served / name)
