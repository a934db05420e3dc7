import re
import shutil
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from events.models import Checkpoint
from games.dashboard import backups, health
from games.dashboard.models import LastBackup


@pytest.fixture(autouse=True)
def site(database, tmp_path, monkeypatch):
    monkeypatch.setenv("CRUMBTABLE_DATA_DIR", str(tmp_path / "data"))


def test_it_gives_the_version_the_sizes_and_what_has_stalled(tmp_path, monkeypatch):
    Checkpoint.objects.create(name="records", error="KeyError()")
    monkeypatch.setattr(health, "LEAST_FREE_BYTES", 1)
    found = health.health()
    assert re.fullmatch(r"\d+\.\d+\.\d+", found.version)
    assert found.database_bytes > 10**6
    assert (found.disk.total_bytes, found.disk.low) == (shutil.disk_usage(tmp_path).total, False)
    assert found.stalled_projections == ["records"]
    monkeypatch.setattr(health, "LEAST_FREE_BYTES", found.disk.total_bytes + 1)
    assert health.health().disk.low


def test_a_data_folder_that_cannot_be_made_is_no_error(tmp_path):
    (tmp_path / "data").write_text("A file is in the way.")
    assert health.health().disk is None


def test_a_backup_is_due_unless_one_is_recent():
    assert (health.health().last_backup, health.health().backup_due) == (None, True)
    backups.record()
    LastBackup.objects.update(at=timezone.now() - timedelta(hours=27))
    assert health.health().backup_due
    backups.record()
    assert not health.health().backup_due


@pytest.mark.parametrize(
    "hindrance", ["DROP TABLE dashboard_lastbackup", "SET default_transaction_read_only = on"]
)
def test_a_database_that_cannot_note_a_backup_is_left_alone(hindrance):
    with connection.cursor() as cursor:
        cursor.execute(hindrance)
    backups.record()
    assert not Checkpoint.objects.exists(), "the connection still works"
