"""Describes a route to OpenAPI by the same structs that it reads and writes."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.renderers import JSONRenderer

from games.web.problems import ProblemDetails

F = TypeVar("F", bound=Callable[..., Any])

REF = "#/components/schemas/{name}"
SHAPES: list[Any] = []
"""Every type that a route has named. Their definitions are added when the schema is made."""


def describe(
    name: str,
    *,
    gives: Any,
    takes: Any = None,
    form: dict[str, Any] | None = None,
    query: type[msgspec.Struct] | None = None,
    status: int = 200,
) -> Callable[[F], F]:
    """Adds a route to the schema. A multipart body is given as JSON Schema in `form`, because no
    struct can hold a file.
    """
    bodies = {"application/json": _ref(takes) if takes else None, "multipart/form-data": form}
    return extend_schema(
        operation_id=name,
        parameters=_parameters(query) if query else None,
        request={media: shape for media, shape in bodies.items() if shape} or None,
        responses={
            status: OpenApiResponse(_ref(gives) if gives else None, "Done"),
            ("default", "application/problem+json"): _problem(),
        },
    )


def describe_file(name: str, media_type: str) -> Callable[[F], F]:
    """Adds a route that gives a file. It needs `AnyMedia` as its renderer."""
    return extend_schema(
        operation_id=name,
        responses={
            (200, media_type): OpenApiResponse({"type": "string"}, "The file"),
            ("default", "application/problem+json"): _problem(),
        },
    )


class AnyMedia(JSONRenderer):
    """Lets a client ask for a file's own media type. The view writes the response itself."""

    media_type = "*/*"


def _problem() -> OpenApiResponse:
    return OpenApiResponse(_ref(ProblemDetails), "What went wrong")


def components(shapes: list[Any]) -> tuple[tuple[dict[str, Any], ...], dict[str, Any]]:
    """Gives a reference to each shape, and all of their definitions.

    The only types that msgspec does not know are `Text` and `Name`, which are sent as a string or
    null.
    """
    return msgspec.json.schema_components(
        shapes, ref_template=REF, schema_hook=lambda _text: {"type": ["string", "null"]}
    )


def _ref(shape: Any) -> dict[str, Any]:
    if isinstance(shape, str):
        return {"$ref": REF.format(name=shape)}
    SHAPES.append(shape)
    return dict(components([shape])[0][0])


def _parameters(shape: type[msgspec.Struct]) -> list[OpenApiParameter]:
    fields = msgspec.json.schema(shape)["$defs"][shape.__name__]["properties"]
    return [OpenApiParameter(name, _without_null(field)) for name, field in fields.items()]


def _without_null(field: dict[str, Any]) -> dict[str, Any]:
    """A query parameter can be absent, but never null."""
    return dict(field["anyOf"][0]) if "anyOf" in field else field
