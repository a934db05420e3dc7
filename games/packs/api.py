"""The REST routes that list, preview, save, share and delete packs."""

from typing import Annotated
from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from msgspec import Meta, convert
from msgspec.structs import replace
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.views import APIView

from games.packs import models, sharing, store
from games.packs.phrases import PackPhrase
from games.packs.preview import PackPreview, preview
from games.packs.schemas import ListedPack, OpenedPack, Pack, SharedPack
from games.packs.uploads import (
    EditedPack,
    NewPack,
    UploadView,
    Version,
    file_of,
    form_schema,
    from_file_or_json,
)
from games.players import children
from games.players.callers import logged_in, named
from games.players.display_names import people_called
from games.web.bodies import body, no_content, optional_body, reply
from games.web.links import Link, shareable
from games.web.pagination import Page
from games.web.schema import describe


class PackKey(children.Consent, frozen=True):
    """`key` is the last part of a pack's link."""

    key: Annotated[str, Meta(max_length=100, pattern=r"^[^\x00]*$")]


class NewCopy(children.Consent, frozen=True):
    """Sending it again with the same `id` gives the same copy. With a `version`, it is refused as
    `pack_changed` if there is a newer one.
    """

    id: UUID | None = None
    version: Version | None = None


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
        pack = store.add(
            owner=owner, id=new.id, name=new.name, phrases=new.phrases, language=new.language
        )
        return reply(_whole(request, pack, new.warnings), 201)


class PreviewView(UploadView):
    @describe("preview_pack", form=form_schema("explain"), gives=PackPreview)
    def post(self, request: Request) -> HttpResponse:
        """Reads a file and saves nothing."""
        logged_in(request)
        return reply(preview(file_of(request)))


class OnePackView(UploadView):
    @describe("pack", gives=Pack)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """One of my packs."""
        return reply(_whole(request, store.owned(id, logged_in(request).pk), []))

    @describe("replace_pack", takes=EditedPack, form=form_schema("name", "version"), gives=Pack)
    def put(self, request: Request, id: UUID) -> HttpResponse:
        """Replaces a pack's name and phrases. Tables that have chosen it keep what they chose."""
        owner = logged_in(request)
        edit = from_file_or_json(request, EditedPack, store.owned(id, owner.pk).language)
        pack = store.replace(
            owner=owner,
            id=id,
            name=edit.name,
            phrases=edit.phrases,
            language=edit.language,
            version=edit.version,
        )
        return reply(_whole(request, pack, edit.warnings))

    @describe("delete_pack", gives=None, status=204)
    def delete(self, request: Request, id: UUID) -> HttpResponse:
        """Deletes a pack. Tables that have chosen it keep their copy."""
        store.remove(owner=logged_in(request), id=id)
        return HttpResponse(status=204)


class LinkView(APIView):
    @describe("share_pack", gives=Link)
    def put(self, request: Request, id: UUID) -> HttpResponse:
        """Gives the pack's link, which is made if it has none."""
        return reply(_link(request, sharing.share(owner=logged_in(request), id=id)))

    @describe("unshare_pack", gives=None, status=204)
    def delete(self, request: Request, id: UUID) -> HttpResponse:
        """Withdraws the pack's link. Copies stay, and so do tables that have chosen the pack."""
        sharing.withdraw(store.owned(id, logged_in(request).pk).pk)
        return no_content()


class SharedView(APIView):
    @describe("list_shared_packs", gives=Page[OpenedPack])
    def get(self, request: Request) -> HttpResponse:
        """Other people's packs that I can host a table with, the latest opened first."""
        packs = sharing.playable(logged_in(request)).defer("phrases")
        listed = [convert(vars(pack) | {"key": pack.link_key}, OpenedPack) for pack in packs]
        return reply(Page(listed, None))

    @describe("open_shared_pack", takes=PackKey, gives=SharedPack)
    def post(self, request: Request) -> HttpResponse:
        """Opens a pack's link. From then on I can use its id to host, copy or report it."""
        player, asked = named(logged_in(request)), body(request, PackKey)
        pack = sharing.with_key(asked.key, player)
        children.ask_parent_if_child(request, player, asked.parent_password)
        sharing.grant(pack, player)
        owner = people_called([str(pack.owner_id)])[str(pack.owner_id)]
        return reply(
            convert(vars(pack) | {"owner": pack.owner_id, "owner_name": owner.name}, SharedPack)
        )


@describe("copy_pack", takes=NewCopy, gives=Pack, status=201)
@api_view(["POST"])
def copy(request: Request, id: UUID) -> HttpResponse:
    """Saves a pack whose link I have opened as one of my own."""
    player, asked = logged_in(request), optional_body(request, NewCopy)
    original = sharing.opened(player).filter(pk=id).first() or store.owned(id, player.pk)
    if original.owner_id != player.pk:
        children.ask_parent_if_child(request, player, asked.parent_password)
    store.check_version(original, asked.version)
    phrases = convert(original.phrases, list[PackPhrase])
    pack = store.add(
        owner=player, id=asked.id, name=original.name, phrases=phrases, language=original.language
    )
    return reply(_whole(request, pack, []), 201)


def _link(request: Request, key: str) -> Link:
    return shareable(request, f"/packs/shared/{key}")


def _whole(request: Request, pack: models.Pack, warnings: list[str]) -> Pack:
    link = _link(request, pack.link_key).url if pack.link_key else None
    return replace(convert(vars(pack) | {"link": link}, Pack), warnings=warnings)


urlpatterns = [
    path("packs", PacksView.as_view()),
    path("packs/preview", PreviewView.as_view()),
    path("packs/shared", SharedView.as_view()),
    path("packs/<uuid:id>", OnePackView.as_view()),
    path("packs/<uuid:id>/link", LinkView.as_view()),
    path("packs/<uuid:id>/copies", copy),
]
