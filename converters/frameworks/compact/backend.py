"""The few operators from which the compact models are made."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from ..adapter import Array

Value = Any  # a tensor of the framework


class Backend(ABC):
    module: type
    forward_name: str

    @abstractmethod
    def parameter(self, values: Array) -> Value: ...

    @abstractmethod
    def constant(self, values: Array, like: Value) -> Value:
        """On the device of `like`."""

    @abstractmethod
    def rows(self, table: Value, indices: Value) -> Value: ...

    @abstractmethod
    def permute(self, value: Value, axes: Sequence[int]) -> Value: ...

    @abstractmethod
    def concatenate(self, values: Sequence[Value], axis: int) -> Value: ...

    @abstractmethod
    def matmul(self, left: Value, right: Value) -> Value: ...

    @abstractmethod
    def mean(self, value: Value) -> Value:
        """Over the last axis, which stays."""

    @abstractmethod
    def softmax(self, value: Value) -> Value:
        """Over the last axis."""

    @abstractmethod
    def cast(self, value: Value, like: Value) -> Value: ...

    @abstractmethod
    def unary(self, name: str, value: Value) -> Value:
        """erf, tanh, sigmoid, relu or sqrt."""
