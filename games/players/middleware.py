import json
import re
from contextlib import suppress

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


class WholeCharacters(MiddlewareMixin):
    """django-allauth reads JSON with a parser that lets half a surrogate pair through, which can
    be neither hashed nor stored. Each becomes U+FFFD, as it would in a form."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path.startswith("/auth/"):
            with suppress(ValueError, RecursionError):
                text = json.dumps(json.loads(request.body), ensure_ascii=False)
                request._body = _HALF_A_PAIR.sub("\ufffd", text).encode()
