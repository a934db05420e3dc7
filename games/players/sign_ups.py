"""Who may make an account: anyone, or only those who have opened an invitation link."""

from uuid import UUID

from django.core.signing import BadSignature, Signer
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.players.models import SiteInvitation, SiteSettings
from games.sentences import sentence
from games.web.problems import Invalid, Problem

SESSION_KEY = "site_invitation"
CLOSED = sentence("This site is not taking new accounts.")
_SALT = "site invitation"


def usable() -> QuerySet[SiteInvitation]:
    unexpired = SiteInvitation.objects.filter(revoked=False, expires_at__gt=timezone.now())
    return unexpired.filter(used__lt=F("uses"))


def link_path(invitation: SiteInvitation) -> str:
    return f"/invite/{Signer(salt=_SALT, sep='.').sign(invitation.pk.hex)}"


def open_link(request: HttpRequest, key: str) -> None:
    """Notes the invitation in the session. Only signing up counts as one of its uses."""
    try:
        id = UUID(Signer(salt=_SALT, sep=".").unsign(key))
    except BadSignature:
        raise Problem(403, "bad_link", sentence("This link was not copied whole.")) from None
    if not usable().filter(pk=id).exists():
        detail = sentence("This invitation has run out. Ask whoever sent it for a new one.")
        raise Problem(403, "invitation_over", detail)
    request.session[SESSION_KEY] = id.hex


def is_invited(request: HttpRequest) -> bool:
    return _held(request).exists()


def is_open(request: HttpRequest) -> bool:
    return SiteSettings.current().takes_anyone or is_invited(request)


def admit(request: HttpRequest) -> None:
    """Call this in the transaction that makes an account, to count the use of an invitation."""
    if not (_held(request).update(used=F("used") + 1) or SiteSettings.current().takes_anyone):
        raise Invalid(CLOSED, "signups_closed")


def _held(request: HttpRequest) -> QuerySet[SiteInvitation]:
    id = request.session.get(SESSION_KEY)
    return usable().filter(pk=id) if id else usable().none()
