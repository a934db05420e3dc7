import hashlib
from importlib.resources import files
from itertools import combinations, product

from games.rules.cake.board import Cell
from games.rules.cake.game import facts
from games.rules.cake.pieces import FURNITURE, SUSPECTS

FACTS = facts()
SPACES = {space.id: space for space in FACTS.spaces}


def reachable(start, without=()):
    found, edge = {start}, [start]
    while edge:
        new = set(SPACES[edge.pop()].links) - found - set(without)
        found |= new
        edge += new
    return found


def neighbours(one, other):
    return abs(one.x - other.x) + abs(one.y - other.y) == 1


def test_the_released_board_is_never_edited():
    plan = (files("games.rules.cake") / "boards/mansion-1.toml").read_text("utf-8")
    assert hashlib.sha256(plan.encode()).hexdigest()[:16] == "a706dae70d9f6c9d"


def test_the_grid_fits_a_phone_and_each_cell_holds_one_thing():
    assert (FACTS.columns, FACTS.rows) == (8, 9)
    things = [*FACTS.spaces, *FACTS.centre, *(room.furniture_at for room in FACTS.rooms)]
    assert sorted((thing.x, thing.y) for thing in things) == list(product(range(8), range(9)))


def test_links_run_both_ways_between_neighbours():
    for space in FACTS.spaces:
        for link in space.links:
            assert neighbours(space, SPACES[link])
            assert space.id in SPACES[link].links


def test_every_footprint_can_be_walked_to():
    assert reachable("a1") == set(SPACES)


def test_one_pawn_cannot_shut_a_room_off_but_two_can():
    yellow = {space.id for space in FACTS.spaces if space.colour == "yellow"}

    def shuts_off(*pawns):
        start, *others = yellow.difference(pawns)
        return not reachable(start, pawns).issuperset(others)

    assert not any(shuts_off(space) for space in SPACES)
    assert any(shuts_off(*pair) for pair in combinations(SPACES, 2))


def test_each_piece_of_furniture_has_a_room_and_a_yellow_footprint_beside_it():
    assert sorted(room.furniture for room in FACTS.rooms) == sorted(FURNITURE)
    for room in FACTS.rooms:
        (footprint,) = (space for space in FACTS.spaces if space.furniture == room.furniture)
        assert footprint.area == room.id
        assert room.holds(room.furniture_at)
        assert neighbours(footprint, room.furniture_at)
    assert all((space.colour == "yellow") == bool(space.furniture) for space in FACTS.spaces)


def test_white_footprints_lie_in_the_halls():
    areas = {space.area for space in FACTS.spaces if space.colour == "white"}
    assert areas == {hall.id for hall in FACTS.halls}


def test_rooms_and_halls_do_not_overlap_and_have_no_wall_inside():
    for x, y in product(range(FACTS.columns), range(FACTS.rows)):
        assert sum(area.holds(Cell(x, y)) for area in (*FACTS.rooms, *FACTS.halls)) <= 1
    for one, other in combinations(FACTS.spaces, 2):
        if one.area and one.area == other.area and neighbours(one, other):
            assert other.id in one.links


def test_each_suspect_has_a_black_start_space_of_their_own():
    assert tuple(FACTS.starts) == SUSPECTS
    assert len(set(FACTS.starts.values())) == 6
    assert {SPACES[start].colour for start in FACTS.starts.values()} == {"black"}


def test_every_piece_has_a_name_of_its_own():
    kinds = (FACTS.suspects, FACTS.furniture, FACTS.times, FACTS.drinks)
    assert [len(kind) for kind in kinds] == [6, 6, 5, 5]
    pieces = [piece for kind in kinds for piece in kind]
    assert len({piece.id for piece in pieces}) == len({piece.name for piece in pieces}) == 22
