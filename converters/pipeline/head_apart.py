"""A head that no class of the target takes, in two files beside the backbone.

head.safetensors   its tensors
head.json          what they are, so that they can return
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import formats
from ..errors import ConversionError, damaged
from ..formats.containment import inside
from ..planning import to_canonical
from ..planning.canonical_model import CanonicalModel
from ..planning.fitting import StoredWeights
from ..planning.plan import Traced
from ..tables import catalog
from ..tables.family import BASE
from ..text import read_json
from .source import Source

WEIGHTS_FILE, RECORD_FILE = "head.safetensors", "head.json"
# The record's key for its version, which also tells it from a user's file of the same name.
MARK = "weightport"
VERSION = 1


@dataclass(frozen=True, kw_only=True)
class HeadApart:
    tensors: Mapping[str, Traced]
    family: str
    layout: str  # whose names and axes the tensors have
    beside: str  # the head of the library's model that it lies beside
    # The family's name for it. None for one of the user's own, whose computation is not known.
    name: str | None
    # For one of the user's own: what its model had before the library's names, and its class.
    lead: str = ""
    architectures: tuple[str, ...] = ()
    files: tuple[Path, ...] = ()  # those that it was read from, if it lay apart already

    def in_words(self) -> str:
        if self.name == self.beside:
            return "the layers that the library's class lacks"
        return f"the {self.name} head" if self.name else "the model's own head"

    def record(self) -> dict[str, Any]:
        record = {
            MARK: VERSION,
            "family": self.family,
            "head": self.name,
            "layout": self.layout,
            "beside": self.beside,
        }
        if self.name is None:
            record |= {"lead": self.lead, "architectures": list(self.architectures)}
        return record


def is_record(path: Path) -> bool:
    try:
        return MARK in read_json(path)
    except (ConversionError, OSError):
        return False


def lying_beside(source: Source, model: CanonicalModel) -> HeadApart | None:
    """The head that an earlier conversion left in the source's folder, if it is this model's."""
    if not source.checkpoint.files or not (source.folder / RECORD_FILE).is_file():
        return None
    record_path = inside(source.folder, RECORD_FILE, source.path)
    # Whether a damaged record is ours shows only in the file that goes with it.
    if not (source.folder / WEIGHTS_FILE).is_file() and not is_record(record_path):
        return None
    record = read_json(record_path)
    if MARK not in record:
        return None
    _check(record, record_path)
    if record["family"] != model.family.name or record["beside"] not in _heads_alike(model):
        model.plan.warnings.append(
            f"{WEIGHTS_FILE} was written beside a {record['family']} {record['beside']} model, and "
            f"the folder now holds a {model.family.name} {model.head.name} one. It is left out."
        )
        return None
    weights_path = inside(source.folder, WEIGHTS_FILE, record_path)
    stored = formats.read(weights_path).tensors
    return HeadApart(
        tensors={name: Traced.stored(label(name), tensor) for name, tensor in stored.items()},
        family=record["family"],
        layout=record["layout"],
        beside=record["beside"],
        name=record.get("head"),
        lead=record.get("lead", ""),
        architectures=tuple(record.get("architectures", ())),
        files=(record_path, weights_path),
    )


def _heads_alike(model: CanonicalModel) -> list[str]:
    """A tied head has no tensors of its own, so a backbone may be read as either."""
    has_tensors = any(layer.part not in model.family.inner_parts for layer in model.layers)
    return [model.head.name] if has_tensors else [model.head.name, BASE]


def label(name: str, file: str = WEIGHTS_FILE) -> str:
    """For reports: a tensor that is not in the main file of weights."""
    return f"{file}: {name}"


def _check(record: dict[str, Any], path: Path) -> None:
    if record[MARK] != VERSION:
        raise ConversionError(
            f"{path}: this release reads version {VERSION} of this file. Upgrade weightport."
        )
    texts = [record.get(key) for key in ("family", "layout", "beside")]
    texts += [record.get("head") or "", record.get("lead", "")]
    classes = record.get("architectures", [])
    if not isinstance(classes, list) or not all(isinstance(item, str) for item in texts + classes):
        raise damaged(path, "it does not say which head the folder holds")


def rejoined(model: CanonicalModel, head: HeadApart, where: object) -> CanonicalModel:
    """The model under a head of its family's, whose tensors have their canonical names."""
    name = model.family.head(str(head.name)).name
    canonical = catalog.canonical_layout(model.family.name)
    # The config names the class that stood in for the head.
    config = model.config.with_settings({"architectures": []})
    stored = StoredWeights(where, {**model.plan.outputs, **head.tensors}, asked_head=name)
    whole = to_canonical.read(stored, config, [canonical])
    if whole.head.name != name or whole.plan.has_faults():
        raise whole.plan.refusal(
            f"{where}, with the {name} head in {WEIGHTS_FILE}",
            [f"Check that this head is this model's. If not, remove it and {RECORD_FILE}."],
        )
    whole.layout = model.layout
    whole.plan.absorb(model.plan)
    return whole


def with_its_head(source: Source, model: CanonicalModel) -> CanonicalModel:
    """For the commands that only read a model, and have no use for a head of the user's own."""
    head = lying_beside(source, model)
    return rejoined(model, head, source.path) if head and head.name else model
