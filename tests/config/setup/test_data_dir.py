from concurrent.futures import ThreadPoolExecutor

import pytest

from config.setup.data_dir import data_dir, secret_key
from tests.support.servers import CHECKOUT


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, data_folder):
    monkeypatch.setenv("CRUMBTABLE_DATA_DIR", str(data_folder))
    monkeypatch.delenv("CRUMBTABLE_SECRET_KEY", raising=False)


def test_the_secret_key_is_drawn_once_and_kept_private(data_folder):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(lambda _: secret_key(), range(8)))
    assert len(key) >= 50
    assert (data_folder / "secret-key").stat().st_mode & 0o777 == 0o600


def test_a_key_from_the_environment_needs_no_folder(monkeypatch, data_folder):
    monkeypatch.setenv("CRUMBTABLE_SECRET_KEY", "chosen")
    assert secret_key() == "chosen"
    assert not data_folder.exists()


@pytest.mark.parametrize("root", [True, False])
def test_by_default_data_lives_apart_from_the_code(monkeypatch, root):
    monkeypatch.delenv("CRUMBTABLE_DATA_DIR")
    monkeypatch.setattr("config.setup.data_dir.is_root", lambda: root)
    monkeypatch.setattr("config.setup.data_dir.make_passable", lambda folder: None)
    assert data_dir().name == "crumbtable"
    assert not data_dir().is_relative_to(CHECKOUT)
    assert data_dir().is_relative_to("/var/lib") == root
