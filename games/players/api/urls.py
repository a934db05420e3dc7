from django.urls import path

from games.players.api import entrance, me, site

urlpatterns = [
    path("me", me.me),
    path("me/account", entrance.sign_up),
    path("guests", entrance.guests),
    path("device-links", entrance.make_device_link),
    path("device-logins", entrance.use_device_link),
    path("site", site.SiteView.as_view()),
    path("setup", site.claim_setup),
    path("reset-links", site.reset_links),
]
