"""The pipeline's first stages, for the commands that read a model and write nothing."""

import os
from collections.abc import Sequence

from ..formats.base import Checkpoint
from ..planning import config_files
from ..planning.canonical_model import CanonicalModel
from ..planning.config_files import ConfigLike
from ..planning.model_config import ModelConfig
from .assembling import WHOLE_FILE, Selection, assemble
from .opening import Key, PathLike, open_path
from .source import Source


def prepared(
    checkpoint: Checkpoint, *, root: str | None = None, framework: str | None = None, name: str = ""
) -> Source:
    return assemble(Source.opened(checkpoint, framework=framework, name=name), Selection(root))


def source_under(path: PathLike, root: str | None, key: Key, revision: str | None = None) -> Source:
    """One of two checkpoints that are compared: `root` applies to whichever has it."""
    checkpoint = open_path(path, key, revision)
    is_there = any(name.startswith((f"{root}.", f"{root}/")) for name in checkpoint.tensors)
    own_root = root if is_there or root == WHOLE_FILE else None
    return prepared(checkpoint, root=own_root, name=os.fspath(path))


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
