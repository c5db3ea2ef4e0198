"""The pipeline's first stages, for the commands that read a model and write nothing."""

import os
from collections.abc import Sequence
from dataclasses import replace

from ..errors import ConversionError
from ..formats.base import Checkpoint
from ..planning import config_files, from_canonical
from ..planning.canonical_model import CanonicalModel
from ..planning.config_files import ConfigLike
from ..planning.model_config import ModelConfig
from .assembling import WHOLE_FILE, Selection, assemble
from .decoding import Decoding, worked_out
from .opening import Key, PathLike, open_path
from .source import Source


def prepared(
    checkpoint: Checkpoint, *, root: str | None = None, framework: str | None = None, name: str = ""
) -> Source:
    return assemble(Source.opened(checkpoint, framework=framework, name=name), Selection(root))


def source_under(
    path: PathLike,
    root: str | None,
    key: Key,
    revision: str | None = None,
    strategy: PathLike | None = None,
) -> Source:
    """One of two checkpoints that are compared: `root` applies to whichever has it."""
    checkpoint = open_path(path, key, revision, strategy)
    is_there = any(name.startswith((f"{root}.", f"{root}/")) for name in checkpoint.tensors)
    own_root = root if is_there or root == WHOLE_FILE else None
    return prepared(checkpoint, root=own_root, name=os.fspath(path))


def as_computed(source: Source, asked: Decoding) -> Source:
    """With the weights that dequantising and an adapter give, in the source's own layout."""
    decoded = worked_out(source, asked)
    if decoded.merge is None:
        return decoded.source
    try:
        config = decoded.source.describe()
    except ConversionError:
        return decoded.merged_by_name()
    model = decoded.merged_into(whole_model(decoded.source, config, None))
    arranged = from_canonical.arrange(model, model.layout, head=None, shares_storage=False)
    return replace(decoded.source, weights=arranged.plan.outputs)


def described_together(
    sources: Sequence[Source], model_type: str | None, config: ConfigLike | None
) -> list[ModelConfig]:
    """Each source under its own config. One that has none takes the other's."""
    own = {}
    for source in sources:
        if config or config_files.find_in(source.folder):
            own[source] = source.describe(model_type, config)
    if not own:
        return [source.describe(model_type) for source in sources]
    shared = next(iter(own.values()))
    return [own.get(source, shared) for source in sources]


def whole_model(source: Source, config: ModelConfig, head: str | None) -> CanonicalModel:
    """The source as canonical tensors, with every one accounted for."""
    if head:
        config.family.head(head)
    model = source.model(config, head=head)
    model.plan.require_complete(source.read_as(model))
    return model
