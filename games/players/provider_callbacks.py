"""The addresses to which providers send a browser back. django-allauth's views answer them."""

from allauth.socialaccount.models import SocialApp
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.utils.module_loading import import_string

_VIEWS = {
    "discord": "allauth.socialaccount.providers.discord.views.oauth2_callback",
    "google": "allauth.socialaccount.providers.google.views.oauth2_callback",
    "openid": "allauth.socialaccount.providers.openid_connect.views.callback",
}


def path_of(provider: str) -> str:
    return f"/auth/providers/{provider}/callback"


def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    if not SocialApp.objects.filter(provider_id=provider_id).exists():
        raise Http404
    arguments = [provider_id] if provider_id == "openid" else []
    response: HttpResponse = import_string(_VIEWS[provider_id])(request, *arguments)
    return response


# django-allauth finds each address by its name.
urlpatterns = [
    path("discord/callback", callback, {"provider_id": "discord"}, name="discord_callback"),
    path("google/callback", callback, {"provider_id": "google"}, name="google_callback"),
    path("openid/callback", callback, {"provider_id": "openid"}, name="openid_connect_callback"),
]
