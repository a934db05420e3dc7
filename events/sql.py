"""The SQL statements that read and append to the log."""

CHANNEL = "crumbtable_steps"
SIGNALS = "crumbtable_signals"

# A step gets its position when it is inserted, but becomes visible only when it is committed. The
# advisory lock makes those two orders the same, so a reader that has seen one position cannot later
# find a new step below it. The insert must select from `log_lock`, or Postgres would skip that
# clause and never take the lock. The same clause turns on synchronous_commit if it is off, because
# an acknowledged step must be on disk. Texts are joined to their steps by stream, so a batch may
# hold at most one step of each stream.
APPEND = f"""
WITH log_lock AS MATERIALIZED (
    SELECT pg_advisory_xact_lock(hashtext('{CHANNEL}')),
        CASE WHEN current_setting('synchronous_commit') = 'off'
        THEN set_config('synchronous_commit', 'on', true) END
), batch AS (
    SELECT * FROM json_to_recordset(%s::json) AS batch (
        stream text, version int, actor text, command_id uuid, at timestamptz,
        events jsonb, texts json
    )
), stored AS (
    INSERT INTO events_step (stream, version, actor, command_id, at, events)
    SELECT stream, version, actor, command_id, at, events FROM log_lock, batch
    ON CONFLICT DO NOTHING
    RETURNING position, stream, version
), texts AS (
    INSERT INTO events_text (position, slot, author, body, shared)
    SELECT position, slot, author, body, shared
    FROM stored JOIN batch USING (stream),
        json_to_recordset(texts) AS text (slot int, author text, body text, shared bigint)
)
SELECT array_agg(stream), pg_notify('{CHANNEL}', string_agg(stream || ' ' || version, ' '))
FROM stored
"""

# A step that is rolled back at once, to learn whether a real one could be stored.
TRIAL_WRITE = """
BEGIN;
INSERT INTO events_step (stream, version, actor, command_id, at, events)
VALUES ('trial:' || gen_random_uuid(), 1, '', gen_random_uuid(), now(), '[]');
ROLLBACK
"""

# A shared text is given as its id. See `events.shared_texts`.
_STEPS = """
SELECT position, stream, version, actor, command_id, at, events::text, (
    SELECT json_object_agg(slot, coalesce(to_json(shared), to_json(body))) FROM events_text
    WHERE position = step.position AND NOT hidden
) FROM events_step AS step
"""

READ_LABELS = """
SELECT position, stream, version, actor, command_id, at, events::text, (
    SELECT json_object_agg(slot, position || '.' || slot) FROM events_text
    WHERE position = step.position
) FROM events_step AS step WHERE stream = %s ORDER BY version
"""

READ_AT = _STEPS + "WHERE position = ANY(%s) ORDER BY position"

READ_STREAM = _STEPS + "WHERE stream = %s AND version > %s ORDER BY version LIMIT %s"

# Postgres expects a stream to be short. Without the upper bound, it might sort all the rest of a
# long one for each page. The bound is a stored version, so that a gap cannot end the stream early.
READ_PAGE = (
    _STEPS
    + """WHERE stream = %(stream)s AND version > %(after)s AND version <= (
        SELECT coalesce(min(version), 2147483647) FROM events_step
        WHERE stream = %(stream)s AND version >= %(after)s::bigint + %(limit)s
    ) ORDER BY version LIMIT %(limit)s"""
)

READ_EVENTS = """
SELECT coalesce(string_agg(events::text, E'\\n' ORDER BY version), '') FROM events_step
WHERE stream = %s AND version <= %s
"""

FIND = _STEPS + "WHERE stream = %s AND actor = %s AND command_id = %s"

READ_MATCHING = (
    _STEPS
    + """WHERE position > %s AND position <= %s AND events @? %s::jsonpath
    ORDER BY position LIMIT %s"""
)

READ_TEXTS = """
SELECT asked.position, asked.event, body
FROM unnest(%s::bigint[], %s::int[]) AS asked (position, event)
JOIN events_step AS step USING (position)
JOIN events_text AS stored ON stored.position = asked.position
    AND slot = (events -> asked.event -> %s::text ->> 'text')::int
WHERE NOT hidden AND shared IS NULL
"""

READ_SHARED_TEXT = "SELECT id, body FROM events_shared_text WHERE id = %s"

LOCK = f"SELECT pg_advisory_xact_lock(hashtext('{CHANNEL}'))"

LAST_POSITION = "SELECT coalesce(max(position), 0) FROM events_step"

LAST_VERSIONS = """
SELECT asked, (SELECT coalesce(max(version), 0) FROM events_step WHERE stream = asked)
FROM unnest(%s::text[]) AS asked
"""

STILL_SINCE = """
SELECT asked FROM unnest(%s::text[]) AS asked
WHERE (SELECT at FROM events_step WHERE stream = asked ORDER BY version DESC LIMIT 1) < %s
"""

SIGNAL = f"SELECT pg_notify('{SIGNALS}', %s)"
