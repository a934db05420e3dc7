"""The routes that give a gathering's files: its results, and its entry for a calendar."""

from collections.abc import Callable
from datetime import UTC, timedelta
from uuid import UUID

import icalendar
from django.http import HttpResponse
from django.utils import timezone
from rest_framework.decorators import api_view, renderer_classes
from rest_framework.request import Request

from games.gatherings import access, spreadsheets, storage
from games.gatherings.view import Snapshot
from games.players.callers import caller
from games.rules.gathering.actions import NOT_ORGANISER
from games.sentences import sentence
from games.tables.access.text_filter import Reader
from games.web.links import shareable
from games.web.problems import Problem
from games.web.schema import AnyMedia, describe_file

USUAL_LENGTH = timedelta(hours=1)


@describe_file("gathering_results", "text/csv")
@api_view(["GET"])
@renderer_classes([AnyMedia])
def results_csv(request: Request, id: UUID) -> HttpResponse:
    """For the organiser: a header, and then one row for each member, best first.

    Each phrase that was played from a pack has a column, with the percentage of the times that the
    member got it.
    """
    return _spreadsheet(request, id, spreadsheets.results, "results.csv")


@describe_file("gathering_phrases", "text/csv")
@api_view(["GET"])
@renderer_classes([AnyMedia])
def phrases_csv(request: Request, id: UUID) -> HttpResponse:
    """For the organiser: one row for each phrase that was played from a pack, hardest first."""
    return _spreadsheet(request, id, spreadsheets.phrases, "phrases.csv")


@describe_file("gathering_calendar", "text/calendar")
@api_view(["GET"])
@renderer_classes([AnyMedia])
def calendar(request: Request, id: UUID) -> HttpResponse:
    """The gathering's time, and the link that joins it."""
    visit, snapshot = access.admitted(id, caller(request)), Snapshot.load(id)
    gathering, link = snapshot.gathering, shareable(request, f"/join/{visit.code}").url
    if gathering.starts_at is None:
        raise Problem(404, "not_found", sentence("This gathering is not set for a time."))
    start = gathering.starts_at.astimezone(UTC)
    event = icalendar.Event()
    for name, value in {
        # With the same id and a higher sequence, a calendar moves the entry that it has.
        "uid": str(id),
        "sequence": gathering.version,
        "dtstamp": timezone.now(),
        "dtstart": start,
        "duration": USUAL_LENGTH,
        "summary": snapshot.filter(visit.reader).show(gathering.name) or visit.code,
        "description": link,
        "url": link,
    }.items():
        event.add(name, value)
    file = icalendar.Calendar(prodid="-//Crumbtable//Gatherings//EN", version="2.0")
    file.add_component(event)
    return _download(file.to_ical(), "text/calendar", "gathering.ics")


def _spreadsheet(
    request: Request, id: UUID, write: Callable[[UUID, Reader], bytes], name: str
) -> HttpResponse:
    reader = access.admitted(id, caller(request)).reader
    if storage.load(id).organiser != reader.id:
        raise NOT_ORGANISER.refusal()
    return _download(write(id, reader), "text/csv", name)


def _download(content: bytes, media_type: str, name: str) -> HttpResponse:
    headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(content, f"{media_type}; charset=utf-8", headers=headers)
