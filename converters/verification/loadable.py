"""The files that a framework's own loader is given, to fill a model that has been built."""

from pathlib import Path
from typing import NamedTuple

from .. import formats
from ..engine.fill import ThreadedFiller
from ..formats.base import Checkpoint
from ..frameworks.known import FRAMEWORKS, Framework
from ..planning.history import unchanged_name
from ..planning.plan import Plan


class Loading(NamedTuple):
    files: list[str]
    names: dict[str, str]  # the stored name of each of the model's tensors
    key: str | None = None  # in hexadecimal


def as_it_lies(checkpoint: Checkpoint, framework_name: str, plan: Plan) -> Loading | None:
    """None unless the loader takes these files, and they hold each tensor as the model has it."""
    framework = FRAMEWORKS[framework_name]
    files = _files(checkpoint, framework)
    names = {}
    for name, traced in plan.outputs.items():
        # One with no source, such as keras-hub's ELECTRA pooler, is whatever the file has.
        if traced.sources:
            names[name] = unchanged_name(traced.history)
    if not files or not all(names.values()):
        return None
    if framework.loads_whole_files:
        is_preset = len(files) == 2  # whose names lead with the file that they are in
        keeps_names = is_preset or all(name == stored for name, stored in names.items())
        if not keeps_names or len(checkpoint.weights) != len(plan.outputs):
            return None
    return Loading(files, names, checkpoint.key.hex() if checkpoint.key else None)


def as_a_copy(stem: Path, framework_name: str, plan: Plan) -> Loading:
    framework = FRAMEWORKS[framework_name]
    path = stem.with_name(stem.name + framework.loader_endings[framework.live_format])
    if not path.exists():
        plan.round_floats("float32")
        tensors = {name: traced.tensor for name, traced in plan.outputs.items()}
        writer = formats.writer(framework.live_format, framework_name)
        writer.write(path, tensors, ThreadedFiller(lambda count: None))
    return Loading([str(path)], {name: name for name in plan.outputs})


def _files(checkpoint: Checkpoint, framework: Framework) -> list[str]:
    ending = framework.loader_endings.get(checkpoint.format)
    if ending is None or not checkpoint.is_plain or any(checkpoint.roots):
        return []
    if checkpoint.path.is_dir():
        return [str(checkpoint.path.absolute())]
    if checkpoint.is_sharded and framework.loads_whole_files:
        return []
    files = sorted(path for path in checkpoint.files if path.suffix != ".json")
    for path in files:
        # The loaders go by a file's name, so it must be that of its format and of no other.
        is_misnamed = path.suffix == ".safetensors" and checkpoint.format != "safetensors"
        if is_misnamed or not path.name.endswith(ending):
            return []
    return [str(path.absolute()) for path in files]
