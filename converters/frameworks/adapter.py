"""What each framework provides."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, ClassVar

import numpy as np
import numpy.typing as npt

from .identity import CompactMixin
from .known import Framework
from .recipe import Recipe

Array = npt.NDArray[Any]
Observer = Callable[[str, Any], None]
# The name of the first input, where inputs are passed by position.
FIRST_POSITION = "0"


class Runner(ABC):
    """What it takes to run a model that is already there, and to watch its layers."""

    framework: Framework
    # The method in which a layer computes.
    forward_name = "forward"
    # Each makes a library's model compute what the config asks. The tables name them.
    corrections: ClassVar[Mapping[str, Callable[[Any, Recipe], None]]] = {}

    def correct(self, model: Any, recipe: Recipe) -> None:
        for correction in recipe.corrections:
            self.corrections[correction](model, recipe)

    @abstractmethod
    def parameters(self, model: Any) -> dict[str, Any]:
        """The model's own tensors, under every name that a checkpoint can give them."""

    @abstractmethod
    def modules(self, model: Any) -> dict[str, Any]:
        """Every layer, under the prefix of its tensors' names."""

    def modules_by_own_name(self, model: Any) -> dict[str, Any]:
        """Every layer that has a name apart from its place in the model, under that name."""
        return {}

    @abstractmethod
    def tensor(self, values: Array) -> Any: ...

    @abstractmethod
    def is_tensor(self, value: Any) -> bool: ...

    def numbers(self, value: Any) -> Array:
        """An activation as a float32 array of its own."""
        return np.array(value.numpy(), np.float32)

    def observe(self, module: Any, callback: Observer) -> Callable[[], object]:
        """Have each call of a layer reported, with inputs and result. Returns what ends that."""
        original = getattr(module, self.forward_name)
        attributes = vars(module)
        instance_override = attributes.get(self.forward_name)

        def forward(*args: Any, **kwargs: Any) -> Any:
            callback("input", [*args, *kwargs.values()])
            result = original(*args, **kwargs)
            callback("output", result)
            return result

        def stop() -> None:
            if instance_override:
                attributes[self.forward_name] = instance_override
            else:
                del attributes[self.forward_name]

        attributes[self.forward_name] = forward
        return stop

    def backbone(self, model: Any) -> Any:
        """The part of a library's model that lies below its head, or else the model itself."""
        return getattr(model, "base_model", model)

    def without_gradients(self) -> AbstractContextManager[object]:
        return nullcontext()

    def run(self, model: Any, inputs: Mapping[str, Array], recipe: Recipe) -> list[Any]:
        """A family's results, in transformers' order, for inputs under transformers' names."""
        feed = {name: self.tensor(values) for name, values in inputs.items()}
        with self.without_gradients():
            # Vision libraries each have a name of their own for a model's one input.
            result = model(*feed.values()) if list(feed) == recipe.images else model(**feed)
        # A config can have a loss put before the results, such as that of the experts' routers.
        return [tensor for tensor in self.tensors_in(result) if len(tensor.shape)]

    def tensors_in(self, value: Any) -> list[Any]:
        if isinstance(value, Mapping | list | tuple):
            parts = value.values() if isinstance(value, Mapping) else value
            return [tensor for part in parts for tensor in self.tensors_in(part)]
        return [value] if self.is_tensor(value) else []


class Adapter(Runner):
    """Also builds models, and reads and writes their tensors."""

    # How the names of the modules start in which the framework defines its layers.
    library: str
    # Whether a batch norm's `momentum` attribute weighs the running value, and not the new batch.
    momentum_keeps_old_share = False

    def build(self, recipe: Recipe) -> Any:
        """A model with fresh weights, in inference mode."""
        model = self.construct(recipe)
        self.correct(model, recipe)
        return model

    @abstractmethod
    def construct(self, recipe: Recipe) -> Any: ...

    def dtype(self, handle: Any) -> str:
        return str(handle.dtype).rpartition(".")[2].lower()

    @abstractmethod
    def read(self, handle: Any) -> Array:
        """A tensor's elements, in its own type or another of that size which keeps their bits."""

    @abstractmethod
    def write(self, handle: Any, values: Array) -> None:
        """Overwrite a tensor in place with values of its own shape and dtype."""

    @abstractmethod
    def load(
        self, model: Any, files: Sequence[str], names: Mapping[str, str], key: bytes | None
    ) -> None:
        """Read files with the framework's own loader.

        `names` gives the stored name of each of the model's tensors.
        """

    def observe_layer(self, module: Any, callback: Observer) -> Callable[[], object]:
        """As `observe`, but the result is taken before an activation built into the layer."""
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
        if isinstance(model, CompactMixin):
            return dict(model.library_config)
        config = getattr(model, "config", None)
        if not hasattr(config, "model_type") or not config:
            return None
        return dict(config.to_dict()) | {"architectures": [type(model).__name__]}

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
        if FIRST_POSITION in feed:
            return model(*feed.values())
        return model(**feed)


def bfloat16_bits(widened: Array) -> Array:
    """For frameworks that hand bfloat16 to NumPy only as float32."""
    return np.asarray(widened.view(np.uint32) >> 16).astype(np.uint16)
