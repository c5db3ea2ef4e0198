"""Which layouts know most of a source's names."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence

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
Eligible = Callable[[Layout], bool]


def layouts_by_names(names: Collection[str], eligible: Eligible) -> list[Layout]:
    """Of any family. A child that knows no more than its parent has shown nothing of its own."""
    for tied in _from_best(names, family_index.namings()):
        found: list[Layout] = []
        for family, name in sorted(tied, key=lambda pair: len(family_index.ancestors(pair[0]))):
            others = {layout.family.name for layout in found} - {family}
            if others.isdisjoint(family_index.ancestors(family)):
                found += filter(eligible, [catalog.layout(family, name)])
        if found:
            return sorted(found, key=_place_in_catalog)
    return []


def layouts_to_search(names: Collection[str], eligible: Eligible) -> list[Layout]:
    """All that know enough of the names, best first, unless the best's family has no search."""
    best = layouts_by_names(names, eligible)
    if not best or not all(layout.family.search for layout in best):
        return []
    found = list(best)
    for tied in _from_best(names, family_index.namings()):
        found += filter(eligible, (catalog.layout(*pair) for pair in tied))
    return list(dict.fromkeys(found))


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
    for segment, by_pattern in holders.items():
        longest = max(map(len, by_pattern))
        given = Counter(pattern_of(with_model_segment(name, segment)) for name in names)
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
