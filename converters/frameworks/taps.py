"""Run a model and keep what its blocks give."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from .adapter import Array, Observer, Runner
from .identity import CompactMixin

# A block's name, the module at which it is seen, and "input" or "output".
Tap = Sequence[str]
Activations = list[tuple[str, Array]]


@contextmanager
def observing(adapter: Runner, model: Any, taps: Sequence[Tap], note: Observer) -> Iterator[None]:
    """Within this, `note` is given each block's name and the first tensor seen at its tap."""

    def seen(name: str, wanted_side: str, side: str, value: Any) -> None:
        if side == wanted_side:
            tensors = adapter.tensors_in(value)
            if tensors:
                note(name, tensors[0])

    with ExitStack() as stack:
        if isinstance(model, CompactMixin):
            vars(model)["observer"] = note
            stack.callback(vars(model).pop, "observer")
        else:
            modules = adapter.modules_by_own_name(model) | adapter.modules(model)
            for name, path, side in taps:
                stop_observing = adapter.observe(modules[path], partial(seen, name, side))
                stack.callback(stop_observing)
        yield


def record_blocks(
    adapter: Runner,
    model: Any,
    taps: Sequence[Tap],
    outputs: Sequence[str],
    run: Callable[[], list[Any]],
) -> Activations:
    """The blocks in the order in which they ran, and then the model's results, if it has them.

    A block's images are [batch, channels, height, width] in every framework.
    """
    activations: Activations = []
    wanted = {name for name, _, _ in taps}

    def note(name: str, value: Any) -> None:
        if name not in wanted:
            return
        values = adapter.numbers(value)
        if adapter.framework.channels_last and values.ndim == 4:
            values = values.transpose(0, 3, 1, 2)
        if values.shape[2:] == (1, 1):  # some libraries flatten a pooled image, and some do not
            values = values[:, :, 0, 0]
        activations.append((name, values))

    with observing(adapter, model, taps, note):
        results = run()
    return activations + [(name, adapter.numbers(value)) for name, value in zip(outputs, results)]


def numbered(activations: Activations) -> Mapping[str, Array]:
    """Keys for an .npz file, which keep the order and tell repeated calls apart."""
    return {f"{index} {name}": values for index, (name, values) in enumerate(activations)}
