"""Group a checkpoint's tensors into layers, each with the kinds that it may be."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..pipeline.source import Source
from ..tables.conventions import BARE, SLOT, conventions
from ..tensors.boxes import Shape
from ..tensors.invented import Filled
from ..tensors.lazy import Tensor, same_bits
from . import places
from .keras_facts import KerasFacts
from .kinds import Interpretation, KindFit, Signature, fitting_kinds
from .places import LayerPlace
from .reparametrised import Reparametrisation, reparametrisation
from .words import kinds_named_by, telling_words

# In lstm.weight_ih_l0, the parameter's name stands in the middle of its layer's.
RECURRENT_TENSOR = re.compile(
    r"(?P<module>.*?)(?P<parameter>(?:weight|bias)_(?:ih|hh))(?P<depth>_l\d+(?:_reverse)?)"
)
KERAS_VARIABLE = re.compile(r"(?:(?P<layer>.*)/)?(?P<parameter>vars/\d+)")
PARAMETRISED_TENSOR = re.compile(r"(?:(?P<layer>.*)\.)?(?P<parameter>parametrizations\.weight\..+)")
# The two kernels of a separable convolution, in Keras 3 and in Keras 2.
SEPARABLE_KERNELS = (("vars/0", "vars/1"), ("depthwise_kernel", "pointwise_kernel"))
RECURRENT_KINDS = ("lstm", "gru", "rnn")
KERAS_3_CONVENTIONS = "tf"
# Whose axes a file is taken to have if it does not say.
ASSUMED_FRAMEWORK = "pt"


class ModuleCall(NamedTuple):
    """A module's first call in a run."""

    number: int
    result_size: int


@dataclass(frozen=True)
class Third:
    """The place of a query, key or value within a fused projection."""

    whole: "FoundLayer"
    index: int


@dataclass(eq=False, kw_only=True)
class FoundLayer:
    name: str
    tensors: dict[str, Tensor]
    interpretations: dict[Signature, Interpretation]
    position: int  # of its first tensor in the checkpoint
    label: str = ""  # Paddle's internal name, or that of the Keras layer
    # Further names of the very same tensors, as Paddle gives its recurrent layers.
    doubles: list["FoundLayer"] = field(default_factory=list)
    third: Third | None = None
    path: str = ""  # of its module
    place: LayerPlace = field(default=LayerPlace(()))
    # The full name of each of its parameters.
    stored: dict[str, str] = field(default_factory=dict)
    reparametrisation: Reparametrisation | None = None
    # Readings that fit as well as the first, where the file does not tell which is right.
    rivals: list[Interpretation] = field(default_factory=list)

    @property
    def first_signature(self) -> Signature:
        return next(iter(self.interpretations))

    @property
    def kind(self) -> str:
        return self.first_signature.plain_kind

    @property
    def possible_kinds(self) -> set[str]:
        return {interpretation.kind for interpretation in self.interpretations.values()}

    @property
    def is_norm(self) -> bool:
        return self.first_signature.is_norm

    @cached_property
    def words(self) -> frozenset[str]:
        if "." in self.label:  # Paddle's label, such as linear_0.w_0, only repeats the class
            return telling_words(self.name)
        return telling_words(self.name) | telling_words(self.label)

    def __str__(self) -> str:
        shapes = [str(list(tensor.shape)) for tensor in self.tensors.values() if tensor.shape]
        return f"{self.name} ({', '.join(shapes)})"


