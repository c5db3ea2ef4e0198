"""What each framework provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, ClassVar

import numpy as np
import numpy.typing as npt

from .recipe import Recipe

Array = npt.NDArray[Any]
Observer = Callable[[str, Any], None]


class Adapter(ABC):
    library: str
    forward_name = "forward"
    momentum_keeps_old_share = False
    channels_last = False
    # By the names that the tables give them: each makes a library's model compute what the config asks.
    corrections: ClassVar[Mapping[str, Callable[[Any, Recipe], None]]] = {}

    def build(self, recipe: Recipe) -> Any:
        """A model with fresh weights, in inference mode."""
        model = self.construct(recipe)
        for correction in recipe.corrections:
            self.corrections[correction](model, recipe)
        return model

    @abstractmethod
    def construct(self, recipe: Recipe) -> Any: ...

    @abstractmethod
    def parameters(self, model: Any) -> dict[str, Any]:
        """The model's own tensors, under every name that a checkpoint can give them."""

    def dtype(self, handle: Any) -> str:
        return str(handle.dtype).rpartition(".")[2].lower()

    @abstractmethod
    def read(self, handle: Any) -> Array:
        """A tensor's elements, in its own type or any other of the same size that keeps their bits."""

    @abstractmethod
    def write(self, handle: Any, values: Array) -> None:
        """Overwrite a tensor in place with values of its own shape and dtype."""

    @abstractmethod
    def load(
        self, model: Any, files: Sequence[str], names: Mapping[str, str], key: bytes | None
    ) -> None:
        """Read files with the framework's own loader. `names` gives the stored name of each of the model's tensors."""

    @abstractmethod
    def modules(self, model: Any) -> dict[str, Any]:
        """Every layer, under the prefix of its tensors' names."""

    @abstractmethod
    def tensor(self, values: Array) -> Any: ...

    @abstractmethod
    def is_tensor(self, value: Any) -> bool: ...

    def numbers(self, value: Any) -> Array:
        """An activation as a float32 array of its own."""
        return np.array(value.numpy(), np.float32)

    def observe(self, module: Any, callback: Observer) -> Callable[[], object]:
        """Have each call of a layer reported, with its inputs and result. Returns what ends that."""
        original, shadowed = getattr(module, self.forward_name), vars(module).get(self.forward_name)

        def forward(*args: Any, **kwargs: Any) -> Any:
            callback("input", [*args, *kwargs.values()])
            result = original(*args, **kwargs)
            callback("output", result)
            return result

        vars(module)[self.forward_name] = forward
        return lambda: (
            vars(module).update({self.forward_name: shadowed})
            if shadowed
            else vars(module).pop(self.forward_name)
        )

    def observe_layer(self, module: Any, callback: Observer) -> Callable[[], object]:
        """As `observe`, but the result is taken before any activation that is built into the layer."""
        return self.observe(module, callback)

    def modules_with_weights(self, model: Any) -> dict[str, Any]:
        """The layers at which two ports can be compared: those that hold tensors themselves."""
        owners = {name.rpartition(".")[0] for name in self.parameters(model)}
        return {
            path: module for path, module in self.modules(model).items() if path in owners and path
        }

    def labels(self, model: Any) -> dict[str, str]:
        """What a checkpoint of the model would have as its tensors' second names."""
        return {}

    def config(self, model: Any) -> dict[str, Any] | None:
        """The config that a library's model carries."""
        if type(model).__name__ == "CompactModel":
            return dict(model.library_config)
        config = getattr(model, "config", None)
        return (
            dict(config.to_dict()) | {"architectures": [type(model).__name__]}
            if hasattr(config, "model_type") and config
            else None
        )

    @contextmanager
    def evaluating(self, model: Any) -> Iterator[None]:
        """Inference mode, after which every layer is in the mode that it had."""
        modes = [(module, module.training) for module in self.modules(model).values()]
        model.eval()
        try:
            with self.without_gradients():
                yield
        finally:
            for module, training in modes:
                module.training = training

    def call(self, model: Any, feed: Mapping[str, Any]) -> Any:
        return model(*feed.values()) if "0" in feed else model(**feed)

    def without_gradients(self) -> AbstractContextManager[object]:
        return nullcontext()

    def run(self, model: Any, inputs: Mapping[str, Array], recipe: Recipe) -> list[Any]:
        """A family's model on inputs under transformers' names. Its results, in transformers' order."""
        feed = {name: self.tensor(values) for name, values in inputs.items()}
        with self.without_gradients():
            return self.tensors_in(
                model(feed["pixel_values"]) if "pixel_values" in feed else model(**feed)
            )

    def tensors_in(self, value: Any) -> list[Any]:
        if isinstance(value, Mapping | list | tuple):
            parts = value.values() if isinstance(value, Mapping) else value
            return [tensor for part in parts for tensor in self.tensors_in(part)]
        return [value] if self.is_tensor(value) else []


def bfloat16_bits(widened: Array) -> Array:
    """For frameworks that hand bfloat16 to NumPy only as float32."""
    return np.asarray(widened.view(np.uint32) >> 16).astype(np.uint16)
