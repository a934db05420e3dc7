"""JSON in and out, as typed structs."""

from typing import Any, TypeVar

import msgspec
from django.conf import settings
from django.http import HttpResponse
from rest_framework.request import Request

from games.sentences import Sentence
from games.web.language import translated
from games.web.problems import Problem

T = TypeVar("T")


def decode(raw: bytes, shape: type[T]) -> T:
    if len(raw) > settings.MESSAGE_BYTES:
        detail = f"A message can be {settings.MESSAGE_BYTES:,} bytes long at most."
        raise Problem(413, "too_large", detail)
    return parse(raw, shape)


def parse(raw: bytes, shape: type[T]) -> T:
    """For a route that has a size limit of its own."""
    try:
        return msgspec.json.decode(raw, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise malformed(error) from None
    except RecursionError:
        raise malformed("JSON is nested too deeply") from None


def raw_body(request: Request) -> bytes:
    """Enough of the body to tell whether it is too large."""
    return bytes(request.read(settings.MESSAGE_BYTES + 1))


def body(request: Request, shape: type[T]) -> T:
    return decode(raw_body(request), shape)


def query(parameters: dict[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(parameters, shape, strict=False)
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def malformed(cause: object) -> Problem:
    return Problem(400, "malformed", f"{cause}.")


def encode(content: object) -> bytes:
    """As JSON, with each `Sentence` in the active language."""
    return msgspec.json.encode(content, enc_hook=_translate)


def _translate(value: object) -> str:
    if not isinstance(value, Sentence):
        raise TypeError(f"Cannot encode a {type(value).__name__}")
    return translated(value)


def reply(content: msgspec.Struct | bytes, status: int = 200) -> HttpResponse:
    encoded = content if isinstance(content, bytes) else encode(content)
    headers = {"Cache-Control": "no-store"}
    return HttpResponse(encoded, "application/json", status, headers=headers)


def no_content() -> HttpResponse:
    return HttpResponse(status=204)
