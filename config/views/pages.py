from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt, ensure_csrf_cookie
from django.views.decorators.http import require_safe

from events import projections
from games.tables.expected_errors import EXPECTED
from games.tables.live.bridge import on_the_loop
from games.web.problems import unavailable


@require_safe
@ensure_csrf_cookie
def shell(request: HttpRequest) -> HttpResponse:
    """The same bytes for every page and everyone, so no HTML can hold a secret."""
    page = (settings.UI_DIR / "index.html").read_bytes()
    return HttpResponse(page, headers={"Cache-Control": "no-cache"})


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """200 if a move can be taken. A stalled projection is named, but play goes on without it."""
    try:
        on_the_loop(lambda runtime: runtime.log.last_versions([]))
        return JsonResponse({"status": "ok", "stalled_projections": projections.stalled()})
    except EXPECTED:
        return unavailable().response()


@csrf_exempt
def unused(request: HttpRequest) -> HttpResponse:
    raise Http404
