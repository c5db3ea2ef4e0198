"""MindFormers' YAML for a run, as one config with the keys that its model is built from."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..errors import ConversionError
from ..tables import document
from ..tables.family_settings import Config, stated
from ..text import read_bytes, read_json

SUFFIXES = (".yaml", ".yml")
PRETRAINED_FILE = "config.json"
# Under this key, the tables see what the rest of the file says about the model.
RUN = "mindformers_run"
MERGE = "<<"


def find_in(folder: Path) -> Path | None:
    """The folder's run file, if it has just one."""
    files = [path for suffix in SUFFIXES for path in folder.glob(f"*{suffix}") if path.is_file()]
    found = [path for path in files if not path.is_symlink() and _is_run_file(path)]
    return found[0] if len(found) == 1 else None


def _is_run_file(path: Path) -> bool:
    try:
        _run_in(path)
    except (ConversionError, OSError):
        return False
    return True


def load(path: Path, beside: Callable[[str], Path], *, may_lead_elsewhere: bool) -> Config:
    """Only a file that the user named may lead to a folder other than its own."""
    run = _run_in(path)
    if "base_config" in run:
        raise ConversionError(
            f"{path}: base_config is not followed. Copy the keys of its model into this file."
        )
    content = _pretrained(run, path, beside, may_lead_elsewhere=may_lead_elsewhere)
    content |= run["model"]["model_config"]
    if run.get("use_legacy") is False and isinstance(run.get("moe_config"), dict):
        content |= run["moe_config"]
    if class_name := stated(run, "model.arch.type"):
        content["architectures"] = [class_name]
    return content | {RUN: {"mode": run.get("run_mode"), "context": stated(run, "context.mode")}}


def own_keys(path: Path) -> Config:
    """Those that the file itself gives its model."""
    return dict(_run_in(path)["model"]["model_config"])


def _pretrained(
    run: Config, path: Path, beside: Callable[[str], Path], *, may_lead_elsewhere: bool
) -> Config:
    """The config of the model that the run starts from, which the run's own keys overrule."""
    folder = run.get("pretrained_model_dir")
    if not folder or run.get("use_legacy") is not False:
        return {}
    named = Path(str(folder), PRETRAINED_FILE)
    if may_lead_elsewhere and named.is_file():
        return read_json(named)
    if path.with_name(PRETRAINED_FILE).is_file():
        return read_json(beside(PRETRAINED_FILE))
    raise ConversionError(
        f"{path}: its model's settings are in the {PRETRAINED_FILE} of pretrained_model_dir, "
        f"{folder!r:.200}. Put a copy of that file beside this one, and pass this one as --config."
    )


def _run_in(path: Path) -> Config:
    documents = document.documents_in(read_bytes(path), str(path))
    run = _merged(documents[0]) if len(documents) == 1 else None
    if not isinstance(run, dict) or not isinstance(stated(run, "model.model_config"), dict):
        raise ConversionError(
            f"{path}: a config in YAML must be MindFormers', with model.model_config. "
            "Give any other as JSON."
        )
    return run


def _merged(value: Any) -> Any:
    """As plain data, with YAML's merge keys carried out."""
    if isinstance(value, list):
        return [_merged(item) for item in value]
    if not isinstance(value, dict):
        return value
    own = {key: _merged(item) for key, item in value.items()}
    bases = own.pop(MERGE, [])
    for base in bases if isinstance(bases, list) else [bases]:
        if isinstance(base, dict):
            own = base | own
    return own
