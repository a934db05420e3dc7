"""Saves, finds and deletes the packs that a player keeps."""

from uuid import UUID, uuid4, uuid5

import msgspec
from django.conf import settings
from django.db import transaction

from games.packs.languages import DEFAULT
from games.packs.models import Pack
from games.packs.phrases import PackPhrase, one_line
from games.players.models import Player
from games.sentences import counted, sentence
from games.web.problems import Problem


def owned(pack_id: UUID, player_id: UUID) -> Pack:
    if pack := Pack.objects.filter(id=pack_id, owner_id=player_id).first():
        return pack
    raise no_such_pack()


def no_such_pack() -> Problem:
    return Problem(404, "not_found", sentence("You have no such pack. It may have been deleted."))


@transaction.atomic
def add(
    *, owner: Player, id: UUID | None, name: str, phrases: list[PackPhrase], language: str = DEFAULT
) -> Pack:
    """Saves a new pack. If the owner has used this `id` before, gives that pack unchanged."""
    _lock_owner(owner)
    pack_id = uuid5(owner.pk, str(id or uuid4()))
    if added := owner.packs.filter(id=pack_id).first():
        return added
    if owner.packs.count() >= settings.PACKS_PER_PLAYER:
        detail = counted(
            "You can keep {count} pack. Delete it to make room.",
            "You can keep {count} packs. Delete one to make room.",
            count=settings.PACKS_PER_PLAYER,
        )
        raise Problem(409, "too_many_packs", detail)
    return owner.packs.create(id=pack_id, **_contents(name, phrases, language))


@transaction.atomic
def replace(
    *,
    owner: Player,
    id: UUID,
    name: str,
    phrases: list[PackPhrase],
    language: str,
    version: int | None,
) -> Pack:
    """`version` is the one that was edited. A retry of a save that worked changes nothing."""
    _lock_owner(owner)
    pack, contents = owned(id, owner.pk), _contents(name, phrases, language)
    if any(getattr(pack, field) != value for field, value in contents.items()):
        check_version(pack, version)
        contents["version"] = pack.version + 1
    for field, value in contents.items():
        setattr(pack, field, value)
    pack.save(update_fields=[*contents, "saved_at"])
    return pack


def check_version(pack: Pack, version: int | None) -> None:
    if version not in (None, pack.version):
        raise Problem(409, "pack_changed", sentence("This pack has changed since you opened it."))


@transaction.atomic
def remove(*, owner: Player, id: UUID) -> None:
    _lock_owner(owner)
    owned(id, owner.pk).delete()


def _lock_owner(owner: Player) -> None:
    """Makes an owner's changes wait for each other.

    Otherwise two could pass the limit on packs together, or one could bring a deleted pack back.
    """
    Player.objects.select_for_update(no_key=True).filter(pk=owner.pk).first()


def _contents(name: str, phrases: list[PackPhrase], language: str) -> dict[str, object]:
    tidy = one_line(name, what="pack’s name", limit=settings.GUESS_LENGTH)
    if not tidy:
        raise Problem(400, "blank", sentence("Give the pack a name."))
    return {
        "name": tidy,
        "language": language,
        "phrases": msgspec.to_builtins(phrases),
        "size": len(phrases),
        "suits_bots": all(phrase.clues for phrase in phrases),
    }
