from django.urls import path

from games.administration import accounts, invitations, logo, providers, settings

urlpatterns = [
    path("site", settings.SiteView.as_view()),
    path("site/logo", logo.LogoView.as_view()),
    path("site/invitations", invitations.InvitationsView.as_view()),
    path("site/invitations/<uuid:id>", invitations.revoke),
    path("site/providers", providers.every_provider),
    path("site/providers/<slug:id>", providers.ProviderView.as_view()),
    path("site/roles", accounts.RolesView.as_view()),
    path("site/recoveries", accounts.recoveries),
    path("setup", accounts.claim_setup),
    path("reset-links", accounts.reset_links),
]
