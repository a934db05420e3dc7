"""The contract suite again, at tables that deal from a pack."""

from dataclasses import replace

import pytest

from games.rules.table.events import PackChosen
from tests.games.rules import test_contract as contract
from tests.games.rules.breadcrumbs.kit import KITS
from tests.games.rules.breadcrumbs.party import pack_of
from tests.support import random_play
from tests.support.sitting import Sitting

# Solo passes its bots over. A team of bots could not start with such a pack.
PACKS = {"solo": pack_of(7), "team": pack_of(4, clues=("a hint",))}
PACK_KITS = [
    replace(kit, name=f"{kit.name} with a pack", options={**kit.options, "pack": PACKS[kit.name]})
    for kit in KITS
    if kit.name in PACKS
]


class SittingWithPack(Sitting):
    def __init__(self, *arguments, pack, **options):
        super().__init__(*arguments, **options)
        self.record([PackChosen(pack)])


@pytest.fixture(params=PACK_KITS, ids=lambda kit: kit.name)
def kit(request, monkeypatch):
    monkeypatch.setattr(random_play, "Sitting", SittingWithPack)
    monkeypatch.setattr(contract, "KITS", PACK_KITS)
    return request.param


@pytest.mark.parametrize(
    "promise",
    [
        contract.test_games_end_and_then_offer_only_a_rematch,
        contract.test_everything_offered_is_accepted,
        contract.test_whoever_the_game_waits_for_can_move,
        contract.test_erasing_all_text_changes_no_decision_and_no_result,
        contract.test_changing_only_what_a_viewer_may_not_know_changes_no_byte_sent_to_them,
    ],
)
def test_a_pack_breaks_no_promise(kit, promise):
    promise(kit)


def test_a_pack_and_its_cards_come_back_from_postgres(kit, db):
    contract.test_events_come_back_from_postgres_as_they_went_in(kit, db)
