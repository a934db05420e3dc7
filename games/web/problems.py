"""Errors as RFC 9457 describes them."""

from http import HTTPStatus

from django.http import HttpResponse
from msgspec import Struct, json


class ProblemDetails(Struct, frozen=True):
    """`code` is stable, for programs. `detail` is a sentence for people."""

    title: str
    status: int
    code: str
    detail: str


class Problem(Exception):
    def __init__(self, status: int, code: str, detail: str, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.details = ProblemDetails(HTTPStatus(status).phrase, status, code, detail)
        self.retry_after = retry_after

    def response(self) -> HttpResponse:
        status = self.details.status
        body = json.encode(self.details)
        response = HttpResponse(body, status=status, content_type="application/problem+json")
        if status == HTTPStatus.UNAUTHORIZED:
            response["WWW-Authenticate"] = "Bearer"
        if self.retry_after is not None:
            response["Retry-After"] = str(self.retry_after)
        return response


def not_logged_in() -> Problem:
    return Problem(401, "not_logged_in", "Log in, or send an API token, to do that.")


def unavailable() -> Problem:
    detail = "The site cannot reach its database. Try again in a moment, under the same id."
    return Problem(503, "unavailable", detail, retry_after=2)
