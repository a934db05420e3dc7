"""Completes the OpenAPI schema with every struct that a route, a frame or a game names."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from games.gatherings.room import GatheringUpdate
from games.history.export import Export
from games.rules.contract import Prediction
from games.rules.gathering.commands import COMMANDS as GATHERING_COMMANDS
from games.rules.registry import GAMES
from games.rules.table.commands import COMMANDS
from games.rules.table.happenings import TableHappening
from games.tables.audience.feed import AudienceResults
from games.tables.chat.messages import Message
from games.tables.frames import FRAMES, Presence, Update
from games.tables.viewing import Viewing
from games.web.schema import REF, SHAPES, components

Schema = dict[str, Any]


def add_definitions(result: Schema, **hook_arguments: Any) -> Schema:
    games = GAMES.values()
    unions: dict[str, list[Any]] = {
        "Command": [*COMMANDS, *(command for game in games for command in game.commands)],
        "Happening": [TableHappening, *(told for game in games for told in game.happenings)],
        "Play": [view for game in games for view in game.views],
        "Options": [game.options for game in games],
        "Game": [type(game.facts()) for game in games],
        "Prediction": [game.prediction for game in games if game.prediction is not Prediction],
        "Frame": [*FRAMES, Message, AudienceResults, Viewing],
        "GatheringCommand": list(GATHERING_COMMANDS),
        "GatheringFrame": [GatheringUpdate, *(f for f in FRAMES if f not in (Update, Presence))],
    }
    _, definitions = components([*SHAPES, *chain(*unions.values())])

    id, optional_text = {"type": "string", "format": "uuid"}, {"type": ["string", "null"]}
    for command in (*unions["Command"], *unions["GatheringCommand"]):
        _extend(definitions[command.__name__], id=id)
    for command in unions["Command"]:
        definitions[command.__name__]["properties"]["window"] = optional_text
    for prediction in unions["Prediction"]:
        definitions[prediction.__name__]["properties"] |= {"id": id, "question": optional_text}
    for game in games:
        about = definitions[type(game.facts()).__name__]
        _extend(about, id={"enum": [game.id]}, name={"type": "string"}, options=_ref(game.options))
    # An export is also a request, in which the signature may be missing.
    sparse = {shape.__name__ for shape in (*unions["Happening"], Export)}
    for name, definition in definitions.items():
        # Responses have every field, even those with defaults. Requests are the structs that forbid
        # unknown fields, and they and the happenings may leave fields out.
        if name not in sparse and definition.get("additionalProperties", True):
            definition["required"] = list(definition["properties"])

    definitions |= {name: _any_of(shapes) for name, shapes in unions.items()}
    results = {"type": "array", "items": {"$ref": REF.format(name="Game")}}
    definitions["GameList"] = {"type": "object", "properties": {}, "required": []}
    _extend(definitions["GameList"], results=results, next={"type": "null"})
    result["components"]["schemas"] = dict(sorted(definitions.items()))
    return result


def _extend(definition: Schema, **required: Schema) -> None:
    definition["properties"] |= required
    definition["required"] += list(required)


def _ref(shape: type) -> Schema:
    return {"$ref": REF.format(name=shape.__name__)}


def _any_of(shapes: Iterable[type]) -> Schema:
    return {"anyOf": [_ref(shape) for shape in shapes]}
