"""sentence-transformers' modules: the pooling, dense layers and norms that follow a transformer.

No other library has files for them, so every output folder keeps them in this library's form. The
usage lines apply them, by the steps that are read here.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .. import formats
from ..errors import ConversionError, damaged
from ..formats import file_kinds
from ..planning.key_account import in_words
from ..planning.plan import Traced
from ..text import parse_any_json, read_bytes, read_json
from .side_files import SideFiles, SourceFolder

MODULE_LIST = "modules.json"
MODEL_CONFIG = "config_sentence_transformers.json"
# Early releases named this file after the architecture.
TRANSFORMER_CONFIG = "sentence_*_config.json"
MODULE_FOLDER = re.compile(r"\d+_[A-Z]\w+")
MODULE_CONFIG = "config.json"
WEIGHTS_FILE, PICKLED_WEIGHTS_FILE = "model.safetensors", "pytorch_model.bin"
PACKAGE = "sentence_transformers."
EMBEDDING = "sentence_embedding"

# Each pooling mode with its former switch, in the order in which the results are joined.
POOLING_SWITCHES = {
    "cls": "pooling_mode_cls_token",
    "max": "pooling_mode_max_tokens",
    "mean": "pooling_mode_mean_tokens",
    "mean_sqrt_len_tokens": "pooling_mode_mean_sqrt_len_tokens",
    "weightedmean": "pooling_mode_weightedmean_tokens",
    "lasttoken": "pooling_mode_lasttoken",
}
ACTIVATIONS = ("Identity", "Tanh", "ReLU", "Sigmoid", "GELU", "SiLU")
USUAL_ACTIVATION = "torch.nn.Tanh"


class UnknownStep(Exception):
    """A module, or a setting of one, that the usage lines cannot compute."""


def carry(source: SourceFolder | None) -> SideFiles:
    listed = source.find(MODULE_LIST) if source else None
    if source is None or listed is None:
        return SideFiles()
    try:
        return _carried(source, listed)
    except ConversionError as error:
        warning = (
            f"sentence-transformers' modules are not carried, so the output is the transformer "
            f"alone. {error}"
        )
        return SideFiles(warnings=[warning])


def _carried(source: SourceFolder, listed: Path) -> SideFiles:
    modules = _modules(listed)
    names = [MODULE_LIST, MODEL_CONFIG, *_transformer_configs(source)]
    files = SideFiles(copies={name: path for name in names if (path := source.find(name))})
    for module in modules[1:]:
        files.add(_module_files(source, module["path"]))
    if not modules[1:]:
        return files
    kinds = [module["type"].rpartition(".")[2] for module in modules[1:]]
    files.carried.append(f"sentence-transformers' {in_words(kinds)}")
    try:
        steps = [step for module in modules[1:] for step in _steps(source, module, files)]
        files.facts["embedding"] = _embedding(source, steps)
    except UnknownStep as unknown:
        files.warnings.append(
            f"sentence-transformers goes on to run {unknown}. Its files are carried, but the usage "
            "lines stop at the transformer, and so do not give the sentence's embedding."
        )
    return files


def _modules(listed: Path) -> list[dict[str, Any]]:
    modules = parse_any_json(listed, read_bytes(listed))
    if not isinstance(modules, list) or not modules or not all(map(_is_module, modules)):
        raise damaged(listed, "it is no list of modules, each with a type and a path")
    if modules[0]["path"] or not all(MODULE_FOLDER.fullmatch(item["path"]) for item in modules[1:]):
        paths = in_words(repr(module["path"]) for module in modules)
        raise ConversionError(
            f"{listed}: its paths are {paths}, and not the model's own folder followed by "
            "numbered ones."
        )
    return modules


def _is_module(entry: object) -> bool:
    return isinstance(entry, dict) and all(
        isinstance(entry.get(key), str) for key in ("type", "path")
    )


def _transformer_configs(source: SourceFolder) -> list[str]:
    return sorted(path.name for path in source.path.glob(TRANSFORMER_CONFIG))


def _module_files(source: SourceFolder, folder: str) -> SideFiles:
    """Weights are written anew, so that no pickle is passed on and any framework can read them."""
    files = SideFiles()
    for path in sorted((source.path / folder).rglob("[!.]*")):
        name = path.relative_to(source.path).as_posix()
        if not path.is_file() or file_kinds.kind_of(path.name) == file_kinds.CODE:
            continue
        found = source.contained(name)
        if path.name not in (WEIGHTS_FILE, PICKLED_WEIGHTS_FILE):
            files.copies[name] = found
            continue
        files.translated.append(found)
        written = name.removesuffix(path.name) + WEIGHTS_FILE
        if written not in files.weights:  # the library too prefers safetensors
            stored = formats.read(found).tensors
            files.weights[written] = {
                key: Traced.stored(f"{name}: {key}", tensor) for key, tensor in stored.items()
            }
    return files


def _steps(source: SourceFolder, module: dict[str, Any], files: SideFiles) -> Iterator[Any]:
    folder, kind = module["path"], module["type"].rpartition(".")[2]
    if not module["type"].startswith(PACKAGE):
        raise UnknownStep(f"{module['type']:.80}, which is the model's own code")
    path = source.find(f"{folder}/{MODULE_CONFIG}")
    config = read_json(path) if path else {}
    if any(
        config.get(f"module_{end}_name") not in (None, EMBEDDING) for end in ("input", "output")
    ):
        raise UnknownStep(f"{folder} on something else than the sentence's embedding")
    weights = f"{folder}/{WEIGHTS_FILE}"
    if kind in ("Dense", "LayerNorm") and weights not in files.weights:
        raise damaged(source.path / folder, "it holds no weights")
    if kind == "Pooling":
        if path is None:
            raise damaged(source.path / folder, f"it holds no {MODULE_CONFIG}")
        yield _pooling(config, folder)
    elif kind == "Dense":
        yield _dense(config, weights, files)
    elif kind == "LayerNorm":
        yield {"kind": "layer_norm", "file": weights}
    elif kind == "Normalize":
        yield {"kind": "normalize"}
    elif kind != "Dropout":
        raise UnknownStep(f"a {kind:.80} module")


def _pooling(config: dict[str, Any], folder: str) -> dict[str, Any]:
    switched_on = [mode for mode, switch in POOLING_SWITCHES.items() if config.get(switch)]
    stated = config.get("pooling_mode") or switched_on or "mean"
    modes = stated if isinstance(stated, list) else [stated]
    if not all(mode in list(POOLING_SWITCHES) for mode in modes):
        raise UnknownStep(f"{folder} with the mode {stated!r:.80}")
    return {"kind": "pooling", "modes": modes, "with_prompt": config.get("include_prompt", True)}


def _dense(config: dict[str, Any], weights: str, files: SideFiles) -> dict[str, Any]:
    path = str(config.get("activation_function", USUAL_ACTIVATION))
    activation = path.rpartition(".")[2]
    if not path.startswith("torch.nn.") or activation not in ACTIVATIONS:
        raise UnknownStep(f"a Dense module with the activation {path:.80}")
    return {
        "kind": "dense",
        "file": weights,
        "activation": activation,
        "has_bias": "linear.bias" in files.weights[weights],
        "is_residual": bool(config.get("use_residual")),
        "projects_residual": "residual.weight" in files.weights[weights],
    }


def _embedding(source: SourceFolder, steps: list[dict[str, Any]]) -> dict[str, Any]:
    kinds = [step["kind"] for step in steps]
    if kinds[:1] != ["pooling"] or "pooling" in kinds[1:]:
        raise UnknownStep("modules that do not start with one pooling")
    settings: dict[str, Any] = {}
    for name in (MODEL_CONFIG, *_transformer_configs(source)[:1]):
        if path := source.find(name):
            settings |= read_json(path)
    prompts = settings.get("prompts")
    prompt = (
        prompts.get(str(settings.get("default_prompt_name"))) if isinstance(prompts, dict) else ""
    )
    if prompt and not steps[0]["with_prompt"]:
        raise UnknownStep("a pooling that leaves out the default prompt's tokens")
    return {
        "pooling": steps[0]["modes"],
        "steps": steps[1:],
        "prompt": str(prompt or ""),
        "lowercases": bool(settings.get("do_lower_case")),
        "max_length": _count(settings.get("max_seq_length")),
        "width": _count(settings.get("truncate_dim")),
    }


def _count(value: object) -> int | None:
    return value if isinstance(value, int) and value > 0 else None
