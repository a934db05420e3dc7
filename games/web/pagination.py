"""The `{results, next}` shape that every list in the API has."""

from typing import Generic, TypeVar

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

T = TypeVar("T")


class Page(Struct, Generic[T], frozen=True):
    results: list[T]
    next: str | None


def link(request: Request, parameter: str, value: int) -> str:
    """This request's address with one parameter changed."""
    return replace_query_param(request.build_absolute_uri(), parameter, value)
