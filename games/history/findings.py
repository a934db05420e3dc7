"""Says what has and has not been checked in a file that passed, which depends on who signed it."""

from typing import Literal

from games.history.signatures import Signature, fingerprint, site_key
from games.sentences import Sentence, sentence

Signer = Literal["this_site", "another_key", "nobody"]


def signer_of(signature: Signature | None) -> Signer:
    if signature is None:
        return "nobody"
    return "this_site" if signature.key == site_key() else "another_key"


def findings(signature: Signature | None, *, expected: bool = False) -> list[Sentence]:
    """`expected` means that the reader named the signature's key as the one that they trust."""
    if signature is None:
        return [sentence("This file is not signed."), *_moves_only()]
    key = fingerprint(signature.key)
    if signer_of(signature) == "this_site":
        return [sentence("This file is signed with this site's key, {key}.", key=key), *_whole()]
    if expected:
        given = sentence("This file is signed with the key that you gave, {key}.", key=key)
        return [given, *_whole()]
    unknown = sentence(
        "This file is signed with a key that is not known here, {key}. Anyone can make a key and "
        "sign an altered file, so compare it with the one that the game's own site shows.",
        key=key,
    )
    return [unknown, *_moves_only()]


def _whole() -> list[Sentence]:
    return [
        # Translators: The seed is the random number that decides every deal and roll.
        sentence(
            "Checked: the moves and scores follow the rules, the deals and rolls follow the seed, "
            "and the names, words and times are as the site exported them."
        ),
        sentence(
            "Not checked: that the site chose its seed at random, or judged each guess rightly."
        ),
    ]


def _moves_only() -> list[Sentence]:
    return [
        # Translators: The seed is the random number that decides every deal and roll.
        sentence(
            "Checked: the moves and scores follow the rules, and the deals and rolls follow the "
            "seed."
        ),
        sentence(
            "Not checked: the names, words and times, or that the game took place. Anyone could "
            "have changed who seems to have won."
        ),
    ]
