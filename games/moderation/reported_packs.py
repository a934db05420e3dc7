"""A pack as it was when someone reported it, and taking down its link."""

from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from events import log
from events.models import SharedText, StoredText
from games.moderation import audit
from games.moderation.audit import Act, NewNotice
from games.moderation.events import CODEC, Acted, Filed, stream_of
from games.packs import sharing
from games.packs.models import Pack
from games.packs.phrases import PackPhrase
from games.rules.registry import PACK_RULES
from games.rules.text import Text
from games.sentences import sentence
from games.web.problems import Problem


class ReportedPack(Struct, frozen=True):
    """A pack as it was reported. It has no name or phrases once its owner's text is erased."""

    id: UUID
    name: str | None
    language: str
    phrases: list[PackPhrase]
    shareable: bool
    """The pack still exists, and no moderator has taken its link down."""


def of_case(case: UUID) -> ReportedPack:
    # An erased player's text is hidden while a report holds it, so it is found by its labels.
    steps = log.read_labelled(CODEC, stream_of(case))
    filed = steps[0].events[0]
    if not isinstance(filed, Filed) or not (pack := filed.pack):
        raise Problem(404, "not_found", sentence("There is no such pack."))
    stored = StoredText.objects.filter(position=steps[0].position)
    texts = {f"{text.position}.{text.slot}": text for text in stored}
    name, pointer = texts.get(pack.name.value or ""), texts.get(pack.body.value or "")
    body = (
        SharedText.objects.filter(pk=pointer.shared).first() if pointer and pointer.shared else None
    )
    rows = PACK_RULES.rows(replace(pack, body=Text(body.body if body else None)))
    return ReportedPack(
        id=UUID(pack.id),
        name=name.body if name else None,
        language=pack.language,
        phrases=[PackPhrase(text, [*aliases], [*clues]) for text, aliases, clues in rows],
        shareable=Pack.objects.filter(pk=pack.id, link_barred=False).exists(),
    )


def take_down(act: Act, *, pack: UUID) -> None:
    owner = Pack.objects.filter(pk=pack).values_list("owner", flat=True).first()
    if owner is None:
        raise Problem(404, "not_found", sentence("There is no such pack."))
    subject = str(audit.subject(act.by, owner).pk)
    with audit.recorded(act, Acted(act.reason, "unshare", subject, about=str(pack))) as announced:
        if not sharing.bar(pack):
            raise Problem(409, "done_already", sentence("That has just been done. Look again."))
        announced.append(NewNotice(subject, "unshare", act.reason, pack=pack))
