"""A source's tensors back to the canonical ones, finding its layout and head on the way."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..errors import ConversionError
from ..remedies import flag, remedy
from ..tables.family import BASE
from ..tables.layout import Layout
from . import lost_leads, sampling, wrappers
from .canonical_model import CanonicalModel
from .family_links import UncoveredLayer
from .fitting import Hypothesis, StoredWeights, fit
from .history import actions
from .model_config import ModelConfig

Candidates = list[CanonicalModel]


class _Faults(NamedTuple):
    """Less is better, and the first field counts most."""

    unplaced: int
    shortfall: int  # among faulty readings, the one that found more tensors is nearer the truth


class UnknownWrapper(wrappers.RootNeeded):
    """The best reading of a source lies under a lead that may be a part of some larger model."""

    def __init__(self, stored: StoredWeights, model: CanonicalModel) -> None:
        self.model = model
        self.cause = wrappers.unknown_wrapper(stored.where, model.wrapper)
        self.by_root = wrappers.remedy_by_root(model.wrapper, stored.weights)
        super().__init__(f"{self.cause}\n{self.by_root}")

    def __reduce__(self) -> tuple[type[ConversionError], tuple[str]]:
        """A pool of processes sends it to the caller, and the reading holds open files."""
        return ConversionError, (str(self),)


def read(stored: StoredWeights, config: ModelConfig, layouts: Sequence[Layout]) -> CanonicalModel:
    """The layout and head that account best for the source, though maybe not for all of it."""
    stored, layouts = lost_leads.restored(stored, config, layouts)
    model = _best(stored, config.stored_under(layouts, stored.weights), layouts)
    # A name may also have shown a switch of a layout that was not chosen.
    switches = config.stored_under([model.layout], stored.weights).switches
    if switches != model.config.switches:
        model.config = replace(model.config, switches=switches)
    if model.plan.outputs:
        _require_switches(stored, model)
    return model


def _require_switches(stored: StoredWeights, model: CanonicalModel) -> None:
    """A wrong guess at one that no name shows would give a model that loads and is wrong."""
    layout, config = model.layout, model.config
    hidden = [switch.name for switch in layout.dialect.switches if not switch.shown_by]
    if unknown := [name for name in hidden if name not in config.switches]:
        raise ConversionError(
            f"{stored.where}: it has the names of {layout.library}, whose order of fused rows "
            f"depends on {' and '.join(unknown)}. No shape shows that, and {config.origin} does "
            "not say. Pass the config that it was trained with as --config, or one that "
            "states each such key as true or false."
        )


def _best(stored: StoredWeights, config: ModelConfig, layouts: Sequence[Layout]) -> CanonicalModel:
    if not stored.is_partial and (chosen := _by_sample(stored, config, layouts)):
        model = fit(stored, config, chosen)
        if not _faults(stored, model).unplaced:
            return model
    return _best_of_all(stored, config, layouts)


def _by_sample(
    stored: StoredWeights, config: ModelConfig, layouts: Sequence[Layout]
) -> Hypothesis | None:
    """The one reading that fits one layer of each sort, if there is such a one."""
    if not sampling.is_worthwhile(config, stored.weights, layouts):
        return None
    sample = config.sampled()
    try:
        held = stored._replace(weights=sampling.weights_for(sample, stored.weights, layouts))
        best = _best_of_all(held, sample, layouts)
    except ConversionError:  # whose message must be about the whole source
        return None
    if _faults(held, best).unplaced:
        return None
    return Hypothesis(best.layout, best.head, best.wrapper, best.prefix)


def _best_of_all(
    stored: StoredWeights, config: ModelConfig, layouts: Sequence[Layout]
) -> CanonicalModel:
    tried = [fit(stored, config, hypothesis) for hypothesis in _hypotheses(stored, config, layouts)]
    candidates = _best_readings(stored, tried)
    best = candidates[0]
    if not wrappers.is_known(best.wrapper):
        raise UnknownWrapper(stored, best)
    if _faults(stored, best).unplaced == 0:
        _require_one_reading(stored, _without_unlikely(stored, candidates))
    elif stored.is_allowed(best.plan):
        # Allowing a fault is no licence to guess. The file's own mark may settle the layout.
        marked = [model for model in candidates if model.layout.framework == stored.made_for]
        _require_one_reading(stored, marked or candidates)
    return best


def _without_unlikely(stored: StoredWeights, candidates: Candidates) -> Candidates:
    """Where the file's own mark backs the first, other frameworks' rarer layouts are no rivals."""
    if candidates[0].layout.framework != stored.made_for:
        return candidates
    return [
        model
        for model in candidates
        if model.layout.is_default or model.layout.framework == stored.made_for
    ]


def _best_readings(stored: StoredWeights, tried: Candidates) -> Candidates:
    candidates = _with_fewest_faults(stored, tried)
    for head in filter(None, (stored.asked_head, candidates[0].config.head)):
        if named := [model for model in candidates if model.head.name == head]:
            candidates = named
            break
        if rivals := _rivals_of(candidates[0], head, stored, tried):
            return rivals
    return _agreeing_with_prefix(candidates)


def _hypotheses(
    stored: StoredWeights, config: ModelConfig, layouts: Sequence[Layout]
) -> list[Hypothesis]:
    """Every head of the layouts that know most of the backbone's names."""
    leads = _leads_by_layout(stored, config, layouts)
    most = max(counts.total() for counts in leads.values())
    hypotheses = []
    for layout, counts in leads.items():
        if counts.total() == most:
            wrapper, prefix = wrappers.sole_lead(
                stored.where, stored.weights, counts, layout.prefixes
            )
            heads = [head for head in config.family.heads.values() if layout.has(head.name)]
            hypotheses += [Hypothesis(layout, head, wrapper, prefix) for head in heads]
    if not hypotheses:
        raise ConversionError(
            f"{layouts[0].place}: the layout has none of the family's heads. Add one."
        )
    # What is an unknown wrapper to one library may be the prefix of another.
    return sorted(hypotheses, key=lambda hypothesis: not wrappers.is_known(hypothesis.wrapper))


