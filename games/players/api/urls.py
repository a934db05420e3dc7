from django.urls import path

from games.players.api import credentials, logins, site, tokens

urlpatterns = [
    path("me/tokens", tokens.TokensView.as_view()),
    path("me/tokens/<uuid:id>", tokens.revoke),
    path("me/account", logins.sign_up),
    path("guests", logins.guests),
    path("device-links", logins.make_device_link),
    path("device-logins", logins.use_device_link),
    path("me/credentials", credentials.credentials),
    path("me/email", credentials.EmailView.as_view()),
    path("me/providers/<slug:provider>", credentials.unlink),
    path("provider-logins", credentials.provider_logins),
    path("site/pages", site.pages),
    path("sign-up/invitation", site.open_invitation),
    path("sign-up/challenge", site.spam_challenge),
]
