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
from .allowed_code import NoSuchClass
from .identity import is_of_keras_2
from .loaders import folder_code
from .recipe import Recipe, Weight
from .taps import Tap, numbered, record_blocks

STDOUT = 1
STDERR = 2


class ModelHost:
    """Holds one model at a time. Each method is a request that can be made."""

    recipe: Recipe
    runner: Runner
    model: Any

    def build(self, recipe: dict[str, Any], library: str) -> None:
        """With fresh weights, for `load` to fill."""
        self._start(recipe)
        if self.recipe.class_path and library in loaders.LOADERS:
            loaders.module_of(library)  # which readies the library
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
            }
        print(json.dumps(reply), file=replies, flush=True)
