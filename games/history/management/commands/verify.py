import re
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.history import export
from games.history.findings import findings, signer_of
from games.history.signatures import Signature, fingerprint
from games.history.verify import verify


class Command(BaseCommand):
    help = "Checks an exported game's moves, seed and signature. It needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--key",
            help="fail unless the file is signed with this public key, or the key with this "
            "fingerprint; a site shows its own at /replay",
        )

    def handle(self, *, file: Path, key: str | None, **options: Any) -> None:
        expected = None if key is None else _as_fingerprint(key)
        try:
            with file.open("rb") as stream:
                content = stream.read(export.MOST_BYTES + 1)
            exported = export.read(content)
            table = verify(exported)
            export.check_signature(exported, content)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except export.BadFile as error:
            raise CommandError(error) from None
        signature = exported.signature
        if expected:
            _require(expected, signature)
        self.stdout.write(f"All {table.version} steps of this game of {table.game.name} are sound.")
        if exported.seed_hash:
            self.stdout.write(
                f"Its seal, which the table showed from the start: {exported.seed_hash}"
            )
        for finding in findings(signature, expected=bool(expected)):
            self.stdout.write(finding)
        if not expected and signer_of(signature) == "another_key":
            self.stdout.write("To check those too, add --key with the fingerprint from that site.")


def _as_fingerprint(key: str) -> str:
    digits = re.sub(r"[\s:-]", "", key)
    if re.fullmatch("[0-9a-fA-F]{64}", digits):
        return fingerprint(digits)
    if re.fullmatch("[0-9a-fA-F]{32}", digits):
        return bytes.fromhex(digits).hex("-", 2)
    raise CommandError(
        "--key takes a fingerprint of 32 hexadecimal digits, or a public key of 64. "
        "A site shows its fingerprint at /replay."
    )


def _require(expected: str, signature: Signature | None) -> None:
    if signature is None:
        raise CommandError("This file is not signed, so it cannot be checked with that key.")
    if (found := fingerprint(signature.key)) != expected:
        raise CommandError(f"This file is signed with another key, {found}.")
