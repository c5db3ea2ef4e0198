"""Name segments that trainers and compilers put around a model."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from itertools import islice

from .. import limits
from ..errors import ConversionError
from ..remedies import choosing_root, excluding_lead, remedy
from ..text import listing
from .name_lists import folded
from .plan import Traced

MOST_CHOICES = 40
SEPARATOR = re.compile(r"[./]")
WRAPPERS = re.compile(
    r"((module|model|network|net|_?backbone|_network|_orig_mod|state_dict|model_weights)[./])*"
)
NOISE = re.compile(
    # These wrappers also turn up in the middle of a name.
    r"(?<![^.])(_orig_mod|_checkpoint_wrapped_module|_fsdp_wrapped_module)\."
    # An object-based bundle ends every name the same way.
    r"|/\.ATTRIBUTES/VARIABLE_VALUE$"
)


class RootNeeded(ConversionError):
    """The user must say where in the file the model lies."""


def without_noise(name: str) -> str:
    # The pattern is tried at each character, and few names have any of these.
    if "_orig_mod" in name or "_wrapped_module" in name or "ATTRIBUTES" in name:
        return NOISE.sub("", name)
    return name


def splits(name: str) -> Iterator[tuple[str, str]]:
    """A name as each possible lead and the rest, shortest lead first."""
    for cut in _cuts(name, longest_rest=len(name)):
        yield name[:cut], name[cut:]


def _cuts(name: str, *, longest_rest: int) -> Iterator[int]:
    """Where a lead may end, given that the rest has at most so many characters.

    Trying a cut costs the length of the rest, so their number is bounded. Otherwise a name with
    thousands of dots would take quadratic time.
    """
    earliest = len(name) - longest_rest
    if earliest <= 0:
        yield 0
    separators = SEPARATOR.finditer(name, max(earliest - 1, 0))
    for separator in islice(separators, limits.NESTING):
        yield separator.end()


def endings(name: str, longest: int) -> list[str]:
    """What may follow a lead in a name."""
    return [name[cut:] for cut in _cuts(name, longest_rest=longest)]


def leads(names: Iterable[str], expected: Container[str]) -> Counter[str]:
    """What stands before the expected names, with how many of them follow each."""
    longest = None
    if isinstance(expected, Collection):
        longest = max(map(len, expected), default=0)
    counts: Counter[str] = Counter()
    for name in names:
        for cut in _cuts(name, longest_rest=len(name) if longest is None else longest):
            if name[cut:] in expected:
                counts[name[:cut]] += 1
                break
    return counts


def sole_lead(
    where: object, weights: Mapping[str, Traced], counts: Counter[str], prefixes: Iterable[str] = ()
) -> tuple[str, str]:
    """The wrapper around a file's one model, and which of the layout's own prefixes follows it."""
    most = max(counts.values(), default=0)
    # Only a lead with over half as many names as the commonest counts as a model.
    candidates = [lead for lead, count in counts.items() if 2 * count > most] or [""]
    known = list(prefixes)
    found = [_wrapper_and_prefix(lead, known) for lead in candidates]
    if len(found) == 1:
        return found[0]
    wrappers = [wrapper for wrapper, _ in found]
    roots = wrappers if len(set(wrappers)) == len(wrappers) else candidates
    raise several_models(where, [_as_stored(root, weights) for root in roots])


def is_known(wrapper: str) -> bool:
    return WRAPPERS.fullmatch(wrapper) is not None


def unknown_wrapper(where: object, wrapper: str) -> str:
    return f"{where}: the model's tensors lie under {wrapper!r}, which is not a known wrapper."


def remedy_by_root(wrapper: str, weights: Mapping[str, Traced]) -> str:
    root = choosing_root(_as_stored(wrapper, weights))
    outside = [traced.label for name, traced in weights.items() if not name.startswith(wrapper)]
    if not outside:
        return remedy("If that is the model you mean", root)
    beside = f"Beside them lie these, which the model may compute with:{listing(folded(outside))}"
    return f"{beside}\n{remedy('To drop them and take only what is under the wrapper', root)}"


def _as_stored(lead: str, weights: Mapping[str, Traced]) -> str:
    """A lead as --root must have it: with all that was taken off the names before we saw them."""
    for name, traced in weights.items():
        if name.startswith(lead):
            for stored_lead, rest in splits(traced.label):
                if without_noise(rest) == name.removeprefix(lead):
                    return stored_lead
    return lead


def _wrapper_and_prefix(lead: str, prefixes: Iterable[str]) -> tuple[str, str]:
    """Part the first of the prefixes that ends the lead, as whole segments, from what precedes."""
    for prefix in prefixes:
        if lead == prefix or lead.endswith((f".{prefix}", f"/{prefix}")):
            return lead.removesuffix(prefix), prefix
    return lead, ""


def several_models(where: object, roots: Collection[str]) -> ConversionError:
    """`roots` are leads of the stored names."""
    choices = []
    for root in islice(roots, MOST_CHOICES):
        within = [other for other in roots if other != root and other.startswith(root)]
        choices.append(" ".join([choosing_root(root), *map(excluding_lead, within)]))
    sentence = f"{where}: the file holds more than one model. Choose one, and all else is left out"
    if len(roots) > MOST_CHOICES:
        sentence += f". These are the first of {len(roots):,}"
    return RootNeeded(remedy(sentence, *choices))
