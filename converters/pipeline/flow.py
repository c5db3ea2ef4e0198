"""A conversion, from top to bottom.

Each stage takes lazy tensors and gives lazy tensors, whose histories say what it did to them. No
weight is read before the last.
"""

from dataclasses import replace

from ..errors import ConversionError
from ..formats import file_kinds
from ..formats.base import Checkpoint
from . import advice, opening
from .assembling import assemble, require_whole
from .decoding import Decoded, decode_as_asked
from .editing import edit, require_castable
from .report import Report
from .request import Request, SourceRequest
from .routes import FamilyRoute, choose_route
from .snapshot import Purpose
from .source import Source
from .writing import rehearse, write


def run(request: Request) -> Report:
    require_castable(request.dtype)
    named = [request.lora, *(item.given for item in request.sources)]
    opening.check_revision(request.revision, named)
    if request.stream:
        opening.require_hub_id("--stream", named)
    return _through_the_stages(request) or run(replace(request, is_rehearsed=True))


def _through_the_stages(request: Request) -> Report | None:
    """None if nothing stands in the way, but the weights have yet to be downloaded."""
    opened = [_open(wanted, request) for wanted in request.sources]
    opening.check_strategy(request.strategy, [source.checkpoint for source in opened])
    if file_kinds.adapter_library(opened[0].path.name):
        from . import lone_adapter

        if lone_adapter.is_asked_for(opened[0], request):
            return lone_adapter.convert(opened[0], request)
    require_whole(opened)
    main, *merged = [
        _decoded(source, wanted, request, is_merged=source is not opened[0])
        for source, wanted in zip(opened, request.sources)
    ]
    sources = [main.source, *(item.merged_by_name() for item in merged)]
    route = choose_route(sources, request)
    if not isinstance(route, FamilyRoute):
        sources[0] = main.merged_by_name()
    weights = route.to_canonical(sources)
    weights = edit(weights, [main, *merged], dtype=request.dtype)
    with main.explaining(weights.plan):
        output = route.from_canonical(weights)
    is_distant = any(snapshot.distant for source in sources for snapshot in source.snapshots)
    if is_distant and request.purpose is Purpose.REHEARSAL:
        rehearse(output, sources, request)
        return None
    return write(output, sources, request)


def _open(wanted: SourceRequest, request: Request) -> Source:
    if isinstance(wanted.given, Checkpoint):
        return Source.opened(wanted.given, framework=wanted.framework)
    name = str(wanted.given)
    if not opening.is_hub_id(wanted.given):
        checkpoint = opening.open_path(wanted.given, request.key, strategy=request.strategy)
        return Source.opened(checkpoint, framework=wanted.framework, name=name)
    snapshot = opening.fetch(name, request.revision, request.purpose)
    checkpoint = opening.open_snapshot(snapshot, request.key)
    source = Source.opened(checkpoint, framework=wanted.framework, name=name)
    return replace(source, snapshots=(snapshot,))


def _decoded(
    source: Source, wanted: SourceRequest, request: Request, *, is_merged: bool
) -> Decoded:
    with advice.for_source(is_merged=is_merged):
        source = assemble(source, wanted.selection, is_merged=is_merged)
    asked = request.decoding._replace(lora=None) if is_merged else request.decoding
    decoded = decode_as_asked(source, wanted.selection, asked)
    if decoded.is_computed and request.optimizer is not None:
        raise ConversionError(
            f"{source.path}: the optimizer's state is that of the stored tensors, and not of the "
            "weights that are computed from them. Drop --optimizer."
        )
    return decoded
