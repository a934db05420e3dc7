"""Scores how close a clue is in meaning to each phrase. It needs the `bots` extra."""

import hashlib
import os
import time
from collections.abc import Sequence, Set
from contextlib import suppress
from pathlib import Path

import numpy as np

from games.bots.breadcrumbs.encoder import Encoder, Vectors
from games.bots.breadcrumbs.phrasebook import COLUMNS, NAME, Row

NAME_WEIGHT = 2
# A large pack would keep a core busy for minutes, so its thread rests this many times as long as
# it works. Bots guess by word overlap meanwhile.
RESTS, PHRASES_BEFORE_RESTING = 3, 300


class Meanings:
    def __init__(self, encoder: Encoder, rows: Sequence[Row], cache: Path | None = None) -> None:
        self._encoder = encoder
        vectors = _cached(encoder, rows, cache) if cache else _encoded(encoder, rows, RESTS)
        # The mean of all the vectors is subtracted from each. Otherwise a vague phrase would be
        # close to every clue.
        self._centre = vectors.sum(axis=(0, 1)) / max(1, sum(map(len, rows)))
        for phrase, row in zip(vectors, rows, strict=True):
            phrase[: len(row)] -= self._centre
        self._vectors = vectors
        self._products = np.einsum("pad,pbd->pab", vectors, vectors)

    def likeness(self, clue: str, ignored_columns: Set[int]) -> list[float]:
        """Scores each phrase by adding two similarities to the clue: that of the phrase's name and
        clues taken together, and that of whichever one of them is closest.
        """
        weights = np.array([column not in ignored_columns for column in range(COLUMNS)], np.float32)
        weights[NAME] = NAME_WEIGHT
        near = np.einsum("pcd,d->pc", self._vectors, self._encoder.encode(clue) - self._centre)
        lengths = np.sqrt(np.einsum("pab,a,b->p", self._products, weights, weights) + 1e-6)
        together = (near * weights).sum(axis=1) / lengths
        likeness: list[float] = (together + near[:, weights > 0].max(axis=1)).tolist()
        return likeness


def _encoded(encoder: Encoder, rows: Sequence[Row], rests: int = 0) -> Vectors:
    vectors = np.zeros((len(rows), COLUMNS, len(encoder.encode(""))), np.float32)
    for done, (phrase, row) in enumerate(zip(vectors, rows, strict=True)):
        began = time.thread_time()
        phrase[: len(row)] = [encoder.encode(text) for text in row]
        if done >= PHRASES_BEFORE_RESTING:
            time.sleep(rests * (time.thread_time() - began))
    return vectors


def _cached(encoder: Encoder, rows: Sequence[Row], folder: Path) -> Vectors:
    key = hashlib.sha256(ascii((encoder.digest, rows)).encode()).hexdigest()
    file = folder / f"vectors-{key[:16]}.npy"
    with suppress(OSError, ValueError, EOFError):
        kept: Vectors = np.load(file)
        return kept
    vectors = _encoded(encoder, rows)
    # If the folder cannot be written, the only cost is that the next start is slower.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}.npy")
        np.save(draft, vectors)
        draft.replace(file)
    return vectors
