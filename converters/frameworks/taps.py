"""Run a model and keep what its blocks give."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from .adapter import Adapter, Array, Observer

# A block's name, the module at which it is seen, and "input" or "output".
Tap = Sequence[str]
Activations = list[tuple[str, Array]]


@contextmanager
def observing(adapter: Adapter, model: Any, taps: Sequence[Tap], note: Observer) -> Iterator[None]:
    def seen(name: str, wanted: str, side: str, value: Any) -> None:
        if side == wanted and (tensors := adapter.tensors_in(value)):
            note(name, tensors[0])

    modules = adapter.modules(model)
    modules = {
        getattr(module, "name", ""): module for module in modules.values() if adapter.channels_last
    } | modules
    with ExitStack() as stack:
        if (
            type(model).__name__ == "CompactModel"
        ):  # it has no modules that compute, and reports its blocks itself
            vars(model)["observer"] = note
            stack.callback(vars(model).pop, "observer")
        else:
            for name, path, side in taps:
                stack.callback(adapter.observe(modules[path], partial(seen, name, side)))
        yield


def record_blocks(
    adapter: Adapter,
    model: Any,
    taps: Sequence[Tap],
    outputs: Sequence[str],
    run: Callable[[], list[Any]],
) -> Activations:
    """The blocks in the order in which they ran, and then the leading results. Images are [batch, channels, ...]."""
    activations: Activations = []
    wanted = {name for name, _, _ in taps}

    def note(name: str, value: Any) -> None:
        if name in wanted:
            values = adapter.numbers(value)
            activations.append(
                (
                    name,
                    values.transpose(0, 3, 1, 2)
                    if adapter.channels_last and values.ndim == 4
                    else values,
                )
            )

    with observing(adapter, model, taps, note):
        results = run()
    if len(results) < len(outputs):
        raise ValueError(
            f"the model gave {len(results)} results, where {len(outputs)} were expected"
        )
    return activations + [(name, adapter.numbers(value)) for name, value in zip(outputs, results)]


def numbered(activations: Activations) -> Mapping[str, Array]:
    """Keys for an .npz file, which keep the order and tell repeated calls apart."""
    return {f"{index} {name}": values for index, (name, values) in enumerate(activations)}
