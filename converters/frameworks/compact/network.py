"""Layers, as functions of a model's canonical weights."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from ..adapter import Array, Observer
from ..recipe import Recipe
from .backend import Backend, Value

MASKED = -1e9


class Network:
    def __init__(
        self,
        backend: Backend,
        recipe: Recipe,
        fetch: Callable[[str], Value],
        observer: Observer | None,
    ) -> None:
        self.ops = backend
        self.settings = recipe.settings
        self.head = recipe.head
        self.weight = fetch  # by its canonical name; None if the model has no such tensor
        self._observer = observer

    def block(self, name: str, output: Value) -> Value:
        """Mark a block's output, for whoever is comparing two models."""
        if self._observer:
            self._observer(name, output)
        return output

    def has(self, layer: str) -> bool:
        return self.weight(f"{layer}.weight") is not None

    def constant(self, values: Array, like: Value) -> Value:
        return self.ops.cast(self.ops.constant(values.astype(np.float32), like), like)

    def _biased(self, layer: str, value: Value) -> Value:
        bias = self.weight(f"{layer}.bias")
        return value if bias is None else value + bias

    def project(self, x: Value, matrix: Value) -> Value:
        """By a matrix that is [out, in]."""
        flat = self.ops.matmul(x.reshape((-1, x.shape[-1])), self.ops.permute(matrix, (1, 0)))
        return flat.reshape((*x.shape[:-1], matrix.shape[0]))

    def linear(self, layer: str, x: Value) -> Value:
        return self._biased(layer, self.project(x, self.weight(f"{layer}.weight")))

    def embed(self, layer: str, indices: Value) -> Value:
        return self.ops.rows(self.weight(f"{layer}.weight"), indices)

    def rms_norm(self, layer: str, x: Value) -> Value:
        root_mean_square = self.ops.unary("sqrt", self.ops.mean(x * x) + self.settings["epsilon"])
        return x / root_mean_square * self.weight(f"{layer}.weight")

    def layer_norm(self, layer: str, x: Value) -> Value:
        return self._biased(layer, self.rms_norm(layer, x - self.ops.mean(x)))

    def activate(self, name: str, x: Value) -> Value:
        if name == "gelu":
            return x * 0.5 * (1 + self.ops.unary("erf", x / math.sqrt(2)))
        if name.startswith("gelu"):  # the tanh form, which goes by several names
            inner = math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)
            return x * 0.5 * (1 + self.ops.unary("tanh", inner))
        if name in ("silu", "swish"):
            return x * self.ops.unary("sigmoid", x)
        return self.ops.unary(name, x)

    def split_heads(self, x: Value, heads: int) -> Value:
        return self.ops.permute(x.reshape((x.shape[0], x.shape[1], heads, -1)), (0, 2, 1, 3))

    def attend(
        self, query: Value, key: Value, value: Value, bias: Value, scale: float | None = None
    ) -> Value:
        """Takes [batch, heads, length, size], and gives [batch, length, heads * size]."""
        scale = scale or query.shape[-1] ** -0.5
        scores = self.ops.matmul(query, self.ops.permute(key, (0, 1, 3, 2))) * scale
        by_head = self.ops.matmul(self.ops.softmax(scores + bias), value)
        mixed = self.ops.permute(by_head, (0, 2, 1, 3))
        return mixed.reshape((mixed.shape[0], mixed.shape[1], -1))

    def padding_bias(self, mask: Value, like: Value) -> Value:
        if mask is None:
            return 0.0
        return (1 - self.ops.cast(mask, like)).reshape((mask.shape[0], 1, 1, -1)) * MASKED

    def causal_bias(self, mask: Value, like: Value) -> Value:
        length = like.shape[1]
        future = np.triu(np.full((length, length), MASKED), 1)
        return self.constant(future, like) + self.padding_bias(mask, like)

    def self_attention(self, layers: Iterable[str], x: Value, bias: Value) -> Value:
        """From the three layers that give query, key and value."""
        heads = self.settings["num_attention_heads"]
        query, key, value = (self.split_heads(self.linear(layer, x), heads) for layer in layers)
        return self.attend(query, key, value, bias)

    def logits(self, x: Value, decoder: str, embedding: str) -> Value:
        """Through the decoder's own matrix, or the embedding's where the two are tied."""
        layer = decoder if self.has(decoder) else embedding
        return self.project(x, self.weight(f"{layer}.weight"))
