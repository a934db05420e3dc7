from django.urls import path

from games.gatherings.api import downloads, gatherings, lists

urlpatterns = [
    path("gatherings", gatherings.GatheringsView.as_view()),
    path("gatherings/<uuid:id>", gatherings.one_gathering),
    path("gatherings/<uuid:id>/commands", gatherings.command),
    path("gatherings/<uuid:id>/rounds", lists.rounds),
    path("gatherings/<uuid:id>/results.csv", downloads.results_csv),
    path("gatherings/<uuid:id>/phrases.csv", downloads.phrases_csv),
    path("gatherings/<uuid:id>/calendar.ics", downloads.calendar),
    path("gathering-codes/<str:code>", gatherings.accept_code),
]
