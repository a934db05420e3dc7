from django.urls import path

from games.tables.api import arriving, blocks, chat, games, tables

urlpatterns = [
    path("me/blocks", blocks.blocks),
    path("me/blocks/<uuid:id>", blocks.BlockView.as_view()),
    path("games", games.every_game),
    path("games/<str:game>", games.one_game),
    path("tables", tables.TablesView.as_view()),
    path("tables/<uuid:id>", tables.one_table),
    path("tables/<uuid:id>/commands", tables.commands),
    path("tables/<uuid:id>/chat", chat.ChatView.as_view()),
    path("tables/<uuid:id>/seat-links", arriving.seat_links),
    path("seat-claims", arriving.seat_claims),
    path("invitations/<str:code>", arriving.invitation),
    path("quick-match", arriving.match),
]