def _leads_by_layout(
    stored: StoredWeights, config: ModelConfig, layouts: Sequence[Layout]
) -> dict[Layout, Counter[str]]:
    leads = {}
    uncovered = []
    for layout in layouts:
        try:
            expected = config.backbone_names(layout)
        except UncoveredLayer as error:  # inherited by a child with more layers; others may serve
            uncovered.append(error)
            continue
        leads[layout] = wrappers.leads(map(layout.normalised, stored.weights), expected)
    if not leads:
        raise uncovered[0]
    return leads


def _faults(stored: StoredWeights, model: CanonicalModel) -> _Faults:
    plan = model.plan
    unplaced = len(set(plan.unused) - stored.expendable) + len(plan.misfits)
    if not stored.is_partial:
        unplaced += len(plan.missing)
    return _Faults(unplaced, shortfall=-len(plan.outputs) if unplaced else 0)


def _with_fewest_faults(stored: StoredWeights, models: Candidates) -> Candidates:
    fewest = min(_faults(stored, model) for model in models)
    return [model for model in models if _faults(stored, model) == fewest]


def _rivals_of(
    best: CanonicalModel, head: str, stored: StoredWeights, tried: Candidates
) -> Candidates:
    """The readings under a named head that the tensors do not fit best, if it must stand even so.

    Tensors that fit no head, or a larger head that contains the named one, overrule the name.
    Those that fit a rival head do not: the faults of the named one are then reported.
    """
    named = [model for model in tried if model.head.name == head]
    if not named or best.head.name == BASE or set(named[0].head.parts) <= set(best.head.parts):
        return []
    return _with_fewest_faults(stored, named)


def _agreeing_with_prefix(candidates: Candidates) -> Candidates:
    """A head with no tensors of its own, such as a tied one, shows only in the prefix."""
    if not any(model.head.name == BASE for model in candidates):
        return candidates
    agreeing = []
    for model in candidates:
        has_head, has_prefix = model.head.name != BASE, model.prefix != ""
        if has_head == has_prefix:
            agreeing.append(model)
    return agreeing or candidates


def _require_one_reading(stored: StoredWeights, candidates: Candidates) -> None:
    """Refuse to choose among equally good readings that give different models."""
    first = candidates[0]
    # Which of two tied names a layout prefers makes no difference.
    spare = {name for model in candidates for name in model.plan.left_out}

    def recipe(model: CanonicalModel) -> dict[str, object]:
        outputs = model.plan.outputs.items()
        return {name: (set(item.sources) - spare, actions(item.history)) for name, item in outputs}

    expected = recipe(first)
    differing = [model for model in candidates[1:] if recipe(model) != expected]
    if any(model.head.name == first.head.name for model in differing):
        layouts = [model.layout.name for model in candidates if model.head.name == first.head.name]
        sentence = (
            f"{stored.where}: its names and shapes fit the layouts {' and '.join(layouts)} alike, "
            "which order their axes differently. Name the one that it was saved in"
        )
        raise ConversionError(remedy(sentence, *(flag("--from-layout", name) for name in layouts)))
    heads = list(dict.fromkeys(model.head.name for model in candidates))
    head_is_moot = stored.asked_head == BASE or (stored.is_partial and not differing)
    if len(heads) > 1 and not head_is_moot:
        sentence = (
            f"{stored.where}: its tensors fit the heads {' and '.join(heads)} alike, and the "
            "config does not say which it has. Name the one that it was trained with"
        )
        raise ConversionError(remedy(sentence, *(flag("--head", name) for name in heads)))
