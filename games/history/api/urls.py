from django.urls import path

from games.history.api import export_key, profiles, replays, uploaded_exports

urlpatterns = [
    path("tables/<uuid:id>/replay", replays.replay_table),
    path("tables/<uuid:id>/insight", replays.insight),
    path("tables/<uuid:id>/export", replays.export_table),
    path("replays", uploaded_exports.open_export),
    path("export-key", export_key.export_key),
    path("players/<uuid:id>", profiles.profile),
    path("leaderboards/<str:game>", profiles.leaderboard),
]
