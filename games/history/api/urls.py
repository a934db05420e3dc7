from django.urls import path

from games.history.api import export_key, profiles, replay_links, replays, uploaded_exports

urlpatterns = [
    path("tables/<uuid:id>/replay", replays.replay_table),
    path("tables/<uuid:id>/insight", replays.insight),
    path("tables/<uuid:id>/export", replays.export_table),
    path("tables/<uuid:id>/replay-link", replay_links.ReplayLinkView.as_view()),
    path("shared-games/<slug:key>", replay_links.shared_game),
    path("shared-games/<slug:key>/replay", replay_links.shared_replay),
    path("shared-games/<slug:key>/insight", replay_links.shared_insight),
    path("replays", uploaded_exports.open_export),
    path("export-key", export_key.export_key),
    path("players/<uuid:id>", profiles.profile),
    path("leaderboards/<str:game>", profiles.leaderboard),
]
