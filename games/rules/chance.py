"""Random draws that anyone can check afterwards, and that no library's upgrade can change."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")


@lru_cache(maxsize=4096)
def seed_hash(seed: str) -> str:
    """The SHA-256 of a seed's 32 bytes. Both are written in hexadecimal."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


class Chance:
    """Makes the random draws of one step of one game, from the game's seed."""

    def __init__(self, seed: str, version: int) -> None:
        self._seed = seed
        self._version = version
        self._counter = 0

    def below(self, bound: int) -> int:
        """HMAC-SHA256 of "version:counter" under the seed, read big-endian, modulo `bound`."""
        message = f"{self._version}:{self._counter}".encode()
        self._counter += 1
        digest = hmac.digest(bytes.fromhex(self._seed), message, "sha256")
        return int.from_bytes(digest, "big") % bound

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """Shuffles by drawing one of the remaining things at a time."""
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]
