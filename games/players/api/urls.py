from django.urls import path

from games.players.api import logins, site, tokens

urlpatterns = [
    path("me/tokens", tokens.TokensView.as_view()),
    path("me/tokens/<uuid:id>", tokens.revoke),
    path("me/account", logins.sign_up),
    path("guests", logins.guests),
    path("device-links", logins.make_device_link),
    path("device-logins", logins.use_device_link),
    path("site", site.SiteView.as_view()),
    path("setup", site.claim_setup),
    path("reset-links", site.reset_links),
]
