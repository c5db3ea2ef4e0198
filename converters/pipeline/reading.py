"""Reading one source as a family's model, with any head that lies outside that model's tensors."""

from dataclasses import dataclass

from ..errors import ConversionError
from ..planning import to_canonical
from ..planning.canonical_model import CanonicalModel
from ..planning.model_config import ModelConfig
from ..tables.family import BASE
from ..tables.layout import Layout
from . import head_apart, own_head
from .advice import Adviser
from .head_apart import HeadApart
from .request import Request
from .source import OwnWiring, Source

IN_A_FOLDER = (
    "If the further tensors are a head of the model's own, name a folder as the output. "
    "They are then kept beside the backbone."
)


@dataclass(frozen=True, kw_only=True)
class Wish:
    request: Request
    origin: Layout | None  # the source's layout, if the user named it
    goal: Layout
    is_for_folder: bool

    @property
    def says_what_to_keep(self) -> bool:
        return self.request.head is not None or any(self.request.allowances.values())


def sole_model(
    source: Source, config: ModelConfig, wish: Wish
) -> tuple[CanonicalModel, HeadApart | None]:
    request = wish.request
    adviser = Adviser(source=source, config=config, layout=wish.origin, request=request)
    try:
        model = source.model(config, layout=wish.origin, head=request.head, **request.allowances)
    except to_canonical.UnknownWrapper as unknown:
        remedies = adviser.for_wrapper(unknown.model, unknown.by_root)
        refusal = ConversionError("\n".join([unknown.cause, *remedies]))
        if adviser.own_family():
            raise refusal from None
        return _around_own_head(adviser, wish, refusal, unknown.model)
    except OwnWiring as wired:
        return _around_own_head(adviser, wish, wired, None)
    if not model.plan.has_faults(**request.allowances):
        return _with_head_beside(source, model, request.head)
    refusal = model.plan.refusal(
        source.read_as(model), adviser.for_faults(model), **request.allowances
    )
    # What only lacks tensors is damaged, and has no head of its own.
    if adviser.other_reading(model) or not (model.plan.unused or model.plan.misfits):
        raise refusal
    return _around_own_head(adviser, wish, refusal, model)


def _with_head_beside(
    source: Source, model: CanonicalModel, asked_head: str | None
) -> tuple[CanonicalModel, HeadApart | None]:
    head = head_apart.lying_beside(source, model)
    if head and head.name:
        return head_apart.rejoined(model, head, source.path), head
    return model, None if asked_head == BASE else head


def _around_own_head(
    adviser: Adviser, wish: Wish, refusal: ConversionError, failed: CanonicalModel | None
) -> own_head.Parted:
    """`refusal` stands, unless the source is a whole model of the family and a head of its own."""
    if wish.says_what_to_keep or (failed and adviser.has_stated_head_beside_wrapper(failed)):
        raise refusal from None
    parted = own_head.parted(adviser.source, adviser.config, wish.origin)
    if parted is None:
        raise refusal from None
    if not wish.is_for_folder and parted.head.layout != wish.goal.name:
        cause, _, remedies = str(refusal).partition("\n")
        raise ConversionError(f"{cause} {IN_A_FOLDER}\n{remedies}") from None
    if failed is not None:
        parted.model.plan.warnings += (
            " ".join(remedy.split()) for remedy in adviser.head_beside_wrapper(failed)
        )
    return parted
