"""MODEL_CLASSES and LOAD_WEIGHTS_MAPS, built from what mappings/ holds. Listing them imports no framework."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from .. import frameworks
from ..errors import ConversionError, refusing_os_errors
from ..frameworks.known import TARGETS
from ..live import models
from ..live.building import recipe
from ..pipeline.opening import PathLike, open_path
from ..pipeline.report import Report
from ..pipeline.source import ConfigLike, Source, framework_of, native_config
from ..planning import model_config
from ..planning.model_config import Described
from ..tables import catalog
from ..tables.family import BASE

T = TypeVar("T")


def describe(config: ConfigLike, model_type: str | None) -> Described:
    with refusing_os_errors(config):
        native = native_config(config)
    if (name := model_type or model_config.family_of(native)) is None:
        raise ConversionError(
            f"{native.origin}: the config names no known family. Pass model_type."
        )
    return model_config.describe(catalog.family(name), native)


def load_config(path: PathLike, model_type: str | None = None) -> dict[str, Any]:
    """A config file, a folder with one, or a preset, in any library's dialect, under Hugging Face's keys."""
    described = describe(path, model_type)
    family = described.family
    # A size that the config leaves out is read from the tensors later, so it gets no default here.
    defaults = {
        name: described.settings[name] for name in family.defaults if name not in family.from_shapes
    }
    return {name: value for name, value in defaults.items() if value is not None} | described.config


@dataclass(frozen=True)
class Builder:
    framework: str
    family: str

    def __call__(self, config: ConfigLike, head: str | None = None) -> Any:
        """A live model with fresh weights, in inference mode. The head defaults to the one that the config names."""
        described = describe(config, self.family)
        table = catalog.default_layout(self.family, self.framework)
        with models.importing(self.framework):
            return frameworks.build(
                recipe(table, described, described.family.head(head or described.head or BASE).name)
            )


@dataclass(frozen=True)
class Loader:
    framework: str
    family: str
    source_framework: str

    def __call__(self, model: Any, config: ConfigLike, path: PathLike) -> Report:
        """Fill a live model in place, strictly."""
        with refusing_os_errors(path):
            source = Source(open_path(path), framework=self.source_framework)
            return models.load_family(model, describe(config, self.family), source, self.framework)


def _serves(family: str, target: str) -> bool:
    return any(
        table.framework == framework_of(target) for table in catalog.layouts(family).values()
    )


def _registry(entry: Callable[[str, str], T]) -> Mapping[str, Mapping[str, T]]:
    def of_target(target: str) -> Mapping[str, T]:
        families = [family for family in catalog.family_names() if _serves(family, target)]
        return {family: entry(framework_of(target), family) for family in families}

    return {target: of_target(target) for target in TARGETS}


def _loaders(framework: str, family: str) -> Mapping[str, Loader]:
    return {
        source: Loader(framework, family, source) for source in TARGETS if _serves(family, source)
    }


MODEL_CLASSES = _registry(Builder)
LOAD_WEIGHTS_MAPS = _registry(_loaders)
