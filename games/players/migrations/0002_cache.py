from django.db import migrations

# The table that Django's database cache expects. It holds only counts of recent attempts, which
# are not worth a synced write.
CACHE = """
CREATE UNLOGGED TABLE players_cache (
    cache_key varchar(255) PRIMARY KEY,
    value text NOT NULL,
    expires timestamptz NOT NULL
);
CREATE INDEX players_cache_expires ON players_cache (expires);
"""


class Migration(migrations.Migration):
    dependencies = [("players", "0001_initial")]
    operations = [migrations.RunSQL(CACHE, "DROP TABLE players_cache")]
