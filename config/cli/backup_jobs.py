"""The job queue's part in a backup.

Procrastinate's migrations cannot run in the one transaction of a restore, because they use values
that they have just added to an enum. So a backup holds only the jobs, and they are restored into
procrastinate's current schema.
"""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from procrastinate.schema import SchemaManager

from games.jobs.queues import QUEUES

APP = "procrastinate"
TABLE = "procrastinate_jobs"
COLUMNS = [
    "id",
    "queue_name",
    "task_name",
    "priority",
    "lock",
    "queueing_lock",
    "args",
    "status",
    "scheduled_at",
    "attempts",
]

DROPS = """
SELECT format('DROP FUNCTION IF EXISTS %s', oid::regprocedure) FROM pg_proc
WHERE pronamespace = quote_ident(current_schema())::regnamespace AND proname ~ '^procrastinate_'
UNION ALL
SELECT format('DROP TYPE IF EXISTS %s CASCADE', oid::regtype) FROM pg_type
WHERE typnamespace = quote_ident(current_schema())::regnamespace AND typname ~ '^procrastinate_'
"""


def only_jobs(columns: dict[str, list[str]]) -> dict[str, list[str]]:
    """Leaves out the queue's record of its workers and of each job's attempts."""
    others = {table: names for table, names in columns.items() if not table.startswith(f"{APP}_")}
    return others | ({TABLE: COLUMNS} if TABLE in columns else {})


def drop_functions_and_types() -> None:
    with connection.cursor() as cursor:
        cursor.execute(DROPS)
        for [statement] in cursor.fetchall():
            cursor.execute(statement)


def create_tables() -> None:
    with connection.cursor() as cursor:
        cursor.execute(SchemaManager.get_schema())
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes(APP), fake=True)


def delete_stale() -> None:
    """Deletes the jobs that had ended, and those that would send something a second time."""
    with connection.cursor() as cursor:
        cursor.execute(
            f"DELETE FROM {TABLE} WHERE status NOT IN ('todo', 'doing') OR queue_name = ANY(%s)",
            [[queue.name for queue in QUEUES if not queue.restored]],
        )
