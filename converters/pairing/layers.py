"""Group a checkpoint's tensors into layers, each with the kinds that it may be."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..pipeline.source import Source
from ..tables.conventions import BARE, SLOT, conventions
from ..tensors.lazy import Shape, Tensor
from .kinds import Interpretation, KindFit, Signature, fitting_kinds
from .words import kinds_named_by, telling_words

# In lstm.weight_ih_l0, the parameter's name stands in the middle of its layer's.
RECURRENT_TENSOR = re.compile(
    r"(?P<module>.*?)(?P<parameter>(?:weight|bias)_(?:ih|hh))(?P<depth>_l\d+(?:_reverse)?)"
)
KERAS_VARIABLE = re.compile(r"(?:(?P<layer>.*)/)?(?P<parameter>vars/\d+)")
RECURRENT_KINDS = ("lstm", "gru", "rnn")
KERAS_3_CONVENTIONS = "tf"
# Whose axes a file is taken to have if it does not say.
ASSUMED_FRAMEWORK = "pt"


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

    @property
    def first_signature(self) -> Signature:
        return next(iter(self.interpretations))

    @property
    def kind(self) -> str:
        return self.first_signature.plain_kind

    @property
    def possible_kinds(self) -> set[str]:
        return {interpretation.kind for interpretation in self.interpretations.values()}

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

    def __init__(self, source: Source) -> None:
        self.source = source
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
        self.layers = self._without_doubles(list(self._layers()))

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

    def _layers(self) -> Iterator[FoundLayer]:
        positions = {name: position for position, name in enumerate(self.weights)}
        for path, names in self._tensor_names_by_path().items():
            first_weight = self.weights[next(iter(names.values()))]
            label = self.checkpoint.labels.get(first_weight.label, "")
            while names:  # one module may hold a layer's tensors and bare ones beside them
                parameters, interpretations = self._next_layer(path, names, label)
                taken = [names.pop(parameter) for parameter in parameters]
                yield FoundLayer(
                    name=next(iter(interpretations.values())).name,
                    tensors={name: self.weights[name].tensor for name in taken},
                    interpretations=interpretations,
                    position=positions[taken[0]],
                    label=label,
                )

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
        if found := KERAS_VARIABLE.fullmatch(name):
            return found["layer"] or "", found["parameter"]
        name = name.removesuffix(self.conventions.ending)
        path, _, parameter = name.rpartition(self.conventions.separator)
        return path, parameter

    def _next_layer(
        self, path: str, names: Mapping[str, str], label: str
    ) -> tuple[Sequence[str], dict[Signature, Interpretation]]:
        """The most parameters that make up a layer, or else one bare tensor, and their readings."""
        shapes = {parameter: self.weights[name].tensor.shape for parameter, name in names.items()}
        fits = self._largest_fits(shapes)
        parameters = fits[0].parameters if fits else (next(iter(shapes)),)

        interpretations: dict[Signature, Interpretation] = {}
        named_fits = self._fits_named_by_class(fits, path, label)
        if named_fits:
            # Of two kinds with one signature, the likelier comes last here, and so stays.
            for fit in reversed(named_fits):
                interpretations[fit.signature] = fit.interpretation.named(path)
            return parameters, interpretations

        for fit in fits:
            interpretations.setdefault(fit.signature, fit.interpretation.named(path))
        if len(parameters) == 1:
            shape = shapes[parameters[0]]
            # A `weight` of three axes or more is a kernel. Keras 3's `vars/0` may be anything.
            is_kernel = fits and len(shape) > 2 and not self._numbers_its_variables
            if not is_kernel:
                name = names[parameters[0]].removesuffix(self.conventions.ending)
                bare = Interpretation(kind=BARE, name=name)
                interpretations.setdefault(Signature.of_bare_tensor(shape), bare)
        return parameters, interpretations

    def _largest_fits(self, shapes: Mapping[str, Shape]) -> list[KindFit]:
        """The kind that takes the most of these parameters, and others that take the same ones."""
        fits = list(fitting_kinds(self.conventions.name, tuple(shapes.items())))
        if self._numbers_its_variables:  # so it proves nothing that only some of them fit
            fits = [fit for fit in fits if len(fit.parameters) == len(shapes)]
        if not fits:
            return []
        largest = max(fits, key=lambda fit: len(fit.parameters))
        return [fit for fit in fits if set(fit.parameters) == set(largest.parameters)]

    def _fits_named_by_class(self, fits: Sequence[KindFit], path: str, label: str) -> list[KindFit]:
        """The fits that the surest sign of the layer's class speaks for, the likeliest first."""
        signs = [self.checkpoint.classes.get(path, "")]
        if self.is_keras:
            signs.append(re.split(r"[./]", path)[-1])
        signs.append(label)
        fit_of_kind = {fit.interpretation.kind: fit for fit in fits}
        for sign in signs:
            named = [fit_of_kind[kind] for kind in kinds_named_by(sign) if kind in fit_of_kind]
            if named:
                return named
        return []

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
