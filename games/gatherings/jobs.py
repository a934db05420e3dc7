"""The job that brings a gathering's tables into line with it, and tells it how they ended.

It looks at how things stand, and not at what has changed. So it may run twice, run beside another
of its kind, or be cut short, and the next run finishes the work.
"""

from collections.abc import Iterator
from contextlib import suppress
from uuid import UUID, uuid5

from events import log
from events.step import DamagedStep
from games.gatherings import opening, storage
from games.gatherings.access import GONE
from games.gatherings.submitting import site_command
from games.history.analysis.registry import ANALYSES
from games.jobs.queues import GATHERINGS
from games.jobs.tasks import task
from games.rules.gathering import commands as c
from games.rules.gathering.events import Seating, TableScored
from games.rules.gathering.standings import never_came, points_at
from games.rules.gathering.state import Gathering, Round
from games.rules.refusal import Refusal
from games.rules.table import commands as table_commands
from games.rules.table.roles import SITE
from games.rules.table.state import Table
from games.tables import storage as table_storage
from games.tables.live import from_threads
from games.tables.models import GatheringAdmission
from games.tables.timeline import moments


@task("sync_gathering", GATHERINGS)
def sync_gathering(*, gathering: str) -> None:
    id, synced = UUID(gathering), 0
    _follow_accounts(id)
    while (now := storage.load(id)).version != synced:
        synced = now.version
        for played in now.rounds:
            if not played.seated:
                opening.open_tables(id, now, played)
                site_command(id, c.NoteSeated(played.number))
            elif scored := tuple(_sync_tables(now, played)):
                site_command(id, c.NoteScores(scored))


def _follow_accounts(id: UUID) -> None:
    """Takes out those who have been erased, and moves a guest who logged in to their account."""
    for admission in GatheringAdmission.objects.filter(GONE, gathering=id).select_related("player"):
        player, account = str(admission.player_id), admission.player.account_id
        site_command(
            id, c.ReplaceMember(player, str(account)) if account else c.ForgetMember(player)
        )
        admission.delete()


def _sync_tables(gathering: Gathering, played: Round) -> Iterator[TableScored]:
    """Yields the score of each table that has ended."""
    for seating in played.unscored:
        try:
            table = _sync_table(gathering, played, seating)
            if table.ended:
                yield _score(played, UUID(seating.table), table)
        except DamagedStep:
            if played.ended:
                yield TableScored(played.number, seating.table, {})


def _sync_table(gathering: Gathering, played: Round, seating: Seating) -> Table:
    id, tried = UUID(seating.table), set()
    while not (table := from_threads.state_of(id)).ended:
        due = (each for each in _due(gathering, played, seating, table) if each not in tried)
        if (order := next(due, None)) is None:
            break
        tried.add(order)
        actor, command = order
        # Another job may have sent the same command, under the same id.
        with suppress(Refusal):
            from_threads.site_command(id, command, uuid5(id, f"{table.version} {command}"), actor)
    return table


def _due(
    gathering: Gathering, played: Round, seating: Seating, table: Table
) -> Iterator[tuple[str, table_commands.SiteCommand]]:
    """The commands that the table needs, each with its actor."""
    for old in sorted(table.people & gathering.replaced.keys()):
        yield SITE, table_commands.ReplacePlayer(old, gathering.replaced[old])
    for sitter in table.sitters:
        if not sitter.bot and sitter.player in gathering.left | gathering.removed:
            reason = "left" if sitter.player in gathering.left else "kicked"
            yield SITE, table_commands.Unseat(str(sitter.player), reason)
    if played.ended:
        yield SITE, table_commands.Abandon("round_ended")
    if gathering.paused != bool(table.pause):
        yield SITE, table_commands.SetPaused(gathering.paused)
    for seat, (player, sitter) in enumerate(zip(seating.seats, table.sitters, strict=True)):
        if player and sitter.bot and player in gathering.members and not table.seats_of(player):
            yield player, table_commands.TakeOver(seat, sitter.turnovers)


def _score(played: Round, id: UUID, table: Table) -> TableScored:
    steps = log.read(table_storage.CODEC, table_storage.stream_of(id))
    timeline = list(moments(steps))
    made = [(step.actor, step.at, each.after) for step, each in zip(steps, timeline, strict=True)]
    phrases = ANALYSES[table.game.id].phrases(timeline) if table.pack else ()
    return TableScored(played.number, str(id), points_at(table, never_came(made)), (*phrases,))
