"""Which layouts know most of a source's names."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property

from ..tables import catalog
from ..tables.family import Family
from ..tables.layout import Layout, with_model_segment
from . import family_index, wrappers
from .family_index import Naming, pattern_of

# To be recognised by its names alone, a family must know this many tensors, and this share.
LEAST_NAMES = 10
LEAST_SHARE = 0.4
# And the source must have this share of its patterns, since any Keras model has `dense_#`.
LEAST_VARIETY = 1 / 3
AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
Eligible = Callable[[Layout], bool]


class NameMatch:
    """A source's names against those of every family. They are compared once, when first needed."""

    def __init__(self, names: Collection[str], eligible: Eligible) -> None:
        self._names = names
        self._eligible = eligible

    @cached_property
    def _ranks(self) -> list[list[tuple[str, str]]]:
        return list(_from_best(self._names, family_index.namings()))

    @cached_property
    def best(self) -> list[Layout]:
        """A child that knows no more than its parent has shown nothing of its own."""
        for tied in self._ranks:
            found: list[Layout] = []
            for family, name in sorted(tied, key=lambda pair: len(family_index.ancestors(pair[0]))):
                others = {layout.family.name for layout in found} - {family}
                if others.isdisjoint(family_index.ancestors(family)):
                    found += filter(self._eligible, [catalog.layout(family, name)])
            if found:
                return sorted(found, key=_place_in_catalog)
        return []

    def to_search(self) -> list[Layout]:
        """All that know enough of the names, best first, unless the best's family has no search."""
        if not self.best or not all(layout.family.search for layout in self.best):
            return []
        found = list(self.best)
        for tied in self._ranks:
            found += filter(self._eligible, (catalog.layout(*pair) for pair in tied))
        return list(dict.fromkeys(found))


def layouts_by_names(names: Collection[str], eligible: Eligible) -> list[Layout]:
    return NameMatch(names, eligible).best


def layouts_of(family: Family, names: Collection[str], eligible: Eligible) -> list[Layout]:
    for tied in _from_best(names, list(family_index.namings_of(family))):
        if found := list(filter(eligible, (catalog.layout(*pair) for pair in tied))):
            return sorted(found, key=_place_in_catalog)
    return []


def _place_in_catalog(layout: Layout) -> tuple[str, int]:
    return layout.family.name, list(catalog.layouts(layout.family.name)).index(layout.name)


def _from_best(
    names: Collection[str], namings: Sequence[Naming]
) -> Iterator[list[tuple[str, str]]]:
    """The layouts that know enough of the names, in groups that know equally many."""
    if len(names) < LEAST_NAMES:
        return
    by_score = defaultdict(list)
    for index, score in _scores(names, namings).items():
        for family, layout in namings[index].layouts:
            enough = LEAST_SHARE * min(len(names), family_index.backbone_size(family))
            if score >= max(LEAST_NAMES, enough):
                by_score[score].append((family, layout))
    for score in sorted(by_score, reverse=True):
        yield by_score[score]


def _scores(names: Collection[str], namings: Sequence[Naming]) -> dict[int, int]:
    """For each naming's index, how many of the names end in one of its patterns."""
    holders: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, naming in enumerate(namings):
        for pattern in naming.patterns:
            holders[naming.model_segment][pattern].append(index)
    scores: Counter[int] = Counter()
    variety: Counter[int] = Counter()
    # With every digit a zero, few of a large model's names differ.
    alike = Counter(name.encode(errors="replace").translate(AS_ZEROS) for name in names)
    for segment, by_pattern in holders.items():
        longest = max(map(len, by_pattern))
        given: Counter[str] = Counter()
        for name, count in alike.items():
            given[pattern_of(with_model_segment(name.decode(), segment))] += count
        for pattern, count in given.items():
            endings = wrappers.endings(pattern, longest)
            for index in {index for ending in endings for index in by_pattern.get(ending, ())}:
                scores[index] += count
                variety[index] += 1
    return {
        index: score
        for index, score in scores.items()
        if variety[index] >= LEAST_VARIETY * len(namings[index].patterns)
    }
