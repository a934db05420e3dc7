"""Stores a random game of each mode for test_archive.py: finished, half played, and exported.

    python3 manage.py shell -c "import tests.archive.add_games"

Run it after adding a mode, or a new version of a game's rules or of the export format. It writes
only the files that are missing, because the existing ones stand for games that hosts have stored.
"""

import gzip
from pathlib import Path
from uuid import uuid4

import msgspec

from games.history import export
from games.rules.registry import GAMES
from games.tables.storage import CODEC
from tests.archive.perspectives import replays_by_perspective
from tests.support.random_play import KITS, random_game
from tests.support.stored import NAMED, steps_of

FOLDER = Path(__file__).parent

for kit in KITS:
    endings = ([*random_game(kit, seed)][-1] for seed in range(1, 1000, 45))
    sitting = next(sitting for sitting in endings if sitting.table.status == "finished")
    table = uuid4()
    whole = steps_of(sitting, table)
    stem = f"{kit.name.replace(' ', '-')}-rules{GAMES[kit.game].version}"
    files = {f"{stem}.export{export.FORMAT_VERSION}.json.gz": export.write(table, whole, NAMED)}
    for stage, steps in {"finished": whole, "playing": whole[: len(whole) // 2]}.items():
        rows = [CODEC.row(step) for step in steps]
        kept = {"kit": kit.name, "rows": rows, "seen": replays_by_perspective(steps)}
        files[f"{stem}.{stage}.json.gz"] = msgspec.json.encode(kept)
    for name, content in files.items():
        if not (FOLDER / name).exists():
            (FOLDER / name).write_bytes(gzip.compress(content, mtime=0))
