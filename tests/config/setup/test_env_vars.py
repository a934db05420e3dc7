import pytest

from config.setup.console import SetupError
from config.setup.env_vars import address, limit
from tests.support.servers import Server


@pytest.mark.parametrize("typed", ["0", "-3", "ten", "1.5", "16 KB"])
def test_a_limit_that_is_no_positive_number_is_named(monkeypatch, typed):
    monkeypatch.setenv("SOME_LIMIT", typed)
    with pytest.raises(SetupError, match="SOME_LIMIT must be a whole number"):
        limit("SOME_LIMIT", 20)


@pytest.mark.parametrize("typed", ["https://Games.Example/", " https://games.example:443"])
def test_an_address_is_read_as_a_browser_would_name_it(monkeypatch, typed):
    monkeypatch.setenv("SOME_URL", typed)
    assert address("SOME_URL") == "https://games.example"


def test_a_bad_setting_stops_a_command_with_one_line(database):
    site = Server(database, CRUMBTABLE_URL="games.example")
    done = site.run("token", "Bun", check=False)
    assert done.returncode == 1
    assert done.stderr.startswith("CRUMBTABLE_URL must be like https://")
    assert done.stderr.count("\n") == 1
