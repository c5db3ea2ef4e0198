"""A source: its checkpoint, the weights that the stages have made of it so far, and its config."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..formats.containment import inside
from ..planning import config_files, identify, to_canonical, translation, wrappers
from ..planning.canonical_model import CanonicalModel
from ..planning.config_files import ConfigLike, LibraryConfig
from ..planning.fitting import StoredWeights
from ..planning.model_config import ModelConfig
from ..planning.name_matching import layouts_by_names
from ..planning.plan import Plan, Traced
from ..tables import catalog
from ..tables.layout import Layout
from . import neighbours, screening
from .framework_names import framework_of
from .opening import COMPANIONS
from .snapshot import Snapshot


class OwnWiring(ConversionError):
    """The file says that its head is wired as none of the family's is."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Source:
    checkpoint: Checkpoint
    name: str  # as the user gave it: a Hub id, and not its place in the cache
    framework: str | None
    weights: Mapping[str, Traced]
    left_out: Mapping[str, str] = field(default_factory=dict)
    root: str = ""  # the prefix of the model's stored names
    warnings: tuple[str, ...] = ()
    # What its config says that no longer holds of the weights, such as that they are quantised.
    outdated_keys: tuple[str, ...] = ()
    snapshots: tuple[Snapshot, ...] = ()  # its own and its adapter's, if they are from the Hub

    @classmethod
    def opened(
        cls, checkpoint: Checkpoint, *, framework: str | None = None, name: str = ""
    ) -> "Source":
        """With every tensor that the checkpoint holds. `framework` is what the user says it is."""
        stated = framework_of(framework) if framework else None
        if stated and checkpoint.framework not in (None, stated):
            raise ConversionError(
                f"{checkpoint.path}: this is a {checkpoint.container} file, not one of "
                f"{framework}'s. Name the source framework as {checkpoint.framework}, or leave it "
                "out."
            )
        return cls(
            checkpoint=checkpoint,
            name=name or str(checkpoint.path),
            framework=stated or checkpoint.framework,
            weights={key: Traced.stored(key, tensor) for key, tensor in checkpoint.tensors.items()},
        )

    @property
    def path(self) -> Path:
        return self.checkpoint.path

    @property
    def folder(self) -> Path:
        return neighbours.folder_of(self.checkpoint)

    def under(self, new_names: Iterable[str]) -> dict[str, Traced]:
        """The weights, in order, under other names."""
        renamed: dict[str, Traced] = {}
        for name, traced in zip(new_names, self.weights.values()):
            if name in renamed:
                raise ConversionError(
                    f"{self.path}: {renamed[name].label!r} and {traced.label!r} would both be "
                    f"named {name!r}. Change --rename, or drop one with --exclude."
                )
            renamed[name] = traced
        return renamed

    def unwrapped(self) -> dict[str, Traced]:
        """The weights as a table sees them."""
        return self.under(map(wrappers.without_noise, self.weights))

    def account_for_rest(self, plan: Plan) -> None:
        """Add to a plan what the checkpoint holds besides the model's weights."""
        appended = [name for name in plan.unused if name in self.checkpoint.appended]
        plan.unused = [name for name in plan.unused if name not in appended]
        plan.left_out.update(self.left_out)
        plan.warnings += self.warnings
        plan.left_out.update(dict.fromkeys(appended, "a number that the training script appended"))
        for name, what in self.checkpoint.others.items():
            plan.left_out[name] = f"no tensor, but {what}"

    def may_be(self, layout: Layout) -> bool:
        return self.framework in (None, layout.framework)

    def own_config(self) -> LibraryConfig | None:
        if self.checkpoint.config is not None:
            return self._current(config_files.given(self.checkpoint.config))
        found = config_files.find_in(self.folder) if self.checkpoint.files else None
        contained = partial(inside, self.folder, named_by=self.path)
        return self._current(config_files.load(contained(found.name), contained)) if found else None

    def _current(self, config: LibraryConfig) -> LibraryConfig:
        kept = {key: item for key, item in config.content.items() if key not in self.outdated_keys}
        return config._replace(content=kept)

    def describe(
        self, model_type: str | None = None, config: ConfigLike | None = None
    ) -> ModelConfig:
        stated = self.own_config() if config is None else self._current(config_files.given(config))
        weights = self.unwrapped()
        in_file = self.checkpoint.keras_model
        if in_file is None:
            described = identify.describe(self.path, weights, stated, model_type, self.may_be)
            return described if config is None else self._in_place_of_own(described)
        from . import keras_config

        # Where no table knows the names, that is the thing to say, whatever the file holds.
        if stated is None and in_file.graph and layouts_by_names(weights, self.may_be):
            stated = keras_config.own_config(in_file)
        described = identify.describe(self.path, weights, stated, model_type, self.may_be)
        return keras_config.held_config(in_file, described, is_forced=model_type is not None)

    def _in_place_of_own(self, given: ModelConfig) -> ModelConfig:
        if not (self.folder / config_files.USUAL_FILE).is_file():
            return given
        try:
            own = self.own_config()
            return translation.in_place_of(given, own) if own else given
        except ConversionError:  # a config that cannot be read is a reason to give another
            return given

    def model(
        self,
        config: ModelConfig,
        *,
        layout: Layout | None = None,
        head: str | None = None,
        partial: bool = False,
        allow_missing: bool = False,
        allow_unused: bool = False,
        as_stored: bool = False,
    ) -> CanonicalModel:
        """The best reading of it, which may have faults.

        What cannot be the model is refused, unless it is only to be looked at `as_stored`.
        """
        if not as_stored:
            obstacle = screening.for_a_family(self.checkpoint, self.root, is_partial=partial)
            screening.refuse(self.path, obstacle)
        stored = StoredWeights(
            where=self.path,
            weights=self.unwrapped(),
            asked_head=head,
            is_partial=partial,
            expendable=frozenset(self.checkpoint.appended),
            made_for=self.checkpoint.made_for,
            allow_missing=allow_missing,
            allow_unused=allow_unused,
        )
        model = to_canonical.read(stored, config, [layout] if layout else self._layouts(config))
        if not as_stored:
            screening.require_floats(self.path, model)
        self.account_for_rest(model.plan)
        if not partial:
            self.check_wiring(model, head)
        return model

    def check_wiring(self, model: CanonicalModel, head: str | None) -> None:
        """Where the file says how its model is wired, that must be as the head is."""
        if self.checkpoint.keras_model is not None:
            from .keras_wiring import WiringCheck

            stated = self.checkpoint.keras_model
            WiringCheck(stated=stated, model=model, head=head or model.head.name).run()

    def read_as(self, model: CanonicalModel) -> str:
        """For messages."""
        reading = f"{model.family.name} ({model.head.name}) in the {model.layout.name} layout"
        unusual = " and ".join(model.config.unusual_settings(model.head.name, model.layout))
        return f"{self.path}, read as {reading}" + (f", with {unusual}" if unusual else "")

    def _layouts(self, config: ModelConfig) -> list[Layout]:
        """Of layouts that fit alike the first is chosen, so those that the file hints at lead."""
        family = config.family.name
        layouts = [layout for layout in catalog.layouts(family).values() if self.may_be(layout)]
        if not layouts:
            raise ConversionError(
                f"{self.path}: {family} has no layout for {self.framework}. See `convert list`."
            )
        made_for = self.checkpoint.made_for
        hinted = [item for item in layouts if made_for in (item.framework, item.folder.mark)]
        # Two libraries may share their names, and only the config then tells them apart.
        hinted.sort(key=lambda layout: layout is not config.dialect_of)
        stated = [layout for layout in layouts if layout is config.dialect_of]
        return list(dict.fromkeys([*hinted, *stated, *layouts]))

    def companions(self, config: ModelConfig) -> dict[str, Path]:
        if not self.checkpoint.files:  # a live model
            return {}
        aside = config.dialect_of.folder.companions if config.dialect_of else ""
        found = {}
        for name in COMPANIONS:
            place = f"{aside}/{name}" if aside else name
            if (self.folder / place).is_file():
                found[name] = inside(self.folder, place, self.path)
        return found
