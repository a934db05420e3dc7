import pytest

from config.setup import ui_build
from config.setup.console import SetupError


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "frontend" / "src").mkdir(parents=True)
    (tmp_path / "frontend" / "package-lock.json").write_text("{}")
    (tmp_path / "frontend" / "src" / "main.ts").write_text("fine")
    (tmp_path / "config" / "ui").mkdir(parents=True)
    return tmp_path


@pytest.fixture
def build(checkout, monkeypatch):
    """Build with a stand-in for npm, and give what it was asked to do."""

    def build():
        asked = []

        def npm(source, verb, *_, quiet):
            asked.append(verb)
            if verb == "run":
                (checkout / "config" / "ui" / "index.html").touch()
                return (source / "src" / "main.ts").read_text() == "broken"
            return 0

        monkeypatch.setattr(ui_build, "npm", npm)
        ui_build.build(checkout)
        return asked

    return build


def test_only_what_is_missing_or_stale_is_done_again(checkout, build):
    assert build() == ["ci", "run"]
    (checkout / "frontend" / "src" / "main.ts").touch()
    assert build() == []
    (checkout / "frontend" / "src" / "main.ts").write_text("changed")
    assert build() == ["run"]
    (checkout / "config" / "ui" / "index.html").unlink()
    assert build() == ["run"]
    (checkout / "frontend" / "package-lock.json").write_text("{ }")
    assert build() == ["ci", "run"]


def test_a_failed_build_is_never_taken_for_a_fresh_one(checkout, build):
    build()
    (checkout / "frontend" / "src" / "main.ts").write_text("broken")
    with pytest.raises(SetupError, match="did not build"):
        build()
    (checkout / "frontend" / "src" / "main.ts").write_text("fine")
    assert build() == ["run"]
