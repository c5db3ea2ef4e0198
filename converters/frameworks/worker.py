"""The far side of `verify`: a process with a framework, which answers a JSON request a line."""

import json
import os
import sys
import traceback
from typing import Any

import numpy as np

from . import adapter_for
from .recipe import Recipe, Weight
from .taps import Tap, numbered, record_blocks

STDOUT = 1
STDERR = 2


class ModelHost:
    """Holds one model at a time. Each method is a request that can be made."""

    def build(self, recipe: dict[str, Any]) -> list[Any]:
        """Returns each tensor's name and shape, and a number that tied tensors share."""
        self.model = None  # the last one's memory is freed first
        weights = [Weight(*fields) for fields in recipe.pop("weights")]
        self.recipe = Recipe(**recipe, weights=weights)
        self.adapter = adapter_for(self.recipe.framework)
        self.model = self.adapter.build(self.recipe)
        handles = self.adapter.parameters(self.model)
        return [
            [name, [int(size) for size in handle.shape], id(handle)]
            for name, handle in handles.items()
        ]

    def load(self, files: list[str], names: dict[str, str], key: str | None) -> None:
        self.adapter.load(self.model, files, names, bytes.fromhex(key) if key else None)

    def modules(self) -> list[str]:
        return list(self.adapter.modules(self.model))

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
                "is_import": isinstance(error, ImportError),
            }
        print(json.dumps(reply), file=replies, flush=True)
