"""Where an adapter lies: at the path of --lora, in the source's folder, or among its weights."""

import filecmp
import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from .. import formats
from ..errors import ConversionError
from ..formats import file_kinds
from ..formats.base import Checkpoint
from ..formats.containment import inside
from ..planning.plan import Traced
from ..planning.wrappers import without_noise
from ..text import listing, refuse_stream, user_path
from . import adapter_tensors, adapter_weights, neighbours, screening
from .adapter import Lora
from .adapter_settings import LoraSettings
from .adapter_weights import CONFIG_FILES, KERAS_HUB, PADDLENLP, PEFT
from .head_apart import label
from .opening import PathLike, fetch, is_hub_id
from .snapshot import Purpose
from .source import Source

# In the order in which each library prefers them.
WEIGHTS_FILES = {
    PEFT: ("adapter_model.safetensors", "adapter_model.bin"),
    PADDLENLP: (
        "peft_model.safetensors.index.json",
        "lora_model_state.pdparams",
        "peft_model.safetensors",
    ),
}


def parted(
    source: Source, lora: PathLike | None, revision: str | None, purpose: Purpose
) -> tuple[Source, Lora]:
    """The source as the base model alone, and the adapter that it holds or is given."""
    stored = screening.under(source.checkpoint, source.root)
    if lone := adapter_weights.alone(source.checkpoint, stored):
        raise lone.refusal(source.path)
    snapshot = None
    if is_hub_id(lora):
        snapshot = fetch(str(lora), revision, purpose, WEIGHTS_FILES[PEFT], [CONFIG_FILES[PEFT]])
        source = replace(source, snapshots=(*source.snapshots, snapshot))
        given: Path | None = snapshot.folder
    else:
        given = None if lora is None else _local(lora)
    if library := adapter_weights.library_among(source.checkpoint, stored):
        source, adapter = _taken_out(source, library, given)
    else:
        if given is None:
            _require_fetched(source)
        if snapshot and snapshot.distant:
            adapter = of_checkpoint(snapshot.read_distant())
        else:
            adapter = _at(given or source.folder)
        source = replace(source, warnings=(*source.warnings, *_warnings(source, adapter, given)))
    files = source.checkpoint.files and source.checkpoint.files | set(adapter.files)
    source = replace(source, checkpoint=replace(source.checkpoint, files=files))
    if others := adapter_weights.files_beside(source.checkpoint):
        raise ConversionError(
            f"{source.path}: its folder holds {others[0]}, which is of a second adapter. Convert "
            "with one adapter at a time, or move that one's files to a folder of their own."
        )
    return source, adapter


def _local(lora: PathLike) -> Path:
    path = user_path(lora)
    refuse_stream(path)
    if not path.exists():
        raise ConversionError(f"{path}: there is no such file or folder. Check --lora.")
    return path


def _require_fetched(source: Source) -> None:
    if source.checkpoint.listed_elsewhere:
        obstacle = screening.in_adapters(source.checkpoint, source.root)
        remedy = "Download the model with its adapter, and pass the path of its folder."
        screening.refuse(source.name, obstacle and obstacle._replace(remedy=remedy))


def _at(path: Path) -> Lora:
    """An adapter's folder, its config or its file of weights."""
    if path.is_dir() or path.name in CONFIG_FILES.values():
        path = _weights_in(path if path.is_dir() else path.parent)
    return of_checkpoint(formats.read(path))


def _weights_in(folder: Path) -> Path:
    names = neighbours.entries(folder)
    found = [name for name in names if file_kinds.adapter_library(name) == KERAS_HUB]
    for choices in WEIGHTS_FILES.values():
        found += [name for name in choices if name in names][:1]
    if len(found) > 1:
        raise ConversionError(
            f"{folder}: it holds several adapters. Keep one of them there:{listing(found)}"
        )
    if not found and (below := _adapters_below(folder, names)):
        raise ConversionError(
            f"{folder}: it holds no adapter itself. Give --lora one of these:{listing(below)}"
        )
    if not found:
        usual = [name for choices in WEIGHTS_FILES.values() for name in choices]
        raise ConversionError(
            f"{folder}: it holds no weights of a LoRA adapter, which lie in {', '.join(usual)} or "
            "a .lora.h5. Copy or download the whole adapter. Where the folder is a model's, move "
            "the adapter's other files away to convert the base."
        )
    return inside(folder, found[0], folder)


def _adapters_below(folder: Path, names: Collection[str]) -> list[str]:
    """A trainer saves a subfolder at each step, and PEFT one for each adapter that has a name."""
    subfolders = [folder / name for name in names if name.endswith("/")]
    return [
        str(subfolder)
        for subfolder in subfolders
        if any(map(file_kinds.adapter_library, neighbours.entries(subfolder)))
    ]


