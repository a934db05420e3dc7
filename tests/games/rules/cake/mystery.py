"""A game whose deal, dice and pawns a test can arrange."""

from msgspec.structs import replace

from games.rules.cake import events as e
from games.rules.cake.commands import Accuse, EndTurn, Look
from games.rules.cake.pieces import FURNITURE
from games.rules.table.state import evolve
from tests.support.sitting import Sitting

BASES = {
    "mustard": "crumbs",
    "scarlet": "blank",
    "green": "one_oclock",
    "peacock": "two_oclock",
    "plum": "three_oclock",
    "white": "four_oclock",
    "desk": "blank",
    "chair": "blank",
    "piano": "lemonade",
    "planter": "cola",
    "dining_table": "apple_juice",
    "pool_table": "chocolate_milk",
}
RIGHT = Accuse("mustard", "five_oclock", "water")
WRONG = Accuse("plum", "five_oclock", "cola")


class Mystery(Sitting):
    """A started game with the deal in BASES, in which seat 0 is about to roll."""

    def __init__(self, players=3, **options):
        super().__init__("cake", players, **options)
        self.start()
        deal = e.BasesDealt(RIGHT.time, RIGHT.drink, BASES)
        self.steps[-1] = [deal if isinstance(ev, e.BasesDealt) else ev for ev in self.steps[-1]]
        self.table = evolve(self.table, deal)

    @property
    def turn(self):
        return self.truth.turn

    def place(self, **pawns):
        play = self.table.play
        self.table = replace(self.table, play=replace(play, pawns={**play.pawns, **pawns}))
        return self

    def rolls(self, face):
        self.record([e.DieRolled(self.turn, face)])
        return self

    def looks(self, token):
        self.rolls("yellow" if token in FURNITURE else "white").do(self.turn, Look(token))
        return self

    def has_seen(self, seat, *tokens):
        """Records that the seat looked under these tokens, as if on earlier turns."""
        turn = self.table.play.turn
        self.record([e.Looked(seat, token, BASES[token]) for token in tokens])
        self.table = replace(self.table, play=replace(self.table.play, turn=turn))
        return self

    def takes_a_turn(self, token="desk"):
        self.looks(token).do(self.turn, EndTurn())
        return self

    def stops(self):
        """Where each pawn may be moved to."""
        moves = [action.options for action in self.view(self.turn).actions if action.type == "move"]
        return {pawn: set(move["to"]) for move in moves for pawn in move["pawn"]}
