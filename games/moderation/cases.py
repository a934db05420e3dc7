"""Reports and appeals, from filing to their outcome."""

from typing import Literal
from uuid import UUID, uuid5

from events import log
from events.models import StoredStep
from events.projections import catch_up
from games.gatherings import access as gathering_access
from games.gatherings import storage as gathering_storage
from games.moderation import alerts, audit, erasure, sanctions
from games.moderation.audit import Act, NewNotice
from games.moderation.events import CODEC, Acted, Filed
from games.moderation.models import Case, Sanction
from games.moderation.projection import CASES
from games.packs import snapshots
from games.players import roles
from games.players.models import Player
from games.rules.text import Text
from games.scheduling import slow_work
from games.sentences import counted, sentence
from games.tables import storage
from games.tables.access import visits
from games.tables.access.text_filter import ANYONE
from games.tables.chat import messages
from games.tables.live.from_threads import state_of
from games.web.bodies import malformed
from games.web.problems import Problem

MOST_OPEN_REPORTS = 20

Decision = Literal["claim", "resolve", "dismiss"]


def report(
    act: Act,
    *,
    player_id: UUID,
    table: UUID | None,
    version: int | None,
    message: int | None,
    pack: UUID | None = None,
    gathering: UUID | None = None,
) -> None:
    reporter = act.by
    player = Player.objects.filter(pk=player_id).exclude(pk=reporter.pk).first()
    if player is None or not player.is_active:
        raise Problem(404, "not_found", sentence("There is no such other player."))
    catch_up(CASES)
    if Case.objects.filter(reporter=reporter.pk, status="open").count() >= MOST_OPEN_REPORTS:
        detail = counted(
            "You have {count} report waiting. The moderators will get to it.",
            "You have {count} reports waiting. The moderators will get to them.",
            count=MOST_OPEN_REPORTS,
        )
        raise Problem(429, "too_many_reports", detail, retry_after=3600)
    subject, evidence = str(player.pk), None
    if table:
        visits.admitted(table, reporter)
        version, evidence = _moment(table, reporter, subject, version, message)
    elif version or message:
        # Translators: The quoted words are the names of fields in the API, and stay in English.
        raise malformed(sentence("A “version” or a “message” needs its “table”."))
    name = Text(player.name, subject)
    copy, title = None, _gathering_name(gathering, reporter, subject) if gathering else None
    if pack and title:
        # Translators: The quoted words are the names of fields in the API, and stay in English.
        raise malformed(sentence("A report is about a “pack” or a “gathering”, and not both."))
    if pack:
        copy = slow_work.call(snapshots.for_report, pack, owner=player.pk, reporter=reporter.pk)
    filed = Filed(
        act.reason,
        subject,
        name,
        table,
        version,
        message,
        evidence,
        pack=copy,
        gathering_name=title,
    )
    with audit.recorded(act, filed, shared=[copy.body] if copy else []):
        alerts.queue("report", act.id, about=player)


def _gathering_name(id: UUID, reporter: Player, subject: str) -> Text | None:
    """The name of a gathering, if it is the reported player who organises it."""
    gathering_access.admitted(id, reporter)
    gathering = gathering_storage.load(id)
    return Text(gathering.name.value, subject) if gathering.organiser == subject else None


def _moment(
    table: UUID, reporter: Player, subject: str, version: int | None, message: int | None
) -> tuple[int, int | None]:
    """Finds what a report points at: the table's version, and the log position of any text."""
    state = state_of(table)
    if message:
        for step in log.read(messages.CODEC, messages.stream_of(table), message - 1, limit=1):
            if step.actor == subject and messages.may_read(state, str(reporter.pk), ANYONE, step):
                return step.events[0].table_version, step.position
        raise Problem(404, "not_found", sentence("That player sent no such message."))
    if version and version > state.version:
        raise Problem(404, "not_found", sentence("This table has no such step."))
    steps = StoredStep.objects.filter(stream=storage.stream_of(table), version=version or 0)
    return version or state.version, steps.values_list("position", flat=True).first()


def appeal(*, player: Player, sanction_id: UUID, reason: Text) -> UUID:
    id = uuid5(sanction_id, "appeal")
    theirs = player.sanctions.filter(pk=sanction_id)
    if not theirs.exists():
        raise Problem(404, "not_found", sentence("You have no such sanction."))
    with audit.recorded(
        Act(id, player, reason), Filed(reason, str(player.pk), sanction=sanction_id)
    ):
        if not theirs.filter(appealed=False, lifted=False).update(appealed=True):
            raise Problem(
                409,
                "appealed_already",
                sentence("A sanction can be appealed once, while it stands."),
            )
        alerts.queue("appeal", id, about=player)
    return id


def decide(act: Act, *, decision: Decision) -> None:
    """Claims, resolves or dismisses a case. Resolving an appeal lifts its sanction."""
    steps = log.read(CODEC, act.stream)
    filed, last = (steps[0].events[0], steps[-1].events[0]) if steps else (None, None)
    if not isinstance(filed, Filed) or (filed.player == str(act.by.pk) and not is_alone(act.by)):
        raise Problem(404, "not_found", sentence("There is no such report for you to handle."))
    if isinstance(last, Acted) and last.kind != "claim":
        raise Problem(409, "done_already", sentence("That has been closed already."))
    player = Player.objects.get(pk=filed.player)
    able = _deciders(player)
    if act.by not in able:
        raise audit.out_of_reach()
    sanction = Sanction.objects.get(pk=filed.sanction) if filed.sanction else None
    if sanction and sanction.moderator_id == act.by.pk and len(able) > 1:
        raise Problem(403, "own_sanction", sentence("An appeal goes to another moderator."))

    event = Acted(act.reason, decision, filed.player, filed.table)
    with audit.recorded(act, event, version=len(steps) + 1) as announced:
        if sanction and decision == "resolve" and not sanction.lifted:
            sanctions.lift(Act(uuid5(act.id, "lift"), act.by, act.reason), sanction=sanction)
        elif sanction and decision == "dismiss":
            announced.append(
                NewNotice(filed.player, "appeal_refused", act.reason, sanction=sanction.pk)
            )
        elif not sanction and decision != "claim":
            outcome = "report_upheld" if decision == "resolve" else "report_dismissed"
            announced.append(NewNotice(steps[0].actor, outcome, case=act.case))
    if not player.is_active:
        erasure.release_evidence([str(player.pk)])


def is_alone(moderator: Player) -> bool:
    """Whether the site has no other staff, who could close a report about this moderator."""
    return not roles.staff().exclude(pk=moderator.pk).exists()


def _deciders(player: Player) -> list[Player]:
    """Who may close a case about a player: the staff above them, or else any other staff. The
    last resort is the player, who is then all the staff that the site has.
    """
    others = list(roles.staff().exclude(pk=player.pk))
    return [each for each in others if audit.outranks(each, player)] or others or [player]
