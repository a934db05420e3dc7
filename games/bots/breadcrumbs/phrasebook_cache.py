"""The phrasebooks that this process has open, and the thread that reads them with the model."""

import logging
import weakref
from collections.abc import Callable
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Lock, Thread

from games.bots.breadcrumbs.phrasebook import Phrasebook, Scorer
from games.rules.breadcrumbs import deck
from games.rules.breadcrumbs.packs import unpacked
from games.rules.contract import Pack

logger = logging.getLogger(__name__)

PACK_PHRASES_KEPT = 10_000
PACKS_KEPT = 100
WITHOUT_MODEL = "Bots will guess by word overlap, without their language model"

_packs: dict[Pack, Phrasebook] = {}
"""The latest used comes last."""
_opening_a_deck, _opening_a_pack = Lock(), Lock()
_to_embed: SimpleQueue[weakref.ref[Phrasebook]] = SimpleQueue()
_model_expected = Event()


def phrasebook(edition: str, pack: Pack | None) -> Phrasebook:
    if pack is None:
        with _opening_a_deck:
            return _of_deck(edition)
    with _opening_a_pack:
        book = _packs[pack] = _packs.pop(pack) if pack in _packs else _of_pack(pack)
        most_phrases = max(PACK_PHRASES_KEPT, pack.size)
        while len(_packs) > PACKS_KEPT or sum(kept.size for kept in _packs) > most_phrases:
            del _packs[next(iter(_packs))]
        return book


def forget_packs() -> None:
    """Their text may have been erased."""
    with _opening_a_pack:
        _packs.clear()
        unpacked.cache_clear()


@cache
def _of_deck(edition: str) -> Phrasebook:
    book = Phrasebook([entry for card in deck.cards(edition) for entry in card])
    return book if edition == deck.STANDARD else _queue_for_embedding(book)


def _of_pack(pack: Pack) -> Phrasebook:
    return _queue_for_embedding(Phrasebook(unpacked(pack)))


def _queue_for_embedding(book: Phrasebook) -> Phrasebook:
    if _model_expected.is_set():
        _to_embed.put(weakref.ref(book))
    return book


def start_loading(data: Path, own: Path | None, say: Callable[[str], None]) -> None:
    """Run `load_model` in the background, and then read each pack that bots come to play with."""
    _model_expected.set()
    Thread(target=_load_and_embed, args=(data, own, say), name="model", daemon=True).start()


def load_model(data: Path, own: Path | None) -> Callable[[Phrasebook], Scorer]:
    """Read the standard deck with the model, and give the means to read other phrasebooks.

    The model comes from the host's `own` folder, or else is fetched once into the `data` folder.
    """
    from games.bots.breadcrumbs import encoder
    from games.bots.breadcrumbs.meanings import Meanings

    kept = data / "model"
    if own is None:
        encoder.fetch(kept)
    model = encoder.Encoder(own or kept)
    standard = phrasebook(deck.STANDARD, None)
    standard.meanings = Meanings(model, standard.rows, cache=kept)
    # A pack's vectors stay off the disk, where erasing its text would not reach them.
    return lambda book: Meanings(model, book.rows)


def why_no_model(error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"the `bots` extra is not installed (no {error.name})"
    return " ".join(str(error).split()) or type(error).__name__


def _load_and_embed(data: Path, own: Path | None, say: Callable[[str], None]) -> None:
    try:
        embed = load_model(data, own)
    except Exception as error:  # Three libraries and a network, none of which may stop the site.
        _model_expected.clear()
        say(f"{WITHOUT_MODEL}: {why_no_model(error)}")
        return
    say("Bots have their language model, and now guess by meaning instead of word overlap")
    while True:
        if book := _to_embed.get()():
            try:
                book.meanings = embed(book)
            except Exception:
                logger.exception("Bots will guess this pack by word overlap")
            del book  # Or the shelf could not let go of it.
