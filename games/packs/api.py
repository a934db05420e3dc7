"""The REST routes that list, preview, save and delete a player's packs."""

from datetime import datetime
from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from msgspec import Struct, convert
from msgspec.structs import replace
from rest_framework.request import Request

from games.packs import models, store
from games.packs.phrases import PackPhrase
from games.packs.uploads import (
    EditedPack,
    NewPack,
    UploadView,
    form_schema,
    from_file,
    from_file_or_json,
)
from games.players.callers import logged_in
from games.web.bodies import reply
from games.web.pagination import Page
from games.web.schema import describe


class ListedPack(Struct, frozen=True):
    """A pack without its phrases. `suits_bots` is true if each has a clue for a bot to give."""

    id: UUID
    name: str
    size: int
    suits_bots: bool
    saved_at: datetime


class Pack(ListedPack, frozen=True):
    """A pack with its phrases. `warnings` say what this request left out or guessed at, and are not
    stored.
    """

    phrases: list[PackPhrase]
    warnings: list[str] = []


class PackPreview(Struct, frozen=True):
    phrases: list[PackPhrase]
    warnings: list[str]


class PacksView(UploadView):
    @describe("list_packs", gives=Page[ListedPack])
    def get(self, request: Request) -> HttpResponse:
        """All my packs, the latest saved first."""
        mine = logged_in(request).packs.defer("phrases").order_by("-saved_at")
        return reply(Page(convert(list(mine), list[ListedPack], from_attributes=True), None))

    @describe("add_pack", takes=NewPack, form=form_schema("name", "id"), gives=Pack, status=201)
    def post(self, request: Request) -> HttpResponse:
        """Saves a new pack, from a file or from its phrases."""
        owner, new = logged_in(request), from_file_or_json(request, NewPack)
        pack = store.add(owner=owner, id=new.id, name=new.name, phrases=new.phrases)
        return reply(_whole(pack, new.warnings), 201)


class PreviewView(UploadView):
    @describe("preview_pack", form=form_schema(), gives=PackPreview)
    def post(self, request: Request) -> HttpResponse:
        """Reads a file and saves nothing."""
        logged_in(request)
        upload = from_file(request)
        return reply(PackPreview(upload.phrases, upload.warnings))


class OnePackView(UploadView):
    @describe("pack", gives=Pack)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """One of my packs."""
        return reply(_whole(store.owned(id, logged_in(request).pk), []))

    @describe("replace_pack", takes=EditedPack, form=form_schema("name"), gives=Pack)
    def put(self, request: Request, id: UUID) -> HttpResponse:
        """Replaces a pack's name and phrases. Tables that have chosen it keep what they chose."""
        owner, edit = logged_in(request), from_file_or_json(request, EditedPack)
        pack = store.replace(owner=owner, id=id, name=edit.name, phrases=edit.phrases)
        return reply(_whole(pack, edit.warnings))

    @describe("delete_pack", gives=None, status=204)
    def delete(self, request: Request, id: UUID) -> HttpResponse:
        """Deletes a pack. Tables that have chosen it keep their copy."""
        store.remove(owner=logged_in(request), id=id)
        return HttpResponse(status=204)


def _whole(pack: models.Pack, warnings: list[str]) -> Pack:
    return replace(convert(vars(pack), Pack), warnings=warnings)


urlpatterns = [
    path("packs", PacksView.as_view()),
    path("packs/preview", PreviewView.as_view()),
    path("packs/<uuid:id>", OnePackView.as_view()),
]
