"""Reads the user's pip settings and puts them in uv's terms, because uv reads none of them."""

import ast
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from config.setup import run_tool

# A later section overrides an earlier one. pip lists its PIP_* variables under ":env:".
SECTIONS = ("global", "install", ":env:")

# Each setting's variable, and what separates the items if it is a list. These are not passed as
# options, because a URL may hold a password and other users can read a command line.
VARIABLES = {
    "index-url": ("UV_DEFAULT_INDEX", None),
    "extra-index-url": ("UV_INDEX", " "),
    "find-links": ("UV_FIND_LINKS", ","),
    "trusted-host": ("UV_INSECURE_HOST", " "),
    "client-cert": ("SSL_CLIENT_CERT", None),
    "timeout": ("UV_HTTP_TIMEOUT", None),
    "default-timeout": ("UV_HTTP_TIMEOUT", None),
    "retries": ("UV_HTTP_RETRIES", None),
}
# These change neither what is installed nor where it comes from.
IGNORED = {
    "break-system-packages",
    "cache-dir",
    "config-file",
    "disable-pip-version-check",
    "no-color",
    "no-input",
    "no-python-version-warning",
    "no-warn-script-location",
    "progress-bar",
    "quiet",
    "require-virtualenv",
    "root-user-action",
    "verbose",
}


class ForUv(NamedTuple):
    options: list[str]
    variables: dict[str, str]


def read(pip: Sequence[str | Path]) -> dict[str, str] | None:
    """The settings that `pip install` would use, or None if pip does not make them clear."""
    listed = run_tool.capture([*pip, "config", "list"])
    if listed.returncode:
        return None
    sections: dict[str, dict[str, str]] = {section: {} for section in SECTIONS}
    for line in listed.stdout.splitlines():
        key, _, quoted = line.partition("=")
        section, _, name = key.partition(".")
        if section in sections:
            value = ast.literal_eval(quoted)
            # Newer pips list a setting once for each file, without saying which file wins.
            if sections[section].setdefault(name, value) != value:
                return None
    return {name: value for found in sections.values() for name, value in found.items() if value}


def for_uv(settings: dict[str, str] | None) -> ForUv | None:
    """None if there is any setting that uv cannot follow, such as a proxy."""
    if settings is None:
        return None
    # Like pip, choose among all the indexes, and trust the machine's certificates.
    uv = ForUv(["--no-config", "--index-strategy", "unsafe-best-match", "--system-certs"], {})
    for name, value in settings.items():
        if name in VARIABLES:
            variable, separator = VARIABLES[name]
            uv.variables[variable] = separator.join(value.split()) if separator else value
        elif name == "cert":
            uv.options.extend(["--cert", value])
        elif name == "constraint":
            uv.options.extend(f"--constraint={file}" for file in value.split())
        elif name == "no-cache-dir":
            uv.options.append("--no-cache")
        elif name == "no-index":
            if value.lower() in ("1", "on", "t", "true", "y", "yes"):
                uv.options.append("--no-index")
        elif name not in IGNORED:
            return None
    return uv
