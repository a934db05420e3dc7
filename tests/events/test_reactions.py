from django.core.management import call_command

from events import log, reactions
from games.tables.site_events import CODEC, STREAM, PlayerChanged


def test_a_reaction_skips_history_sees_each_later_step_once_and_is_not_rebuilt(
    database, monkeypatch
):
    def happen(name):
        log.append_next(CODEC, STREAM, "site", [PlayerChanged(name)])

    seen = []
    monkeypatch.setattr(reactions, "REACTIONS", {})
    happen("before the upgrade")
    reactions.register("test", CODEC, [PlayerChanged], seen.extend)
    call_command("migrate", verbosity=0)
    happen("after it")
    call_command("migrate", verbosity=0)
    for _ in range(2):
        reactions.catch_up()
        call_command("rebuild")
    assert [step.events[0].player for step in seen] == ["after it"]
