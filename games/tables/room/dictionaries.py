"""Loads a language's dictionaries off the event loop, when a table first plays in it."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from games.rules.registry import load_dictionaries

_loader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="dictionaries")


@lru_cache(maxsize=256)
def loading(language: str) -> Future[None]:
    return _loader.submit(load_dictionaries, language)
