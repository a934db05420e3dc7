from django.urls import path

from games.history.api import replays

urlpatterns = [
    path("tables/<uuid:id>/replay", replays.replay_table),
]
