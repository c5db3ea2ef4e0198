"""Each command: call the Python interface, and give its result as text with an exit status."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

import converters

from ..text import plain_table, read_bytes


def as_json(document: object) -> str:
    return json.dumps(document, indent=2)


def run(arguments: Namespace) -> tuple[str, int]:
    options = dict(vars(arguments))
    command, wants_json = options.pop("command"), options.pop("json")
    if command == "list":
        return _list(wants_json), 0
    if key_file := options.pop("key_file", None):
        options["key"] = read_bytes(Path(key_file).expanduser(), 4096)
    result = _convert(**options) if command == "convert" else getattr(converters, command)(**options)
    return as_json(result.to_dict()) if wants_json else repr(result), 0 if getattr(result, "ok", True) else 1


def _convert(source: str, output: str, from_path: str | None, dump_path: str | None, **options: Any) -> Any:
    if not dump_path:
        return converters.convert(source, output, **options)
    model_type, from_model, config, to = map(options.pop, ("model_type", "from_model", "config", "to"))
    return converters.convert_weights(model_type, from_model, source, config, to, output, **options)


def _list(wants_json: bool) -> str:
    from ..mapping import catalog
    from ..source import framework_of

    targets = converters.MODEL_CLASSES
    families = {
        family: {
            "layouts": {
                target: [
                    name for name, table in catalog.layouts(family).items() if table.framework == framework_of(target)
                ]
                for target in targets
                if family in targets[target]
            },
            "heads": list(catalog.family(family).heads),
        }
        for family in catalog.family_names()
    }
    if wants_json:
        return as_json({"families": families, "presets": list(catalog.presets())})
    entries: list[tuple[str, Any]] = list(families.items())
    matrix = [[name, *(", ".join(entry["layouts"].get(target, "-")) for target in targets)] for name, entry in entries]
    return "\n\n".join(
        [
            "Any cell of a row converts to any other. The first layout of a cell is its default.",
            plain_table(["family", *targets], matrix),
            plain_table(["family", "heads"], [[name, ", ".join(entry["heads"])] for name, entry in entries]),
            f"Presets for --config: {', '.join(catalog.presets())}",
        ]
    )
