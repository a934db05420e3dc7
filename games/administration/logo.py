"""The site's own logo: uploading it, removing it and serving it."""

import hashlib
from io import BytesIO
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from games.moderation import audit
from games.moderation.audit import Act
from games.moderation.events import Change, Configured
from games.players.callers import administrator, not_banned
from games.players.models import Logo, SiteSettings
from games.rules.text import Text
from games.sentences import sentence
from games.web.bodies import no_content
from games.web.problems import Problem
from games.web.schema import describe

MOST_MEGABYTES = 10
MOST_MEGAPIXELS = 50
SIDE = 512
FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class LogoView(APIView):
    permission_classes = ()

    @extend_schema(operation_id="site_logo", responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request) -> HttpResponse:
        """The logo, as a square PNG. The site's `logo` is this address, with a version."""
        if (logo := Logo.objects.first()) is None:
            raise Problem(404, "not_found", sentence("This site has no logo of its own."))
        lasting = request.query_params.get("v") == logo.digest
        caching = "max-age=31536000, immutable" if lasting else "no-cache"
        return HttpResponse(logo.image, "image/png", headers={"Cache-Control": caching})

    @extend_schema(request={"application/octet-stream": OpenApiTypes.BINARY})
    @describe("set_site_logo", gives=None, status=204)
    def put(self, request: Request) -> HttpResponse:
        """For administrators. The body is a PNG, JPEG, WebP or GIF of up to 10 MB."""
        by = not_banned(administrator(request))
        _replace(audit.act_of(by, None), _square(request.read(MOST_MEGABYTES * 2**20 + 1)))
        return no_content()

    @describe("remove_site_logo", gives=None, status=204)
    def delete(self, request: Request) -> HttpResponse:
        """For administrators: goes back to the usual logo."""
        _replace(audit.act_of(not_banned(administrator(request)), None), None)
        return no_content()

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A chat app may accept only images, which DRF has no renderer for."""
        return super().perform_content_negotiation(request, force=True)


def _square(upload: bytes) -> bytes:
    """Draws the picture anew, which leaves behind whatever else the file holds, such as a place."""
    from PIL import Image, ImageOps  # It is slow to import, and seldom needed.

    too_large = sentence(
        "A logo can have {megabytes} MB and {megapixels} megapixels at most.",
        megabytes=MOST_MEGABYTES,
        megapixels=MOST_MEGAPIXELS,
    )
    if len(upload) > MOST_MEGABYTES * 2**20:
        raise Problem(413, "too_large", too_large)
    try:
        picture = Image.open(BytesIO(upload), formats=FORMATS)
        if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
            raise Problem(413, "too_large", too_large)
        fitted = ImageOps.exif_transpose(picture).convert("RGBA")
        fitted = ImageOps.pad(fitted, (SIDE, SIDE), color=(0, 0, 0, 0))
    except Image.DecompressionBombError:
        raise Problem(413, "too_large", too_large) from None
    except (OSError, SyntaxError, ValueError):
        detail = sentence("That is not a whole PNG, JPEG, WebP or GIF picture.")
        raise Problem(400, "bad_file", detail) from None
    fitted.info.clear()
    fitted.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _replace(act: Act, image: bytes | None) -> None:
    """The same picture again changes nothing, so a retry is harmless without an id."""
    old = SiteSettings.current().logo_digest
    new = hashlib.sha256(image).hexdigest()[:16] if image else ""
    if new == old:
        return
    change = Change("logo", Text(old or None), Text(new or None))
    with audit.recorded(act, Configured(act.reason, (change,))):
        chosen = SiteSettings.objects.select_for_update().get_or_create()[0]
        Logo.objects.all().delete()
        if image:
            Logo.objects.create(digest=new, image=image)
        chosen.logo_digest = new
        chosen.save()
