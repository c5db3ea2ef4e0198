"""The names of a classifier's outputs."""

import json
from collections.abc import Iterator
from typing import Any

from ...errors import ConversionError
from ...tables.family_settings import Config, stated
from ...text import json_bytes, read_bytes, read_json
from ..side_files import SideFiles
from .passage import Passage

FILE = "labels.json"
DESCRIPTIONS_FILE = "label_descriptions.json"


def carry(passage: Passage) -> SideFiles:
    model = passage.model
    count = model.config.settings.get("num_labels")
    files = SideFiles()
    if "classification" not in model.asked_head or not count:
        return files
    numbered = [f"LABEL_{index}" for index in range(count)]  # what the libraries make up
    for where, stored in _stored(passage, files):
        labels = _as_list(stored)
        if labels is None or len(labels) != count:
            files.warnings.append(
                f"The labels of {where} are left out: they do not name each of the head's "
                f"{count:,} outputs, from 0 on."
            )
        elif labels == numbered:
            files.facts["labels"] = labels
        else:
            files.add(_written(passage, labels))
            break
    return files


def _stored(passage: Passage, files: SideFiles) -> Iterator[tuple[str, Any]]:
    """Each place that has labels, from the one that is likeliest to be up to date."""
    config, own = passage.config, passage.source_table.labels
    in_config = [
        ("id2label", config.get("id2label")),
        ("label_names", _of_timm(config, "label_names")),
    ]
    if own == "label_names":
        in_config.reverse()
    in_config = [(where, stored) for where, stored in in_config if stored]
    is_file_first = own == "file" and passage.has_own_config
    if not is_file_first:
        yield from in_config
    # Other libraries' folders may have a file of this name for any purpose.
    if own == "file" and (path := passage.find(FILE)):
        files.translated.append(path)
        try:
            yield FILE, json.loads(read_bytes(path))
        except (ValueError, RecursionError) as error:
            raise ConversionError(f"{path}: not valid JSON: {error}.") from None
    if is_file_first:
        yield from in_config


def _of_timm(config: Config, key: str) -> Any:
    return config.get(key) or stated(config, f"pretrained_cfg.{key}")


def _as_list(stored: Any) -> list[str] | None:
    if isinstance(stored, dict):
        by_index = {str(index): label for index, label in stored.items()}
        stored = [by_index.get(str(index)) for index in range(len(by_index))]
    if not isinstance(stored, list) or not all(isinstance(item, str | int) for item in stored):
        return None
    return [str(label) for label in stored]


def _written(passage: Passage, labels: list[str]) -> SideFiles:
    files = SideFiles(facts={"labels": labels}, carried=[f"{len(labels):,} labels"])
    store = passage.target_table.labels
    if store == "file":
        files.documents[FILE] = json_bytes(labels)
    elif store == "label_names":
        files.config["label_names"] = labels
    in_output = passage.model.config.content.get("id2label")
    keeps_keys = passage.model.layout.dialect.keeps_keys
    if (store == "id2label" or (keeps_keys and in_output)) and _as_list(in_output) != labels:
        files.config["id2label"] = {str(index): label for index, label in enumerate(labels)}
        files.config["label2id"] = {label: index for index, label in enumerate(labels)}

    descriptions = _of_timm(passage.config, "label_descriptions")
    if path := passage.find(DESCRIPTIONS_FILE):
        descriptions = read_json(path)
        files.translated.append(path)
    if descriptions and store == "label_names":
        files.config["label_descriptions"] = descriptions
    elif descriptions:
        files.documents[DESCRIPTIONS_FILE] = json_bytes(descriptions)
    return files
