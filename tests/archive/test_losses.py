"""The comparisons that guard a frozen release let additions pass, and fail on each kind of loss."""

from copy import deepcopy
from dataclasses import make_dataclass
from functools import reduce
from operator import getitem
from typing import Literal

import pytest
from msgspec import defstruct

from tests.archive import losses
from tests.archive.release import ARCHIVE, load
from tests.archive.surface import describe

GONE = object()
ANSWER = {"seats": [{"bot": False}], "actions": [{"type": "look", "options": {"at": ["desk"]}}]}
SCHEMA = load(ARCHIVE / "0.1.0" / "schema.json.gz")


def edited(document, place, value):
    """A copy with the value at `place` removed, replaced, or passed through a function."""
    copy = deepcopy(document)
    *parents, last = (int(key) if key.isdigit() and len(key) < 3 else key for key in place.split())
    parent = reduce(getitem, parents, copy)
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value(parent[last]) if callable(value) else value
    return copy


def plus(item):
    return lambda items: [item, *items]


@pytest.mark.parametrize(
    ("place", "value", "is_loss"),
    [
        ("seats 0 new", 1, False),
        ("actions", plus({"type": "new", "options": {}}), False),
        ("actions 0 options at", plus("sofa"), False),
        ("seats 0 bot", GONE, True),
        ("seats 0 bot", True, True),
        ("seats 0 bot", 0, True),
        ("seats", plus({"bot": False}), True),
        ("seats", None, True),
        ("actions 0", GONE, True),
        ("actions 0 options at", ["sofa"], True),
    ],
)
def test_answers(place, value, is_loss):
    assert bool(losses.in_answer(ANSWER, edited(ANSWER, place, value))) == is_loss


def test_the_list_of_commands_in_a_refusal_may_only_grow():
    old = {"code": "unknown_command", "detail": "Try: join, roll."}
    assert not losses.in_answer(old, old | {"detail": "Try: join, wave, roll."})
    assert losses.in_answer(old, old | {"detail": "Try: join, wave."})


TABLES, SHAPES = "paths /api/v1/tables", "components schemas"
PARAMETER = {"in": "query", "name": "new", "schema": {"type": "string"}}


@pytest.mark.parametrize(
    ("place", "value", "told"),
    [
        ("paths /api/v1/new", {"get": {}}, None),
        (f"{TABLES} get parameters", plus(PARAMETER), None),
        (f"{SHAPES} NewTable properties new", {"type": "string"}, None),
        (f"{SHAPES} NewTable required", [], None),
        (f"{SHAPES} View required", plus("new"), None),
        (f"{SHAPES} View properties status enum", plus("new"), None),
        (f"{SHAPES} Frame anyOf", plus({"type": "object", "title": "New"}), None),
        (TABLES, GONE, "GET /api/v1/tables is gone"),
        (f"{TABLES} post", GONE, "POST /api/v1/tables is gone"),
        (f"{TABLES} post responses 201", GONE, "201 is gone"),
        (f"{TABLES} post requestBody", GONE, "application/json is gone"),
        (f"{TABLES} get operationId", "renamed", "renamed"),
        (f"{TABLES} get parameters 0", GONE, "before in query is gone"),
        (f"{TABLES} get parameters", plus(PARAMETER | {"required": True}), "now required"),
        (f"{SHAPES} NewTable required", plus("sit"), "sit is now required"),
        (f"{SHAPES} NewTable properties sit default", False, "default was True"),
        (f"{SHAPES} NewToken properties label maxLength", 5, "stricter maxLength"),
        (f"{SHAPES} SeatView properties bot", GONE, "bot is gone"),
        (f"{SHAPES} SeatView properties bot type", "string", "no longer be boolean"),
        (f"{SHAPES} SeatView properties bot type", ["boolean", "null"], "may now be null"),
        (f"{SHAPES} SeatView required", [], "may now be absent"),
        (f"{SHAPES} View properties status enum 0", GONE, "has lost 'abandoned'"),
        (f"{SHAPES} CakeView properties pawns", GONE, "pawns is gone"),
        (f"{SHAPES} Command anyOf 0", GONE, "has lost 'join'"),
        (f"{SHAPES} Heartbeat properties time", GONE, "Frame.time is gone"),
    ],
)
def test_schemas(place, value, told):
    lost = losses.in_schema(SCHEMA, edited(SCHEMA, place, value))
    assert any(told in loss for loss in lost) if told else lost == []


@pytest.mark.parametrize(
    ("new", "told"),
    [
        (lambda a, b=1, d=1, *, c=1, e=1, **more: 0, None),
        (lambda a=1, b=1, c=1: 0, None),
        (lambda a, b=1: 0, "c is gone"),
        (lambda a, d=1, b=1, *, c=1: 0, "b has moved"),
        (lambda a, b, *, c=1: 0, "b is now required"),
        (lambda a, *, b=1, c=1: 0, "b is now KEYWORD_ONLY"),
        (lambda a, b=1, *, c=1, d: 0, "d is new and required"),
        (5, "() is gone"),
    ],
)
def test_functions(new, told):
    lost = losses.in_surface(describe(lambda a, b=1, *, c=1: 0), describe(new))
    assert any(told in loss for loss in lost) if told else lost == []


def test_classes_and_choices():
    def lost(old, new):
        return "\n".join(losses.in_surface(describe(old), describe(new)))

    def struct(*fields, tag="one", **namespace):
        return defstruct("Shape", fields, tag=tag, namespace=namespace, module=__name__)

    def dataclass(*fields):
        cls = make_dataclass("Shape", fields)
        cls.__module__ = __name__
        return cls

    assert not lost(struct("a"), struct("a", ("b", int, 0), act=lambda self: 0))
    assert "b is gone" in lost(struct("a", "b"), struct("a"))
    assert "a has moved" in lost(dataclass("a", "b"), dataclass("b", "a"))
    assert "(tag) was 'one'" in lost(struct(), struct(tag="two"))
    assert "act is gone" in lost(struct(act=lambda self: 0), struct())
    assert "x is gone" in lost(struct(act=lambda self, x: 0), struct(act=lambda self: 0))
    assert "'b' is gone" in lost(Literal["a", "b"], Literal["a", "c"])


@pytest.mark.parametrize(
    "place",
    [
        "modules events.log append",
        "modules games.rules.refusal Refusal code",
        "settings GUEST_DAYS",
        "models players.Player role",
        "commands test",
        "commands serve --lan",
        "commands rebuild --check",
        "environment CRUMBTABLE_URL",
        "pages /moderation/reports/:",
    ],
)
def test_the_frozen_surface_holds_each_kind_of_thing(place):
    frozen = load(ARCHIVE / "0.1.0" / "surface.json.gz")
    assert losses.in_surface(frozen, edited(frozen, place, GONE)) == [f" {place} is gone"]
