"""Plays seeded random games of any kind, in which people also leave, return and run out of time."""

from importlib import import_module
from pathlib import Path
from random import Random

import msgspec

from games.rules.table.actions import actions
from games.rules.table.commands import COMMANDS, AddBot, Join
from games.rules.table.roles import role_of
from tests.support.sitting import Sitting

KITS = [
    kit
    for file in sorted(Path(__file__).parents[1].glob("games/rules/*/kit.py"))
    for kit in import_module(f"tests.games.rules.{file.parent.name}.kit").KITS
]
TABLE_COMMANDS = {command.__struct_config__.tag for command in COMMANDS}
MOST_STEPS = 5000


def random_game(kit, seed):
    """Plays one game to its end, and yields the same `Sitting` after each step."""
    rng = Random(f"{kit.name} {seed}")
    sitting = Sitting(
        kit.game,
        1,
        seed=seed,
        visibility=rng.choice(["public", "private"]),
        **{"timer_seconds": rng.choice([None, 60])} | kit.options,
    )
    seats = sitting.table.rules.seats
    for number in range(1, seats[seed % len(seats)]):
        if rng.random() < 0.2:
            sitting.do(0, AddBot())
        else:
            sitting.do(number, Join())
    yield sitting.start()
    while not sitting.table.ended:
        assert len(sitting.steps) < MOST_STEPS, "the game does not end"
        sitting.wait(3)
        if sitting.table.deadline and rng.random() < 0.04:
            sitting.run_out_the_clock()
        elif move := random_move(kit, sitting, rng):
            sitting.do(*move)
        else:
            continue
        yield sitting


def random_move(kit, sitting, rng):
    offers = list(offered(sitting))
    moves = [action for *_, action in offers if action.type not in TABLE_COMMANDS]
    assert moves or sitting.table.pause, "nobody can move"
    actor, seat, action = rng.choice(offers)
    if action.type in TABLE_COMMANDS:
        last_one = action.type == "leave" and len(sitting.table.play.company.humans) == 1
        if last_one or (action.type != "resume" and rng.random() > 0.03):
            return None
    values = {field: rng.choice(choices) for field, choices in action.options.items()}
    command = filled(kit, sitting, seat, action, values, rng)
    return command and (actor, command)


def offered(sitting):
    """Yields (actor, seat, action) for every action that anyone at the table is offered."""
    table = sitting.table
    people = {sitter.player for sitter in table.sitters} - {None}
    for actor in sorted({*people, *map(sitting.actor_at, range(len(table.sitters)))}):
        role = role_of(table, actor)
        yield from ((actor, role.seat, action) for action in actions(table, role))


def filled(kit, sitting, seat, action, values, rng):
    """Builds an action's command, or returns None if the kit skips the action."""
    free = {} if action.type in TABLE_COMMANDS else kit.fill(sitting, seat, action, rng)
    if free is None:
        return None
    shapes = (*COMMANDS, *sitting.table.game.commands)
    shape = next(shape for shape in shapes if shape.__struct_config__.tag == action.type)
    return msgspec.convert(values | free, shape)
