"""MODEL_CLASSES and LOAD_WEIGHTS_MAPS, from the tables. Listing them imports no framework."""

import warnings
from dataclasses import dataclass
from typing import Any

from .. import frameworks
from ..errors import refusing_os_errors
from ..frameworks.known import LOOP, SCALE, TARGETS
from ..live import models
from ..live.building import recipe, uncorrected_differences
from ..live.family_loading import load_family
from ..pipeline.framework_names import framework_of
from ..pipeline.opening import PathLike, open_path
from ..pipeline.preparing import prepared
from ..pipeline.report import Report
from ..planning import family_index
from ..planning.config_files import ConfigLike
from ..tables import catalog
from ..tables.family import BASE
from .configs import model_config


@dataclass(frozen=True)
class Builder:
    framework: str
    family: str

    def __call__(self, config: ConfigLike, head: str | None = None) -> Any:
        """A live model with fresh weights, in inference mode.

        The head defaults to the one that the config names.
        """
        described = model_config(config, self.family)
        chosen = described.family.head(head or described.head or BASE)
        layout = catalog.default_layout(self.family, self.framework)
        if layout.builder == "library":
            for warning in uncorrected_differences(
                layout, described, chosen.name, also=[SCALE, LOOP]
            ):
                warnings.warn(warning, stacklevel=2)
        with models.importing(self.framework):
            return frameworks.build(recipe(layout, described, chosen.name))


@dataclass(frozen=True)
class Loader:
    framework: str
    family: str
    source_framework: str

    def __call__(self, model: Any, config: ConfigLike, path: PathLike) -> Report:
        """Fill a live model in place, strictly."""
        with refusing_os_errors(path):
            source = prepared(open_path(path), framework=self.source_framework)
            return load_family(model, model_config(config, self.family), source, self.framework)


def _targets_of(family: str) -> list[str]:
    served = {layout.framework for layout in family_index.entry(family).layouts}
    return [target for target in TARGETS if framework_of(target) in served]


def _can_build(family: str, framework: str) -> bool:
    layouts = family_index.entry(family).layouts
    return next(layout for layout in layouts if layout.framework == framework).can_build


def _builders() -> dict[str, dict[str, Builder]]:
    builders: dict[str, dict[str, Builder]] = {target: {} for target in TARGETS}
    for family in catalog.family_names():
        for target in _targets_of(family):
            if _can_build(family, framework_of(target)):
                builders[target][family] = Builder(framework_of(target), family)
    return builders


def _loaders() -> dict[str, dict[str, dict[str, Loader]]]:
    loaders: dict[str, dict[str, dict[str, Loader]]] = {target: {} for target in TARGETS}
    for family in catalog.family_names():
        targets = _targets_of(family)
        for target in targets:
            loaders[target][family] = {
                source: Loader(framework_of(target), family, source) for source in targets
            }
    return loaders


MODEL_CLASSES = _builders()
LOAD_WEIGHTS_MAPS = _loaders()