def of_checkpoint(checkpoint: Checkpoint) -> Lora:
    """From a file that holds an adapter alone."""
    path = checkpoint.path
    stored = checkpoint.weights
    library = file_kinds.adapter_library(path.name) or adapter_weights.library_among(
        checkpoint, stored
    )
    if library is None:
        raise ConversionError(
            f"{path}: this is no adapter of PEFT's, paddlenlp's or keras-hub's. "
            "Give --lora the adapter's folder."
        )
    weights = {name: Traced.stored(label(name, path.name), item) for name, item in stored.items()}
    config = None if library == KERAS_HUB else _config_in(path.parent, library, path)
    return _read(path, library, weights, config, checkpoint.files, is_inside=False)


def _config_in(folder: Path | None, library: str, adapter: Path) -> Path:
    name = CONFIG_FILES[library]
    if folder is None or not (folder / name).is_file():
        raise ConversionError(
            f"{adapter}: this is {adapter_weights.HOLDING.format(library=library)}, whose scale is "
            f"not known: only the {name} that {library} saves states it. Put that file beside the "
            "weights. For an adapter inside a model, --lora can also name it."
        )
    return inside(folder, name, adapter)


def _read(
    path: Path,
    library: str,
    weights: Mapping[str, Traced],
    config: Path | None,
    files: Collection[Path],
    *,
    is_inside: bool,
) -> Lora:
    weights = {without_noise(name): traced for name, traced in weights.items()}
    if config is None:
        adapter = adapter_tensors.of_keras_hub(path, weights, files)
    else:
        settings = LoraSettings(library, config, is_inside=is_inside)
        read = adapter_tensors.of_peft if library == PEFT else adapter_tensors.of_paddlenlp
        adapter = read(path, weights, settings, {*files, config})
    if not adapter.updates:
        raise ConversionError(f"{path}: it holds no factors of LoRA. Save the adapter again.")
    return adapter


def _taken_out(source: Source, library: str, given: Path | None) -> tuple[Source, Lora]:
    """For such a source, --lora can only say where the adapter's config is."""
    checkpoint = source.checkpoint
    if given is not None and given.name != CONFIG_FILES[library]:
        raise ConversionError(
            f"{source.path}: it holds an adapter of {library}'s already, so --lora can name only "
            f"that one's {CONFIG_FILES[library]}. To add a second, convert this model first."
        )
    config = given or _config_in(source.folder if checkpoint.files else None, library, source.path)
    own = {
        name.removeprefix(source.root): Traced.stored(name, tensor)
        for name, tensor in screening.under(checkpoint, source.root).items()
        if adapter_tensors.is_adapters(library, name)
    }
    adapter = _read(source.path, library, own, config, (), is_inside=True)

    source = replace(
        source, weights={name: item for name, item in source.weights.items() if name not in own}
    )
    weights = source.under(map(adapter_tensors.unwrapped, source.weights))
    _require_selected(source, adapter, set(map(without_noise, weights)))
    tensors = {
        name: tensor
        for name, tensor in checkpoint.tensors.items()
        if not name.startswith(source.root)
    }
    for name, tensor in checkpoint.tensors.items():
        rest = name.removeprefix(source.root)
        if name.startswith(source.root) and rest not in own:
            tensors[source.root + adapter_tensors.unwrapped(rest)] = tensor
    return replace(
        source, weights=weights, checkpoint=replace(checkpoint, tensors=tensors)
    ), adapter


def _require_selected(source: Source, adapter: Lora, selected: Collection[str]) -> None:
    """Without its adapter's tensors, a layer would pass for the tuned one."""
    needed = {name: update.sources for name, update in adapter.updates.items()}
    needed |= {name: traced.sources for name, traced in adapter.copies.items()}
    for name, sources in needed.items():
        if name in selected and (dropped := [item for item in sources if item in source.left_out]):
            raise ConversionError(
                f"{source.path}: this is a model with an adapter of {adapter.library}'s, and "
                f"--include or --exclude leaves out {dropped[0]!r} but keeps its layer. Select "
                "both or neither."
            )


def _warnings(source: Source, adapter: Lora, given: Path | None) -> list[str]:
    folder = adapter.path.parent
    if given is None:
        return [
            f"The adapter {adapter.path.name} in the source's folder was merged. If the weights "
            "hold it already, or for the base model, move the adapter's files away."
        ]
    if not source.checkpoint.files or os.path.samefile(folder, source.folder):
        return []
    differing = [
        name
        for name in neighbours.entries(folder)
        if file_kinds.kind_of(name) == file_kinds.TOKENIZER and _differs(folder, source, name)
    ]
    if not differing:
        return []
    return [
        f"The adapter's folder has its own {', '.join(differing)}, and only the base's tokenizer "
        "is carried. If training changed the tokenizer, copy those into the base's folder first."
    ]


def _differs(folder: Path, source: Source, name: str) -> bool:
    try:
        ours, theirs = inside(source.folder, name, source.path), inside(folder, name, folder)
    except ConversionError:
        return True
    return not filecmp.cmp(ours, theirs, shallow=False)
