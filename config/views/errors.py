"""Turns every error into a problem with a code, wherever it was raised."""

import sys
from contextlib import suppress
from typing import Any

from django.core.exceptions import DisallowedHost, ValidationError
from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import APIException, PermissionDenied

from config.views.proxy_faults import unknown_origin
from games.players import languages, tokens
from games.sentences import sentence
from games.tables.expected_errors import EXPECTED, as_problem
from games.web.problems import Invalid, Problem


def api_exception(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    if isinstance(error, EXPECTED):
        return as_problem(error).response()
    if isinstance(error, Invalid):
        return error.problem.response()
    if isinstance(error, PermissionDenied) and (detail := unknown_origin(context["request"])):
        return Problem(403, "permission_denied", detail).response()
    # The libraries translate their own messages; see games/web/library_messages.py.
    if isinstance(error, ValidationError):
        code = getattr(error, "code", None) or error.error_list[0].code
        return Problem(400, str(code), " ".join(error.messages)).response()
    if isinstance(error, APIException):
        return Problem(error.status_code, error.default_code, str(error.detail)).response()
    return None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if wrong_address := unknown_origin(request):
        return Problem(403, "permission_denied", wrong_address).response()
    # Translators: {reason} is a technical explanation in English.
    detail = sentence("Reload the page and try again. {reason}", reason=reason)
    return Problem(403, "permission_denied", detail).response()


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        detail = sentence(
            "This site does not answer to that host name. Whoever runs it must set CRUMBTABLE_URL "
            "to its address, or add the name to CRUMBTABLE_ALLOWED_HOSTS."
        )
    else:
        detail = sentence("The request is malformed.")
    return Problem(400, "malformed", detail).response()


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    with suppress(*EXPECTED):  # No view has run, so nothing has asked who is calling.
        token = request.headers.get("Authorization", "")
        languages.activate_for(tokens.bearer(token) or request.user)
    return Problem(404, "not_found", sentence("There is nothing at this address.")).response()


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles an error from outside the API's views, as in a login."""
    if isinstance(error := sys.exception(), EXPECTED):
        return as_problem(error).response()
    return Problem(500, "server_error", sentence("Something went wrong on our side.")).response()
