"""Name segments that trainers and compilers put around a model."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator

from ..errors import ConversionError
from ..text import listing

WRAPPERS = re.compile(
    r"((module|model|network|net|_?backbone|_network|_orig_mod|state_dict|model_weights)[./])*"
)
# These also turn up in the middle of a name, and an object-based bundle ends every name the same way.
NOISE = re.compile(
    r"(?<![^.])(_orig_mod|_checkpoint_wrapped_module|_fsdp_wrapped_module)\.|/\.ATTRIBUTES/VARIABLE_VALUE$"
)


def without_noise(name: str) -> str:
    return NOISE.sub("", name)


def splits(name: str) -> Iterator[tuple[str, str]]:
    """A name as each possible lead and the rest, shortest lead first."""
    yield "", name
    for separator in re.finditer(r"[./]", name):
        yield name[: separator.end()], name[separator.end() :]


def leads(names: Iterable[str], expected: Container[str]) -> Counter[str]:
    """What stands before the expected names, with how many of them follow each."""
    found = (
        next((lead for lead, rest in splits(name) if rest in expected), None) for name in names
    )
    return Counter(lead for lead in found if lead is not None)


def sole_lead(where: object, counts: Counter[str], prefixes: Iterable[str] = ()) -> tuple[str, str]:
    """The wrapper around the one model in a file, and which of the layout's own prefixes follows it."""
    most = max(counts.values(), default=0)
    found = []
    for lead in [lead for lead, count in counts.items() if 2 * count > most] or [""]:
        prefix = next(
            (prefix for prefix in prefixes if any(rest == prefix for _, rest in splits(lead))), ""
        )
        found.append((lead.removesuffix(prefix), prefix))
    if len(found) > 1:
        raise several_models(where, [wrapper or prefix for wrapper, prefix in found])
    wrapper, prefix = found[0]
    if not WRAPPERS.fullmatch(wrapper):
        raise ConversionError(
            f"{where}: the model's tensors lie under {wrapper!r}, which is not a known wrapper. "
            f"If that is the model you mean, pass --root {wrapper[:-1]!r}."
        )
    return wrapper, prefix


def several_models(where: object, roots: Iterable[str]) -> ConversionError:
    choices = listing(f"--root {root[:-1] or '.'}" for root in roots)
    return ConversionError(f"{where}: the file holds more than one model. Choose one:{choices}")
