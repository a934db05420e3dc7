"""Runs a sentence-embedding model. Importing this module needs the `bots` extra."""

import atexit
import hashlib
import os
from functools import lru_cache
from pathlib import Path
from threading import Lock

# onnxruntime sends telemetry unless this variable is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

Vectors = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS = "onnx/model_quantized.onnx"
VOCABULARY = "tokenizer.json"

# The lock lets one text be encoded at a time, which keeps the model to one core. It is taken at
# exit and never released, because a daemon thread that ran onnxruntime during shutdown would abort
# the process.
_model_lock = Lock()
atexit.register(_model_lock.acquire)


class Encoder:
    def __init__(self, folder: Path) -> None:
        if lacking := missing(folder):
            raise FileNotFoundError(f"{folder} lacks {' and '.join(lacking)}")
        with (folder / WEIGHTS).open("rb") as weights:
            self.digest = hashlib.file_digest(weights, "sha256").hexdigest()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        with _model_lock:
            self._tokenizer = Tokenizer.from_file(str(folder / VOCABULARY)).compile()
            self._session = onnxruntime.InferenceSession(
                folder / WEIGHTS, options, providers=["CPUExecutionProvider"]
            )
            self._inputs = [each.name for each in self._session.get_inputs()]
        self.encode = lru_cache(maxsize=512)(self._encode)

    def _encode(self, text: str) -> Vectors:
        """Returns the text's embedding as a unit vector.

        Texts are never batched, because the quantised model would give a text a different vector
        depending on the other texts in its batch.
        """
        with _model_lock:
            ids = np.array([self._tokenizer.encode(text, padding=None).ids], np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            tokens = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]
        mean: Vectors = tokens.mean(axis=0)
        return mean / np.linalg.norm(mean)


def missing(folder: Path) -> list[str]:
    return [name for name in (WEIGHTS, VOCABULARY) if not (folder / name).is_file()]


def fetch(folder: Path) -> None:
    for name in missing(folder):
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
        os.environ.setdefault("HF_HUB_VERBOSITY", "error")
        # This package is large, and is needed only until the model has been downloaded.
        from huggingface_hub import hf_hub_download

        hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder)
