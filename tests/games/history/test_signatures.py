import hashlib
import json
import subprocess
from io import StringIO
from uuid import uuid4

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from django.core.management import CommandError, call_command
from django.test import override_settings

from config.cli.test import environment_without_site
from games.history import export, signatures
from games.players.display_names import Person
from games.rules.table import commands as c
from games.rules.table.roles import SITE
from games.tables.access.text_filter import TextFilter
from tests.support.clients import Client, sign_up
from tests.support.servers import CRUMBTABLE
from tests.support.sitting import Sitting, player
from tests.support.stored import played, steps_of

CHANGED = "This file has been changed: its signature does not match."
WHOLE, MOVES_ONLY = "names, words and times are as the site", "Not checked: the names, words"


@pytest.fixture
def file():
    """A short game that has typed text, names outside ASCII, and a whole number as a float."""
    sitting = Sitting("cake", 2, timer_seconds=60)
    sitting.do(0, c.AddLocalSeat("Kit"))
    sitting.start().do(0, c.Pause())
    sitting.do(SITE, c.Abandon("stopped"))
    people = {player(0): Person('Zoë "🍰"', False), player(1): Person("Ήβη\u2028", False)}
    return json.loads(export.write(uuid4(), steps_of(sitting), TextFilter(people)))


@pytest.fixture
def verify(tmp_path):
    def run(file, *arguments):
        path, printed = tmp_path / "game.json", StringIO()
        path.write_bytes(file if isinstance(file, bytes) else json.dumps(file).encode())
        call_command("verify", path, *arguments, stdout=printed)
        return printed.getvalue()

    return run


def swap_names(file):
    file["names"] = dict(zip(file["names"], reversed(file["names"].values()), strict=True))


def without_signature(file):
    return {name: value for name, value in file.items() if name != "signature"}


def signed_elsewhere(file):
    with override_settings(SECRET_KEY="another site's secret"):
        return signatures.signed(file)


def test_this_sites_file_is_checked_whole(file, verify):
    said = verify(file)
    assert said.startswith(
        f"All {len(file['steps'])} steps of this game of The Missing Cake are sound."
    )
    assert f"this site's key, {signatures.fingerprint(signatures.site_key())}." in said
    assert WHOLE in said


CHANGES = {
    "names": swap_names,
    "text": lambda file: next(s for s in file["steps"] if s["texts"]).update(texts=["Kat"]),
    "time": lambda file: file["steps"][0].update(at="2001-01-01T00:00:00Z"),
    "table": lambda file: file.update(table=str(uuid4())),
    "added": lambda file: file.update(winner="Kit"),
    "added to a step": lambda file: file["steps"][1].update(note=None),
    "added to the signature": lambda file: file["signature"].update(by="The referee"),
    "huge number": lambda file: file.update(score=10**30),
    "key": lambda file: file["signature"].update(key=signed_elsewhere({})["signature"]["key"]),
    "value": lambda file: file["signature"].update(value="00" * 64),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_that_the_rules_cannot_see_is_refused(file, verify, change):
    change(file)
    assert MOVES_ONLY in verify(without_signature(file))
    with pytest.raises(CommandError, match=CHANGED):
        verify(file)


def test_a_field_cannot_be_hidden_behind_another_of_its_name(file, verify):
    with pytest.raises(CommandError, match=CHANGED):
        verify(b'{"names": {},' + json.dumps(file).encode()[1:])


def test_a_wrong_step_is_named_rather_than_the_signature(file, verify):
    file["steps"][4]["actor"] = player(9)
    with pytest.raises(CommandError, match=r"^Step 5 has a move"):
        verify(file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("escaped", [True, False])
def test_saving_a_file_again_keeps_its_signature(file, verify, encoding, escaped):
    text = json.dumps(file, indent=2, sort_keys=True, ensure_ascii=escaped)
    as_javascript_writes = text.replace('"seconds_left": 60.0', '"seconds_left": 60')
    assert as_javascript_writes != text
    assert WHOLE in verify(as_javascript_writes.replace("\n", "\r\n").encode(encoding))


def test_another_key_vouches_for_nothing_until_it_is_named(file, verify):
    swap_names(file)
    forged = signed_elsewhere(file)
    key = forged["signature"]["key"]
    fingerprint, said = signatures.fingerprint(key), verify(forged)
    assert f"not known here, {fingerprint}." in said
    assert MOVES_ONLY in said
    assert WHOLE not in said
    for spelling in (key, fingerprint, fingerprint.upper().replace("-", " ")):
        assert WHOLE in verify(forged, "--key", spelling)


def test_with_a_key_nothing_else_will_do(file, verify):
    theirs = signed_elsewhere(file)["signature"]["key"]
    for content, key, cause in [
        (file, theirs, "signed with another key"),
        (signed_elsewhere(file), signatures.site_key(), "signed with another key"),
        (without_signature(file), theirs, "not signed"),
        (file, theirs[:8], "--key takes"),
        (file, "", "--key takes"),
    ]:
        with pytest.raises(CommandError, match=cause):
            verify(content, "--key", key)


def test_the_key_and_the_signed_bytes_never_change():
    """Files that people have kept depend on both."""
    with override_settings(SECRET_KEY="a secret"):
        signature = signatures.signed({"b": [1.0, 0.5], "a": "é\n"})["signature"]
    key = "3fabd0a9bbe0906f08da79507a4aea1d2601db3722888a812300d1ee9e5f9991"
    assert signature["key"] == key
    message = f'{{"a":"é\\n","b":[1,0.5],"signature":{{"algorithm":"ed25519","key":"{key}"}}}}'
    public = Ed25519PublicKey.from_public_bytes(bytes.fromhex(key))
    public.verify(bytes.fromhex(signature["value"]), message.encode())
    digest = hashlib.sha256(bytes.fromhex(key)).hexdigest()
    assert signatures.fingerprint(key).replace("-", "") == digest[:32]


def test_the_command_finds_the_sites_secret_but_never_makes_one(file, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(signed_elsewhere(file)))
    data = tmp_path / "data"
    data.mkdir()

    def run(**env):
        env = environment_without_site() | {"CRUMBTABLE_DATA_DIR": str(data)} | env
        return subprocess.check_output([*CRUMBTABLE, "verify", tmp_path / "game.json"], env=env)

    assert b"not known here" in run()
    assert b"this site's key" in run(CRUMBTABLE_SECRET_KEY="another site's secret")
    assert list(data.iterdir()) == []
    (data / "secret-key").write_text("another site's secret\n")
    assert b"this site's key" in run()


def test_a_site_publishes_its_key_and_says_who_signed_an_upload(server, verify):
    people, anyone = sign_up(server, 2), Client(server)
    file, published = (
        anyone.get(f"tables/{played(server, people)['id']}/export"),
        anyone.get("export-key"),
    )
    for name in ("key", "fingerprint"):
        assert WHOLE in verify(file, "--key", published[name])

    def opened(file):
        answer = anyone.post("replays", **file)
        return answer["signed_by"], answer["fingerprint"], WHOLE in " ".join(answer["findings"])

    assert opened(file) == ("this_site", published["fingerprint"], True)
    swap_names(file)
    refused = anyone.request("POST", "replays", json=file).json()
    assert (refused["code"], refused["detail"]) == ("bad_file", CHANGED)
    assert opened(without_signature(file)) == ("nobody", None, False)
    ours = signatures.fingerprint(signatures.site_key())
    assert opened(signatures.signed(file)) == ("another_key", ours, False)
