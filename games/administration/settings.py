"""The route that changes the site's switches, its name, and its contact and privacy pages."""

import re
from functools import partial

from django.http import HttpResponse
from rest_framework.request import Request

from games.moderation import audit, site_settings
from games.moderation.api.console_actions import Retryable
from games.moderation.events import Setting
from games.players.api import site
from games.players.callers import administrator, not_banned
from games.players.models import USUAL_NAME
from games.sentences import sentence
from games.web.bodies import decode_up_to, malformed
from games.web.links import reachable_address
from games.web.problems import Problem
from games.web.schema import describe

LONGEST_NAME = 40
LONGEST_PAGE = 20_000
MOST_BYTES = 256 * 1024
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class SiteChange(Retryable, frozen=True):
    """`name` can have 40 characters, and is the usual one if it is empty. `contact` and `privacy`
    are plain text, of 20,000 characters each.
    """

    guests: bool | None = None
    signups: bool | None = None
    members_only: bool | None = None
    spam_check: bool | None = None
    name: str | None = None
    contact: str | None = None
    privacy: str | None = None


class SiteView(site.SiteView):
    @describe("change_site", takes=SiteChange, gives=site.Site)
    def patch(self, request: Request) -> HttpResponse:
        """For administrators: changes the settings that are given, and keeps the rest."""
        by = not_banned(administrator(request))
        new = decode_up_to(MOST_BYTES, bytes(request.read(MOST_BYTES + 1)), SiteChange)
        if new.spam_check and (reachable_address(request) or "").startswith("http:"):
            detail = sentence("Browsers can do this check only on a site that uses HTTPS.")
            raise Problem(409, "https_needed", detail)
        given: dict[Setting, str | bool | None] = {
            "guests": new.guests,
            "signups": new.signups,
            "members_only": new.members_only,
            "spam_check": new.spam_check,
            "name": None if new.name is None else _name(new.name),
            "contact": new.contact and _text(new.contact, LONGEST_PAGE),
            "privacy": new.privacy and _text(new.privacy, LONGEST_PAGE),
        }
        values = {setting: value for setting, value in given.items() if value is not None}
        audit.once(audit.act_of(by, new.id), partial(site_settings.change, values=values))
        return self.get(request)


def _name(raw: str) -> str:
    return _text(" ".join(raw.split()), LONGEST_NAME) or USUAL_NAME


def _text(raw: str, most: int) -> str:
    text = "\n".join(line.rstrip() for line in raw.strip().splitlines())
    if len(text) > most:
        detail = sentence(
            "That can have {most:,} characters, and it has {length:,}.", most=most, length=len(text)
        )
        raise Problem(400, "too_long", detail)
    if found := _CONTROLS.search(text):
        code = f"U+{ord(found[0]):04X}"
        raise malformed(sentence("That has a character that is not text: {code}.", code=code))
    return text
