from django.urls import include, path

from games.moderation.api import console_actions, console_reads, players

console = [
    path("reports", console_reads.queue),
    path("reports/<uuid:id>", console_reads.one_case),
    path("reports/<uuid:id>/decision", console_actions.decide),
    path("reports/<uuid:id>/pack", console_reads.reported_pack),
    path("packs/<uuid:id>/unshare", console_actions.unshare),
    path("log", console_reads.audit_log),
    path("search", console_reads.search),
    path("sanctions", console_actions.impose),
    path("sanctions/<uuid:id>/lift", console_actions.lift),
    path("players/<uuid:id>", console_reads.player_file),
    path("players/<uuid:id>/reset-name", console_actions.reset_name),
    path("tables/<uuid:id>", console_reads.table_file),
    path("tables/<uuid:id>/hide", console_actions.hide),
    path("tables/<uuid:id>/remove", console_actions.remove),
    path("tables/<uuid:id>/stop", console_actions.stop),
    path("announcements", console_actions.announce),
    path("announcements/withdraw", console_actions.withdraw),
    path("rules", console_actions.RulesView.as_view()),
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
