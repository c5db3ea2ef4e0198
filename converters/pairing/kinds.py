"""Which kinds of layer a set of parameters may be, judged by their names and shapes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from ..errors import ConversionError
from ..planning import operations, step_operations
from ..tables.conventions import BARE, Parameter, conventions
from ..tables.expressions import expression
from ..tables.vocabulary import ShapePatterns, vocabulary
from ..tensors.boxes import Shape
from ..tensors.invented import Filled
from ..tensors.lazy import Tensor

# Shapes by name, in a form that can be a dictionary's key.
NamedShapes = tuple[tuple[str, Shape], ...]
NORMS = ("batch_norm", "layer_norm")


@dataclass(frozen=True)
class Signature:
    """What a layer and its partner have in common, whichever frameworks they are in."""

    plain_kind: str
    shapes: NamedShapes  # by role, in PyTorch's order of axes

    @classmethod
    def of_bare_tensor(cls, shape: Shape) -> "Signature":
        # Axes of length 1 are there for broadcasting, which each framework does its own way.
        squeezed = tuple(size for size in shape if size != 1)
        return cls(BARE, (("weight", squeezed),))

    @property
    def is_convolution(self) -> bool:
        return self.plain_kind.startswith("conv")

    @property
    def is_norm(self) -> bool:
        return self.plain_kind in NORMS

    @property
    def width(self) -> int:
        """Of a layer that has one value for each feature. Otherwise 0."""
        shape = self.shapes[0][1]
        return shape[0] if len(shape) == 1 and (self.is_norm or self.plain_kind == BARE) else 0

    def shape_of(self, role: str) -> Shape:
        """Empty if the layer has no such parameter."""
        return dict(self.shapes).get(role, ())


@dataclass(frozen=True, kw_only=True)
class Interpretation:
    """One way to read a layer's tensors, in the terms of a rule."""

    kind: str
    name: str = ""
    without: tuple[str, ...] = ()  # the roles that the layer lacks
    # What the kind's steps need, such as the number of heads.
    values: Mapping[str, int] = field(default_factory=dict)
    # The layer's own shapes in PyTorch's axes. A signature may be wider, to take in other forms.
    shapes: NamedShapes = ()
    # The stored axis along which a weight norm keeps a length for each index.
    length_axis: int | None = None

    def named(self, name: str) -> "Interpretation":
        return replace(self, name=name)


@dataclass(frozen=True)
class KindFit:
    """A kind that some of a layer's parameters make up."""

    parameters: tuple[str, ...]  # by their stored names
    signature: Signature
    interpretation: Interpretation


@cache
def fitting_kinds(conventions_name: str, shapes: NamedShapes) -> tuple[KindFit, ...]:
    """Each kind that some of these stored parameters make up."""
    fits = []
    for kind, parameters in conventions(conventions_name).kinds.items():
        if kind == BARE:
            continue
        fit = _fit(kind, parameters, dict(shapes))
        if fit is not None:
            fits.append(fit)
    return tuple(fits)


def _fit(
    kind: str, parameters: Mapping[str, Parameter], shapes: Mapping[str, Shape]
) -> KindFit | None:
    stored_names = _stored_names(parameters, shapes)
    needed = [role for role, parameter in parameters.items() if not parameter.counter]
    absent = tuple(role for role in needed if role not in stored_names)
    plain_kind = vocabulary().plain_kind(kind)
    may_lack = ("weight",) if plain_kind in NORMS else ()
    if not stored_names or not all(role.endswith("bias") or role in may_lack for role in absent):
        return None

    values: dict[str, int] = {}
    pytorch_shapes: dict[str, Shape] = {}
    try:
        for role in needed:
            if role in absent or role in pytorch_shapes:  # one tensor may have several roles
                continue
            shape = shapes[stored_names[role]]
            values |= {name: shape[axis] for name, axis in parameters[role].gives}
            pytorch_shapes |= _in_pytorchs_axes(parameters[role], shape, values)
    except (operations.Misfit, IndexError, ConversionError):
        return None

    signature = _signature(plain_kind, pytorch_shapes)
    if signature is None:
        return None
    return KindFit(
        parameters=tuple(dict.fromkeys(stored_names.values())),
        signature=signature,
        interpretation=Interpretation(
            kind=kind, without=absent, values=values, shapes=signature.shapes
        ),
    )


def _stored_names(
    parameters: Mapping[str, Parameter], shapes: Mapping[str, Shape]
) -> dict[str, str]:
    """The name under which each role is stored, for those roles that are."""
    stored_names = {}
    for role, parameter in parameters.items():
        present = [name for name in (parameter.name, *parameter.old_names) if name in shapes]
        if present:
            stored_names[role] = present[0]
    return stored_names


def _signature(plain_kind: str, shapes: Mapping[str, Shape]) -> Signature | None:
    """None if the kind cannot have these shapes."""
    if plain_kind == BARE:  # an embedding
        is_matrix = len(shapes["weight"]) == 2
        return Signature.of_bare_tensor(shapes["weight"]) if is_matrix else None
    patterns = vocabulary().shapes.get(plain_kind)
    if patterns is None or not _has_shapes(patterns, shapes):
        return None
    return Signature(plain_kind, tuple(sorted(shapes.items())))


def _has_shapes(patterns: ShapePatterns, shapes: Mapping[str, Shape]) -> bool:
    axes: list[tuple[str, int]] = []
    for role, shape in shapes.items():
        if len(patterns[role]) != len(shape):
            return False
        axes += zip(patterns[role], shape)
    # An axis whose pattern is a bare name gives that name its value.
    sizes = {pattern: size for pattern, size in axes if pattern.isidentifier()}
    return all(_size_by(pattern, sizes) == size for pattern, size in axes)


def _size_by(pattern: str, sizes: dict[str, int]) -> object:
    return expression(pattern, "automap.yaml").value(sizes)


def _in_pytorchs_axes(
    parameter: Parameter, shape: Shape, values: dict[str, int]
) -> dict[str, Shape]:
    """The shape of each role that a stored tensor stands for, found by undoing its steps."""
    steps = step_operations.build(parameter.steps, values, len(parameter.roles))
    tensors: list[Tensor] = [Filled("float32", shape, 0)]
    for step in operations.inverted(steps):
        tensors = step.apply(tensors)
    return {role: tensor.shape for role, tensor in zip(parameter.roles, tensors)}


def is_permuted(parameter: Parameter) -> bool:
    """Whether the parameter is stored with its axes in another order than PyTorch's."""
    return any(step.operation == "permute" for step in parameter.steps)
