"""The far side of `verify`: a process with a framework, which answers one JSON request a line."""

import json
import os
import sys
import traceback
from typing import Any

import numpy as np

from . import adapter_for
from .recipe import Recipe, Weight
from .taps import Tap, numbered, record_blocks


class Worker:
    def build(self, recipe: dict[str, Any]) -> list[Any]:
        """Returns each tensor's name and shape, and a number that tied tensors share."""
        self.model = None  # the last one's memory is freed first
        recipe["weights"] = [Weight(*weight) for weight in recipe["weights"]]
        self.recipe = Recipe(**recipe)
        self.adapter = adapter_for(self.recipe.framework)
        self.model = self.adapter.build(self.recipe)
        handles = self.adapter.parameters(self.model)
        return [
            [name, [int(size) for size in handle.shape], id(handle)]
            for name, handle in handles.items()
        ]

    def load(self, files: list[str], names: dict[str, str], key: str | None) -> None:
        self.adapter.load(self.model, files, names, bytes.fromhex(key) if key else None)

    def run(self, inputs: str, taps: list[Tap], outputs: list[str], into: str) -> None:
        with np.load(inputs) as archive:
            feed = dict(archive)
        activations = record_blocks(
            self.adapter,
            self.model,
            taps,
            outputs,
            lambda: self.adapter.run(self.model, feed, self.recipe),
        )
        arrays: dict[str, Any] = dict(numbered(activations))
        np.savez(into, **arrays)


def main() -> None:
    # Frameworks print freely, so replies get the real standard output to themselves.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    worker = Worker()
    for line in sys.stdin:
        request = json.loads(line)
        try:
            reply = {"result": getattr(worker, request.pop("do"))(**request)}
        except Exception as error:
            traceback.print_exc()
            reply = {
                "error": f"{type(error).__name__}: {error}",
                "is_import": isinstance(error, ImportError),
            }
        print(json.dumps(reply), file=replies, flush=True)
