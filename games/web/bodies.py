"""Reads JSON requests into typed structs, and writes structs as JSON responses."""

from typing import Any, TypeVar

import msgspec
from django.conf import settings
from django.http import HttpResponse
from rest_framework.request import Request

from games.sentences import Sentence, counted, sentence
from games.web.language import translated
from games.web.problems import Problem

T = TypeVar("T")


def decode(raw: bytes, shape: type[T]) -> T:
    return decode_up_to(settings.MESSAGE_BYTES, raw, shape)


def decode_up_to(most_bytes: int, raw: bytes, shape: type[T]) -> T:
    if len(raw) > most_bytes:
        # Translators: The message is a request from a program, and not a line of chat.
        detail = counted(
            "A message can be {count:,} byte long at most.",
            "A message can be {count:,} bytes long at most.",
            count=most_bytes,
        )
        raise Problem(413, "too_large", detail)
    return parse(raw, shape)


def parse(raw: bytes, shape: type[T]) -> T:
    """Decodes without checking the size, for a route that has a size limit of its own."""
    try:
        return msgspec.json.decode(raw, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise malformed(error) from None
    except RecursionError:
        raise malformed(sentence("JSON is nested too deeply.")) from None


def raw_body(request: Request) -> bytes:
    """Reads one byte more than the limit, which is enough to tell that a body is too large."""
    return bytes(request.read(settings.MESSAGE_BYTES + 1))


def body(request: Request, shape: type[T]) -> T:
    return decode(raw_body(request), shape)


def optional_body(request: Request, shape: type[T]) -> T:
    """For a shape that needs no field, so that the body can be left out."""
    return decode(raw_body(request) or b"{}", shape)


def query(parameters: dict[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(parameters, shape, strict=False)
    except msgspec.ValidationError as error:
        raise malformed(error) from None


def malformed(cause: object) -> Problem:
    """`cause` is a whole `Sentence`, or a parser's error, whose own words get a full stop."""
    return Problem(400, "malformed", cause if isinstance(cause, Sentence) else f"{cause}.")


def encode(content: object) -> bytes:
    """Encodes as JSON, with each `Sentence` in the active language."""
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
