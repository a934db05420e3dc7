"""Signs exported games with the site's Ed25519 key. docs/history.md describes the method."""

import hashlib
import json
from typing import Annotated, Any, Literal

import rfc8785
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings
from msgspec import Meta, Struct

# Changing this would change every site's key.
PURPOSE = b"crumbtable export signing key"


class Signature(Struct, frozen=True):
    """`value` signs all the rest of the file. It and the public `key` are in hexadecimal."""

    algorithm: Literal["ed25519"]
    key: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    value: Annotated[str, Meta(pattern="^[0-9a-f]{128}$")]


def site_key() -> str:
    """This site's public key."""
    return _private_key().public_key().public_bytes_raw().hex()


def fingerprint(key: str) -> str:
    """The first 16 bytes of a public key's SHA-256, in groups that people can compare."""
    return hashlib.sha256(bytes.fromhex(key)).digest()[:16].hex("-", 2)


def signed(file: dict[str, Any]) -> dict[str, Any]:
    signature = {"algorithm": "ed25519", "key": site_key()}
    value = _private_key().sign(rfc8785.dumps(file | {"signature": signature}))
    return file | {"signature": signature | {"value": value.hex()}}


def matches(signature: Signature, text: str) -> bool:
    """Whether `text`, the JSON that holds this signature, is what the signature's key signed."""
    try:
        file = json.loads(text, object_pairs_hook=_without_repeats)
        del file["signature"]["value"]
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(signature.key))
        key.verify(bytes.fromhex(signature.value), rfc8785.dumps(file))
    except (InvalidSignature, ValueError, RecursionError):
        return False
    return True


def _private_key() -> Ed25519PrivateKey:
    seed = HKDF(SHA256(), length=32, salt=None, info=PURPOSE).derive(settings.SECRET_KEY.encode())
    return Ed25519PrivateKey.from_private_bytes(seed)


def _without_repeats(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    """Only the last of two fields with one name would be checked, but a person reads the first."""
    if len(unique := dict(fields)) < len(fields):
        raise ValueError("a field is repeated")
    return unique
