"""Posts JSON to a webhook. Only a job may call this, because it waits for the answer."""

import json
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from django.db import connection

from games.jobs.retries import Failure
from games.notifications.network_errors import described

TIMEOUT_SECONDS = 10
HEADERS = {"Content-Type": "application/json", "User-Agent": "Crumbtable"}


def post(url: str, content: dict[str, str]) -> None:
    """Every refusal is worth another try, because the host may mend the URL meanwhile."""
    connection.close()  # This returns it to the pool, for others to use while we wait.
    try:
        urlopen(Request(url, json.dumps(content).encode(), HEADERS), None, TIMEOUT_SECONDS).close()
    except HTTPError as error:
        error.close()
        raise Failure(f"the webhook answered {error.code}") from None
    except (OSError, HTTPException, ValueError) as error:
        raise Failure(f"the webhook {described(error)}") from None
