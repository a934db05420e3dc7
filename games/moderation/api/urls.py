from django.urls import include, path

from games.moderation.api import acting, looking, players

console = [
    path("reports", looking.queue),
    path("reports/<uuid:id>", looking.one_case),
    path("reports/<uuid:id>/decision", acting.decide),
    path("log", looking.audit_log),
    path("search", looking.search),
    path("sanctions", acting.impose),
    path("sanctions/<uuid:id>/lift", acting.lift),
    path("players/<uuid:id>", looking.player_file),
    path("players/<uuid:id>/reset-name", acting.reset_name),
    path("tables/<uuid:id>", looking.table_file),
    path("tables/<uuid:id>/hide", acting.hide),
    path("tables/<uuid:id>/remove", acting.remove),
    path("tables/<uuid:id>/stop", acting.stop),
    path("announcements", acting.announce),
    path("rules", acting.RulesView.as_view()),
]

urlpatterns = [
    path("me", players.MeView.as_view()),
    path("me/export", players.export),
    path("notices", players.notices),
    path("notices/<int:id>/read", players.read_notice),
    path("reports", players.reports),
    path("appeals", players.appeals),
    path("moderation/", include(console)),
]