class LayeredModel:
    """A checkpoint or a live model, seen as layers."""

    def __init__(self, source: Source, calls: Mapping[str, ModuleCall] | None = None) -> None:
        """`calls` are those of a run, by their modules' paths."""
        self.source = source
        self.calls = calls or {}
        self.checkpoint = source.checkpoint
        stated = source.framework or self.checkpoint.made_for or ""
        self.is_framework_assumed = stated not in FRAMEWORKS
        if self.is_framework_assumed and self.checkpoint.format == "npz":
            raise ConversionError(
                f"{source.path}: an .npz does not say whose axes it has. "
                "Say so with --from or --to."
            )
        self.framework = FRAMEWORKS[ASSUMED_FRAMEWORK if self.is_framework_assumed else stated]
        by_format = self.framework.conventions_by_format or {}
        # Empty unless the framework has several formats, and this is one of them.
        self.format = self.checkpoint.format if self.checkpoint.format in by_format else ""
        self.conventions = conventions(by_format.get(self.format, self.framework.name))
        self.weights = source.unwrapped()
        self.keras = KerasFacts(self.checkpoint)
        layers = list(self._layers())
        self._all_layers = set(layers)
        self.layers = self._without_doubles(layers)

    @property
    def is_keras(self) -> bool:
        return self.framework.package == "keras"

    @property
    def has_keras_3_paths(self) -> bool:
        """Such a path names a layer by its class and a count: layers/dense_2."""
        return self.format == "keras3"

    @property
    def _numbers_its_variables(self) -> bool:
        """Keras 3 has `vars/0` and `vars/1` where the others have `weight` and `bias`."""
        return self.conventions.name == KERAS_3_CONVENTIONS

    def identity(self, layer: FoundLayer) -> tuple[object, ...]:
        """Equal for layers whose tensors are tied."""
        # Paddle stores a tied tensor twice, under one internal name.
        labels = self.checkpoint.labels if self.framework.package == "paddle" else {}
        return tuple(
            labels.get(self.weights[name].label) or tensor for name, tensor in layer.tensors.items()
        )

    def holds(self, layer: FoundLayer) -> bool:
        return (layer.third.whole if layer.third else layer) in self._all_layers

    def module_of(self, layer: FoundLayer, among: Mapping[str, object]) -> str:
        """The innermost of some modules that holds a layer. Empty if none does."""
        path = layer.path
        while path and path not in among:
            path = path.rpartition(self.conventions.separator)[0]
        return path

    def call_of(self, layer: FoundLayer) -> ModuleCall | None:
        return self.calls.get(self.module_of(layer, self.calls)) if self.calls else None

    def given_name(self, layer: FoundLayer) -> str:
        """That of a Keras layer."""
        return self._given_name(layer.path, layer.label)

    def _given_name(self, path: str, label: str) -> str:
        if self.has_keras_3_paths:
            return label
        named = [part for part in path.split("/") if self.keras.class_of(part)]
        return named[-1] if named else ""

    def settings_of(self, layer: FoundLayer) -> dict[str, Any]:
        return self._settings(layer.path, layer.label)

    def _settings(self, path: str, label: str) -> dict[str, Any]:
        if not self.checkpoint.classes:
            return self.keras.settings_of(self._given_name(path, label))
        while path and path not in self.checkpoint.classes:
            path = path.rpartition(self.conventions.separator)[0]
        return self.checkpoint.settings.get(path, {})

    def _layers(self) -> Iterator[FoundLayer]:
        positions = {name: position for position, name in enumerate(self.weights)}
        for path, names in self._tensor_names_by_path().items():
            first_weight = self.weights[next(iter(names.values()))]
            label = self.checkpoint.labels.get(first_weight.label, "")
            place = self._place(path, label)
            # One module may hold a layer's tensors and bare ones beside them.
            for part, stored in self._parts(names):
                while stored:
                    layer = self._next_layer(path, stored, label)
                    layer.position = min(positions[name] for name in layer.tensors)
                    layer.place = place.inner(part) if part else place
                    is_alone = self.is_keras and len(names) == 1
                    if layer.name != path and not is_alone:
                        layer.place = place.inner(next(iter(layer.stored)))
                    yield layer

    def _place(self, path: str, label: str) -> LayerPlace:
        if self.has_keras_3_paths:
            return places.keras_3_place(path, label)
        return places.keras_2_place(path) if self.is_keras else places.dotted_place(path)

    def _parts(self, names: dict[str, str]) -> list[tuple[str, dict[str, str]]]:
        """A separable convolution is two layers in every other framework."""
        for depthwise, pointwise in SEPARABLE_KERNELS:
            if self.is_keras and depthwise in names and pointwise in names:
                first, second = (self.weights[names[key]].tensor for key in (depthwise, pointwise))
                if len(first.shape) == len(second.shape) > 2 and set(second.shape[:-2]) == {1}:
                    rest = {key: name for key, name in names.items() if key != depthwise}
                    return [("part1", {depthwise: names[depthwise]}), ("part2", rest)]
        return [("", dict(names))]

    def _tensor_names_by_path(self) -> dict[str, dict[str, str]]:
        """For each module's path, the full name of each of its parameters."""
        names: dict[str, dict[str, str]] = {}
        for name in self.weights:
            path, parameter = self._path_and_parameter(name)
            names.setdefault(path, {})[parameter] = name
        return names

    def _path_and_parameter(self, name: str) -> tuple[str, str]:
        if found := RECURRENT_TENSOR.fullmatch(name):
            return found["module"] + SLOT + found["depth"], found["parameter"]
        if found := KERAS_VARIABLE.fullmatch(name) or PARAMETRISED_TENSOR.fullmatch(name):
            return found["layer"] or "", found["parameter"]
        name = name.removesuffix(self.conventions.ending)
        path, _, parameter = name.rpartition(self.conventions.separator)
        return path, parameter

    def _next_layer(self, path: str, names: dict[str, str], label: str) -> FoundLayer:
        """Take from `names` the most parameters that make up a layer, or else one bare tensor."""
        tensors = {parameter: self.weights[name].tensor for parameter, name in names.items()}
        shapes = {parameter: tensor.shape for parameter, tensor in tensors.items()}
        form = reparametrisation(tensors)
        if form:
            shapes = {"weight": form.weight.shape, **shapes}
        signs = self._kinds_by_class(path, label)
        fits = self._largest_fits(shapes, signs)
        parameters = list(fits[0].parameters) if fits else [next(iter(names))]
        if form and "weight" in parameters:
            parameters = [*form.parameters, *(key for key in parameters if key != "weight")]
        else:
            form = None

        stored = {parameter: names.pop(parameter) for parameter in parameters}
        layer = FoundLayer(
            name=path,
            path=path,
            tensors={name: self.weights[name].tensor for name in stored.values()},
            interpretations={},
            position=0,
            label=label,
            stored=stored,
            reparametrisation=form,
        )
        self._interpret(layer, fits, signs)
        return layer

    def _interpret(
        self, layer: FoundLayer, fits: list[KindFit], signs: Sequence[Sequence[str]]
    ) -> None:
        by_kind = {fit.interpretation.kind: fit for fit in fits}
        named = [[by_kind[kind] for kind in kinds if kind in by_kind] for kinds in signs]
        surest = next(filter(None, named), [])
        fits = surest or fits
        if len({fit.signature for fit in fits if fit.signature.is_norm}) > 1:
            fits = self._by_scale_or_shift(layer, fits)
            layer.rivals = [fit.interpretation.named(layer.path) for fit in fits[1:]]
            fits = fits[:1]
        for fit in fits:
            layer.interpretations.setdefault(fit.signature, fit.interpretation.named(layer.path))

        if len(layer.tensors) == 1:
            ((name, tensor),) = layer.tensors.items()
            # A `weight` of three axes or more is a kernel. Keras 3's `vars/0` may be anything.
            is_kernel = fits and len(tensor.shape) > 2 and not self._numbers_its_variables
            is_scale = fits and fits[0].signature.is_norm and fits[0].signature.shape_of("weight")
            if is_scale or not (surest or is_kernel):
                signature = Signature.of_bare_tensor(tensor.shape)
                name = name.removesuffix(self.conventions.ending)
                bare = Interpretation(kind=BARE, name=name, shapes=signature.shapes)
                layer.interpretations.setdefault(signature, bare)
        first = layer.interpretations[layer.first_signature]
        layer.name = first.name
        if layer.reparametrisation:
            axis, *others = layer.reparametrisation.axes()
            if layer.reparametrisation.hides_its_axis:  # the default is that of the outputs
                is_turned = first.kind == "linear" and self.framework.name == "pd"
                axis = int(is_turned or "transpose" in first.kind)
            for signature, reading in layer.interpretations.items():
                layer.interpretations[signature] = replace(reading, length_axis=axis)
            layer.rivals = [replace(first, length_axis=other) for other in others]

    def _by_scale_or_shift(self, layer: FoundLayer, fits: list[KindFit]) -> list[KindFit]:
        """Keras 3 stores a norm's scale as it would its shift, where the norm has only one."""
        first = next(iter(layer.tensors.values()))
        has_scale = self.settings_of(layer).get("has_scale")
        for value in (0, 1):
            if has_scale is None and same_bits(first, Filled(first.dtype, first.shape, value)):
                has_scale = value == 1
        fitting = [fit for fit in fits if bool(fit.signature.shape_of("weight")) == has_scale]
        return fitting or fits

    def _largest_fits(
        self, shapes: Mapping[str, Shape], signs: Sequence[Sequence[str]]
    ) -> list[KindFit]:
        """The kind that takes the most of these parameters, and others that take the same ones."""
        named = {kind for kinds in signs for kind in kinds}
        fits = [
            fit
            for fit in fitting_kinds(self.conventions.name, tuple(shapes.items()))
            if fit.interpretation.kind in named or not self._needs_its_class(fit)
        ]
        if self._numbers_its_variables:  # so it proves nothing that only some of them fit
            fits = [fit for fit in fits if len(fit.parameters) == len(shapes)]
        if not fits:
            return []
        largest = max(fits, key=lambda fit: len(fit.parameters))
        return [fit for fit in fits if set(fit.parameters) == set(largest.parameters)]

    def _needs_its_class(self, fit: KindFit) -> bool:
        """A lone vector may be a norm's scale or a PReLU's slope, and counts as a bare tensor."""
        if not fit.signature.is_norm:
            return False
        usual = 4 if fit.signature.plain_kind == "batch_norm" else 2
        if self._numbers_its_variables:
            return len(fit.parameters) < usual
        return len(fit.parameters) < 2

    def _kinds_by_class(self, path: str, label: str) -> list[Sequence[str]]:
        """What each sign of the layer's class stands for, the surest sign first."""
        signs = [self.checkpoint.classes.get(path, "")]
        if self.is_keras:
            signs.append(self.keras.class_of(self._given_name(path, label)))
            signs.append(re.split(r"[./]", path)[-1])
        return [kinds_named_by(sign) for sign in (*signs, label) if sign]

    def _without_doubles(self, layers: Sequence[FoundLayer]) -> list[FoundLayer]:
        """Each recurrent layer once, with its further names noted in its `doubles`."""
        firsts: dict[tuple[object, ...], FoundLayer] = {}
        kept = []
        for layer in layers:
            first = firsts.setdefault(self.identity(layer), layer)
            if first is not layer and layer.kind in RECURRENT_KINDS:
                first.doubles.append(layer)
            else:
                kept.append(layer)
        return kept


class ModelPair(NamedTuple):
    source: LayeredModel
    target: LayeredModel

    @property
    def channels_move(self) -> bool:
        """Whether one model has an image's channels last, and the other has them first."""
        return self.source.framework.channels_last != self.target.framework.channels_last
