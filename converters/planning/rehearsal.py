"""A layout tried on blank tensors, there and back, for the faults that only sizes show."""

from collections.abc import Iterator

from ..errors import ConversionError
from ..tables import family_slips
from ..tables.cases import Case
from ..tables.layout import Layout
from ..tensors.invented import Filled
from . import from_canonical, translation
from .config_files import LibraryConfig
from .fitting import Hypothesis, StoredWeights, fit
from .following import follow
from .model_config import ModelConfig
from .plan import Traced


def faults(layout: Layout, case: Case) -> Iterator[str]:
    config = ModelConfig(layout.family, case.config, case.place)
    head = layout.stand_in(case.head)
    try:
        repeated = list(family_slips.repeated_layers(layout.family, config.layers))
        yield from repeated
        if repeated or _is_refused(layout, config, head):
            return
        yield from family_slips.blocks_without_layers(layout, config.layers, config.scope(head))
        yield from _faults_of_round_trip(layout, config, head)
        yield from _faults_of_config(layout, config, head)
    except ConversionError as error:
        yield str(error)


def _is_refused(layout: Layout, config: ModelConfig, head: str) -> bool:
    scope = config.scope(head, layout) | {"framework": layout.framework, "dtype": "float32"}
    return not layout.has(head) or any(refusal.when.value(scope) for refusal in layout.refusals)


def _faults_of_round_trip(layout: Layout, config: ModelConfig, head_name: str) -> Iterator[str]:
    head = layout.family.heads[head_name]
    parts = {*head.parts, *layout.always}
    specs = [spec for layer in config.layers for spec in layer.tensors.values()]
    blanks = {
        spec.name: Traced.stored(spec.name, Filled("float32", spec.shape, 0)) for spec in specs
    }
    links = from_canonical.written_links(layout, config, head_name, parts, shares_storage=True)
    written = follow(links, blanks).plan
    yield from (f"{layout.place}: {misfit}" for misfit in written.misfits)
    if written.misfits:
        return

    stored = {name: Traced.stored(name, item.tensor) for name, item in written.outputs.items()}
    hypothesis = Hypothesis(layout, head, wrapper="", prefix=layout.heads[head_name].prefix)
    back = fit(StoredWeights(layout.place, stored), config, hypothesis).plan
    for name in (*back.misfits, *back.missing, *back.unused):
        yield f"{layout.place}: what the layout {layout.name} writes does not read back: {name}"


def _faults_of_config(layout: Layout, config: ModelConfig, head: str) -> Iterator[str]:
    written = translation.write(layout, config, head)
    origin = f"{layout.place}: the config that the layout {layout.name} writes does not read back"
    try:
        translation.read(layout.family, LibraryConfig(written, origin)).settings  # noqa: B018
    except ConversionError as error:
        cause = str(error).partition(". ")[0]  # the rest is advice for a config's owner
        if layout.dialect.recognises(written):
            yield f"{cause}. Mend the table's 'config.write' or 'config.read'."
        else:
            yield f"{cause}. The table's 'config.when' must recognise it."
