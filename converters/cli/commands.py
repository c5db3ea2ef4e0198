"""Each command: call the Python interface, and give its result as text with an exit status."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

import converters

from ..errors import ConversionError
from ..frameworks.known import FRAMEWORKS
from ..text import plain_table, printable, read_bytes, user_path


def as_json(document: object) -> str:
    return json.dumps(document, indent=2)


def run(arguments: Namespace) -> tuple[str, int]:
    options = dict(vars(arguments))
    command, wants_json = options.pop("command"), options.pop("json")
    if command == "list":
        return _list(wants_json), 0
    if command == "env":
        return _env(wants_json, **options), 0
    if key_file := options.pop("key_file", None):
        options["key"] = read_bytes(user_path(key_file), 4096)
    if command == "automap":
        return _automap(wants_json, **options), 0
    if "python" in options:
        options["python"] = dict(options["python"])
    if command != "convert":
        result = getattr(converters, command)(**options)
        return as_json(result.to_dict()) if wants_json else repr(result), 0 if getattr(
            result, "ok", True
        ) else 1
    verifying = {
        name: options.pop(name)
        for name in ("python", "inputs", "tolerance", "stock", "timeout", "report")
    }
    verifying |= {name: options.get(name) for name in ("model_type", "config", "root", "key")}
    wants_proof = options.pop("verify")
    report = _convert(**options)
    if not wants_proof:
        return as_json(report.to_dict()) if wants_json else repr(report), 0
    try:
        proof = converters.verify(report.source, report.output, head=report.head, **verifying)
    except ConversionError as error:
        raise ConversionError(
            f"{report.output} was written, but could not be verified: {error}"
        ) from None
    document = report.to_dict() | {
        "ok": proof.ok,
        "first_divergence": proof.first_divergence,
        "verification": proof.to_dict(),
    }
    return as_json(document) if wants_json else f"{report}\n\n{proof}", 0 if proof.ok else 1


def _automap(wants_json: bool, output: str | None, force: bool, **options: Any) -> str:
    draft = converters.automap(**options)
    if output and Path(output).suffix not in (".yaml", ".yml"):
        raise ConversionError(f"{output}: a table's name ends in .yaml.")
    if output:
        draft.save(output, force=force)
    if wants_json or not output:
        return as_json(draft.to_dict()) if wants_json else repr(draft)
    by_order = sum("order alone" in rule.get("comment", "") for rule in draft.rules)
    lines = [f"Wrote {output}: {len(draft.rules)} rules, of which {by_order} rest on order alone."]
    lines += [f"Warning: {warning}" for warning in draft.warnings]
    lines += [
        f"Answer {name} in the table: {question['ask']}"
        for name, question in draft.questions.items()
    ]
    return "\n".join(map(printable, lines))


def _env(wants_json: bool, action: str, frameworks: list[str]) -> str:
    from ..environments import ENVIRONMENTS
    from ..pipeline.source import framework_of

    if action != "list" and not frameworks:
        raise ConversionError(
            f"say which framework's environment to {action}: pt, tf, ms, pd or of."
        )
    chosen = [ENVIRONMENTS[framework_of(name)] for name in frameworks or FRAMEWORKS]
    for environment in chosen if action != "list" else ():
        getattr(environment, action)()
    rows = [
        {
            "framework": item.name,
            "state": "ready"
            if item.is_ready
            else item.unsupported or ("outdated" if item.folder.exists() else "not installed"),
            "python": str(item.python) if item.is_ready else "",
        }
        for item in chosen
    ]
    return (
        as_json({"environments": rows})
        if wants_json
        else plain_table([*rows[0]], [[*row.values()] for row in rows])
    )


def _convert(
    source: str, output: str, from_path: str | None, dump_path: str | None, **options: Any
) -> Any:
    if not dump_path:
        return converters.convert(source, output, **options)
    model_type, from_model, config, to = map(
        options.pop, ("model_type", "from_model", "config", "to")
    )
    return converters.convert_weights(model_type, from_model, source, config, to, output, **options)


def _list(wants_json: bool) -> str:
    from ..api.listing import list_families

    listing = list_families()
    return as_json(listing.to_dict()) if wants_json else repr(listing)
