"""Takes a spectator's prediction, on the event loop and without looking at any secret."""

from typing import Any
from uuid import UUID, uuid4

import msgspec
from django.conf import settings
from django.utils import timezone
from msgspec import Struct

from events.live import LiveLog
from events.lookups import Lookup
from games.rules.contract import Question
from games.rules.refusal import Refusal
from games.rules.table.seating import BARRED
from games.rules.table.state import Table
from games.rules.text import typed
from games.scheduling.pacer import Pacer
from games.sentences import sentence
from games.tables.storage import stream_of
from games.web.bodies import malformed

Answers = dict[str, dict[str, Any]]
"""The fields of an answer, by the id of its question."""

_SENT_BEFORE = """
    SELECT FROM tables_prediction AS old
    WHERE old.table = asked.table AND old.player = asked.player AND old.command_id = asked.id
"""
_FIND = Lookup('"table" uuid, player uuid, id uuid', _SENT_BEFORE)
# A prediction counts from the moment that it arrived. The version that the table then had comes
# from the log, so that a room which is behind takes no guess from someone who has seen the answer.
_STORE = Lookup.of_statement(f"""
    WITH asked AS (
        SELECT * FROM json_to_recordset(%s::json)
        AS asked (
            place int, "table" uuid, stream text, player uuid, id uuid, answers jsonb,
            version int, at timestamptz
        )
    ), stored AS (
        INSERT INTO tables_prediction ("table", player, question, command_id, answer, version)
        SELECT "table", player, key, id, value, (
            SELECT coalesce(max(version), asked.version) FROM events_step
            WHERE stream = asked.stream AND version > asked.version AND at <= asked.at
        )
        FROM asked, jsonb_each(answers) WHERE NOT EXISTS ({_SENT_BEFORE})
        ORDER BY "table", player, key
        ON CONFLICT DO NOTHING RETURNING "table", player, command_id
    )
    SELECT place FROM asked
    WHERE ("table", player, id) IN (SELECT * FROM stored) OR EXISTS ({_SENT_BEFORE})
""")

_pacer = Pacer(at_a_time=10, seconds=0.025)


class Header(Struct, frozen=True):
    id: UUID = msgspec.field(default_factory=uuid4)
    question: str | None = None
    """The question that is meant, so that a late answer is not taken for one to the next."""


_HEADER = ("type", "window", *Header.__struct_fields__)


async def predict(
    log: LiveLog, id: UUID, table: Table, player: str, message: dict[str, Any]
) -> UUID:
    """Gives the prediction's id once it is stored, however often it is sent."""
    arrival = {"stream": stream_of(id), "version": table.version, "at": timezone.now()}
    await _pacer.wait()
    try:
        header = msgspec.convert(message, Header)
        own = {name: value for name, value in message.items() if name not in _HEADER}
        fields = msgspec.structs.asdict(msgspec.convert(own, table.game.prediction))
    except msgspec.ValidationError as error:
        raise malformed(error) from None
    key = {"table": id, "player": player, "id": header.id}
    try:
        answers = _answers(table, player, fields, header.question)
        if await log.look_up(_STORE, **key, **arrival, answers=answers) is None:
            raise Refusal("predicted_already", sentence("You have answered that already."))
    except Refusal:
        if await log.look_up(_FIND, **key) is None:
            raise
    return header.id


def _answers(table: Table, player: str, fields: dict[str, Any], meant: str | None) -> Answers:
    if player in table.barred:
        raise BARRED.refusal()
    if table.seats_of(player):
        raise Refusal("seated", sentence("Only spectators can make predictions."))
    if not (questions := [each for each in table.questions if meant in (None, each.id)]):
        raise Refusal("not_now", sentence("There is nothing to predict just now."))
    given = {name for name, value in fields.items() if value is not None}
    answered = [each for each in questions if given.intersection(each.options or ["text"])]
    if not answered:
        raise Refusal("malformed", sentence("A prediction needs an answer."))
    return {each.id: _answer(each, player, fields) for each in answered}


def _answer(question: Question, player: str, fields: dict[str, Any]) -> dict[str, Any]:
    if not question.options:
        guess = typed(fields["text"], author=player, what="guess", limit=settings.GUESS_LENGTH)
        return {"text": guess.value}
    for field, values in question.options.items():
        if fields[field] not in values:
            choices = ", ".join(map(str, values))
            detail = sentence("“{field}” must be one of: {choices}.", field=field, choices=choices)
            raise Refusal("bad_choice", detail)
    return {field: fields[field] for field in question.options}
