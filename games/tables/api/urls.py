from django.urls import path

from games.tables.api import games, tables

urlpatterns = [
    path("games", games.every_game),
    path("games/<str:game>", games.one_game),
    path("tables", tables.TablesView.as_view()),
    path("tables/<uuid:id>", tables.one_table),
    path("tables/<uuid:id>/commands", tables.commands),
    path("invitations/<str:code>", tables.invitation),
]
