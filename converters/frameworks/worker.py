"""The far side of `verify`: a process with a framework, which answers a JSON request a line."""

import json
import os
import sys
import traceback
from pathlib import Path
from typing import Any

import numpy as np

from . import adapter_for, loaders
from .adapter import Runner
from .allowed_code import ForbiddenCode, NoSuchClass
from .identity import is_of_keras_2
from .known import LOOP
from .loaders import folder_code, generating
from .loaders.text_encoder import TextEncoder, TokenIds
from .recipe import Recipe, Weight
from .taps import Tap, numbered, record_blocks

STDOUT = 1
STDERR = 2


class ModelHost:
    """Holds one model at a time, and its tokenizer. Each method is a request that can be made."""

    recipe: Recipe
    runner: Runner
    model: Any
    library: str
    encoder: TextEncoder

    def build(self, recipe: dict[str, Any], library: str) -> None:
        """With fresh weights, for `load` to fill."""
        self._start(recipe)
        if self.recipe.class_path and library in loaders.LOADERS:
            loaders.module_of(library)  # which readies the library
        elif library == "torchvision":
            from .loaders import for_torchvision  # noqa: F401
        self.runner = adapter_for(self.recipe.framework)
        self.model = adapter_for(self.recipe.framework).build(self.recipe)

    def named_class(self, path: str, library: str, usual: str) -> str:
        return loaders.module_of(library).named_class(Path(path), usual)

    def open(self, recipe: dict[str, Any], library: str, path: str) -> list[str]:
        """With the library's own loader. Returns the tensors that it left unfilled."""
        self._start(recipe)
        loader = loaders.module_of(library)
        with folder_code.unreadable_in(Path(path)):
            self.model, unfilled = loader.load(Path(path), self.recipe.class_path)
        self.runner = runner_for(self.model, self.recipe.framework)
        self.runner.correct(self.model, self.recipe)
        return list(unfilled)

    def _start(self, recipe: dict[str, Any]) -> None:
        self.model = None  # the last one's memory is freed first
        weights = [Weight(*fields) for fields in recipe.pop("weights")]
        self.recipe = Recipe(**recipe, weights=weights)

    def tensors(self) -> list[Any]:
        """Each one's name and shape, and a number that tied tensors share."""
        return [
            [name, [int(size) for size in handle.shape], id(handle)]
            for name, handle in self.runner.parameters(self.model).items()
        ]

    def load(self, files: list[str], names: dict[str, str], key: str | None) -> None:
        adapter = adapter_for(self.recipe.framework)
        adapter.load(self.model, files, names, bytes.fromhex(key) if key else None)

    def modules(self) -> list[str]:
        return list(self.runner.modules(self.model))

    def run(
        self, inputs: str, taps: list[Tap], outputs: list[str], into: str, *, backbone_only: bool
    ) -> None:
        with np.load(inputs) as archive:
            feed = dict(archive)
        called = self.runner.backbone(self.model) if backbone_only else self.model
        if backbone_only and called is self.model and self.recipe.head != "base":
            outputs = []  # the head cannot be taken off, so the results are not the backbone's
        activations = record_blocks(
            self.runner,
            self.model,
            taps,
            outputs,
            lambda: self.runner.run(called, feed, self.recipe),
        )
        arrays: dict[str, Any] = dict(numbered(activations))
        np.savez(into, **arrays)

    def open_tokenizer(self, library: str, path: str) -> dict[str, Any]:
        self.library = library
        with folder_code.unreadable_in(Path(path)), folder_code.without_pickled_code():
            self.encoder = loaders.load_tokenizer(library, Path(path))
        return self._about_tokenizer()

    def correct_tokenizer(self, path: str, corrections: dict[str, Any]) -> dict[str, Any]:
        self.encoder.correct(Path(path), corrections)
        return self._about_tokenizer()

    def _about_tokenizer(self) -> dict[str, Any]:
        return {
            "vocabulary": self.encoder.vocabulary(),
            "added": self.encoder.added_tokens(),
            "takes_pairs": self.encoder.takes_pairs,
            "cuts_at": self.encoder.cuts_at,
        }

    def tokenize(self, parts: list[str]) -> TokenIds:
        return self.encoder.encode(parts)

    def detokenize(self, ids: list[int]) -> str:
        return self.encoder.decode(ids)

    def generate(self, prompt: list[int], count: int) -> list[int]:
        if LOOP in self.recipe.corrections:
            raise ValueError("it is known to make other text than its model does")
        generate = generating.GENERATORS[self.library]
        return generate(self.runner, self.model, self.encoder, prompt, count)

    def generation_marks(self) -> tuple[int, list[int]]:
        return generating.marks(self.model, self.encoder, self.recipe)

    def next_logits(self, rows: dict[str, list[int]]) -> list[float]:
        feed = {name: np.array([row]) for name, row in rows.items()}
        logits = self.runner.numbers(self.runner.run(self.model, feed, self.recipe)[0])
        return list(logits[0, -1].tolist())


def runner_for(model: Any, framework: str) -> Runner:
    if is_of_keras_2(type(model)):
        from . import keras2

        return keras2.ADAPTER
    return adapter_for(framework)


def main() -> None:
    # Frameworks print freely, so replies get the real standard output to themselves.
    replies = os.fdopen(os.dup(STDOUT), "w")
    os.dup2(STDERR, STDOUT)
    host = ModelHost()
    for line in sys.stdin:
        request = json.loads(line)
        try:
            method = getattr(host, request.pop("do"))
            reply = {"result": method(**request)}
        except Exception as error:
            traceback.print_exc()
            reply = {
                "error": f"{type(error).__name__}: {error}",
                "is_import": isinstance(error, ImportError) and not isinstance(error, NoSuchClass),
                "is_forbidden": isinstance(error, ForbiddenCode),
            }
        print(json.dumps(reply), file=replies, flush=True)
