from django.urls import path

from games.tables.api import (
    blocks,
    chat,
    child_mode,
    games,
    guest_games,
    joining,
    predictions,
    tables,
    viewings,
)

urlpatterns = [
    path("me/blocks", blocks.blocks),
    path("me/blocks/<uuid:id>", blocks.BlockView.as_view()),
    path("me/child-mode", child_mode.ChildModeView.as_view()),
    path("me/guest-keys", guest_games.keys),
    path("me/guest-games", guest_games.take_over),
    path("games", games.every_game),
    path("games/<str:game>", games.one_game),
    path("tables", tables.TablesView.as_view()),
    path("tables/<uuid:id>", tables.one_table),
    path("tables/<uuid:id>/commands", tables.commands),
    path("tables/<uuid:id>/chat", chat.ChatView.as_view()),
    path("tables/<uuid:id>/predictions", predictions.PredictionsView.as_view()),
    path("tables/<uuid:id>/viewing", viewings.ViewingView.as_view()),
    path("tables/<uuid:id>/seat-links", joining.seat_links),
    path("seat-claims", joining.seat_claims),
    path("invitations/<str:code>", joining.accept_invitation),
    path("quick-match", joining.match),
]
