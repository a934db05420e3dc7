import shutil
import subprocess

import pytest

from tests.support.servers import CHECKOUT


def run(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, text=True)


def project_files(checkout):
    listed = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=checkout).split("\0")
    return [name for name in listed if (checkout / name).is_file()]


@pytest.fixture
def clone(tmp_path):
    """The project as it stands, committed or not, in a repository of its own."""
    clone = tmp_path / "my games"
    for name in project_files(CHECKOUT):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, clone / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    run("git", "init", "--quiet", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", *author, "commit", "--quiet", "--no-gpg-sign", "--message=Copy", cwd=clone)
    return clone
