"""A conversion, from top to bottom.

Each stage takes lazy tensors and gives lazy tensors, whose histories say what it did to them. No
weight is read before the last.
"""

from ..formats.base import Checkpoint
from . import advice
from .assembling import assemble, require_whole
from .decoding import decode
from .editing import edit
from .opening import check_revision, open_path
from .report import Report
from .request import Request, SourceRequest
from .routes import choose_route
from .source import Source
from .writing import write


def run(request: Request) -> Report:
    check_revision(request.revision, [wanted.given for wanted in request.sources])
    opened = [_open(wanted, request) for wanted in request.sources]
    require_whole(opened)
    sources = []
    for source, wanted in zip(opened, request.sources):
        with advice.for_source(is_merged=source is not opened[0]):
            source = assemble(source, wanted.selection)
        source = decode(source, wanted.selection)
        sources.append(source)
    route = choose_route(sources, request)
    weights = route.to_canonical(sources)
    weights = edit(weights, dtype=request.dtype)
    output = route.from_canonical(weights)
    return write(output, sources, request)


def _open(wanted: SourceRequest, request: Request) -> Source:
    if isinstance(wanted.given, Checkpoint):
        return Source.opened(wanted.given, framework=wanted.framework)
    checkpoint = open_path(wanted.given, request.key, request.revision)
    return Source.opened(checkpoint, framework=wanted.framework, name=str(wanted.given))
