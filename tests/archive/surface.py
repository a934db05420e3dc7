"""Describes what this checkout offers besides its API: modules, models, commands, settings, pages.

The description is made in a process of its own, which no test and no real site has configured.
"""

import ast
import dis
import inspect
import io
import json
import re
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from importlib import import_module
from typing import Literal, get_args, get_origin

import django
from django.apps import apps
from django.core.management import get_commands

from config import command
from tests.support.servers import CHECKOUT, environment_without_site

PACKAGES = ("config", "events", "games")
MODULES = (
    *("config.asgi", "config.command"),
    *(f"events.{name}" for name in ("codec", "live", "log", "projections", "step")),
    *(f"games.rules.{name}" for name in ("contract", "registry", "chance", "refusal", "text")),
    *("games.bots.contract", "games.bots.registry"),
    *("games.history.analysis.registry", "games.tables.storage"),
    *(
        ".".join(file.relative_to(CHECKOUT).with_suffix("").parts)
        for name in ("commands.py", "events.py")
        for file in sorted((CHECKOUT / "games" / "rules").rglob(name))
    ),
)


def current():
    """A module's names include those that it imports, so a definition is free to move."""
    described = subprocess.run(
        [sys.executable, "-m", __name__],
        cwd=CHECKOUT,
        env=environment_without_site() | {"DJANGO_SETTINGS_MODULE": "config.settings"},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(described.stdout)


def to_freeze():
    """A module promises only the names that it defines."""
    surface = current()
    for module, names in surface["modules"].items():
        source = (CHECKOUT / f"{module.replace('.', '/')}.py").read_text()
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for alias in node.names:
                    names.pop(alias.asname or alias.name.partition(".")[0], None)
    return surface


def describe(value):
    """Nested dicts whose keys must all stay. The list under "()" is the arguments, in order."""
    if get_origin(value) is Literal:
        return {repr(choice): {} for choice in get_args(value)}
    if inspect.isclass(value) and _is_ours(value):
        return _class(value)
    if inspect.isfunction(inspect.unwrap(value)) and _is_ours(value):
        return {"()": _arguments(value), "async": inspect.iscoroutinefunction(value)}
    return {}


def _is_ours(value):
    return getattr(value, "__module__", "").partition(".")[0] in (*PACKAGES, "tests")


def _class(cls):
    names = set()
    for base in filter(_is_ours, cls.__mro__):
        names |= {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(init := vars(base).get("__init__")):
            names |= {op.argval for op in dis.get_instructions(init) if op.opname == "STORE_ATTR"}
    described = {name: _member(cls, name) for name in _public(names)}
    with suppress(ValueError):  # A class that inherits a built-in constructor has no signature.
        described["()"] = _arguments(cls)
    if tag := getattr(getattr(cls, "__struct_config__", None), "tag", None):
        described["(tag)"] = tag
    return described


def _member(cls, name):
    member = getattr(cls, name, None)
    return describe(getattr(member, "__func__", member)) if inspect.isroutine(member) else {}


def _arguments(function):
    return [
        {"name": each.name, "kind": each.kind.name, "optional": each.default is not each.empty}
        for each in inspect.signature(function).parameters.values()
    ]


def _public(names):
    return sorted(name for name in names if not name.startswith("_"))


def _modules():
    modules = {name: vars(import_module(name)) for name in MODULES}
    return {
        module: {name: describe(values[name]) for name in _public(values)}
        for module, values in modules.items()
    }


def _models():
    return {
        model._meta.label: _keys(field.name for field in model._meta.get_fields() if field.concrete)
        for model in apps.get_models()
        if _is_ours(model)
    }


def _commands():
    """Each command that `help` lists and, for the project's own, the flags in its `--help`."""
    commands = _keys(re.findall(r"^(?: {4})?(\w+)(?:$| {2})", _printed("help"), re.MULTILINE))
    ours = [name for name, app in get_commands().items() if app.partition(".")[0] in PACKAGES]
    for name in ("serve", "backup", "restore", *ours):
        commands[name] = _keys(re.findall(r"(?<=\[)--?[\w-]+", _printed(name, "--help")))
    return commands


def _printed(name, *arguments):
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        command.run(name, list(arguments), None)
    return output.getvalue()


def _environment():
    """The variables that the source names in a string of their own."""
    files = (file for package in PACKAGES for file in (CHECKOUT / package).rglob("*.py"))
    source = "".join(file.read_text() for file in files)
    return _keys(re.findall(r'"(CRUMBTABLE_\w+|(?:DATABASE|EMAIL|REDIS)_URL)"', source))


def _pages():
    """The front end's routes, without the names of their variable parts."""
    files = (CHECKOUT / "frontend" / "src").rglob("routes.ts*")
    source = "".join(file.read_text() for file in files)
    paths = re.findall(r'path: "(/[^"]*)"', source)
    console = re.findall(r'^ +"(|/[^"]*)": ', source, re.MULTILINE)
    paths += [f"/moderation{path}" for path in console]
    return _keys(re.sub(r":\w+", ":", path) for path in paths)


def _keys(names):
    return {name: {} for name in sorted(names)}


def main():
    django.setup()
    surface = {
        "modules": _modules(),
        "settings": _keys(filter(str.isupper, _public(vars(import_module("config.settings"))))),
        "models": _models(),
        "commands": _commands(),
        "environment": _environment(),
        "pages": _pages(),
    }
    print(json.dumps(surface))


if __name__ == "__main__":
    main()
