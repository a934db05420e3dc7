"""Records the site's outages, so that a slow clock can give back the time that they took."""

from datetime import datetime

from django.db import connection

from games.jobs.models import Outage

# Every process runs this each second. A gap of over four seconds between two notes is an outage.
NOTE = """
WITH last AS (
    SELECT at FROM jobs_uptime WHERE at < now() - interval '1.5 seconds' FOR UPDATE
), outage AS (
    INSERT INTO jobs_outage (began_at, ended_at)
    SELECT at, now() FROM last WHERE at < now() - interval '4 seconds'
)
INSERT INTO jobs_uptime (id, at)
SELECT true, now() WHERE EXISTS (SELECT FROM last) OR NOT EXISTS (SELECT FROM jobs_uptime)
ON CONFLICT (id) DO UPDATE SET at = excluded.at
"""


def outages_since(moment: datetime) -> list[Outage]:
    """Oldest first. They include one that has only just ended."""
    with connection.cursor() as cursor:
        cursor.execute(NOTE)
    return list(Outage.objects.filter(ended_at__gt=moment).order_by("ended_at"))
