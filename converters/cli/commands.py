"""Each command passes its flags to the Python interface.

Each imports what it calls when it runs, so that no command waits for another's imports.
"""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import ConversionError, past_limit
from ..text import plain_table, printable, user_path
from .outcome import Composed, Outcome, compared

if TYPE_CHECKING:
    from ..environments import Environment
    from ..pipeline.report import Report
    from ..verification.result import Verification

KEY_FILE_BYTES = 4096
DEFAULT_TIMEOUT = 600


def convert(arguments: Namespace) -> Outcome:
    from ..pipeline.opening import check_revision, fetch_commit, is_hub_id

    merged = [path for path, _ in arguments.merge]
    revision = arguments.revision
    check_revision(revision, [arguments.source, arguments.lora, *merged])
    key = _key(arguments)
    if not arguments.verify:
        return Outcome(_converted(arguments, key=key, revision=revision))

    _texts(arguments)  # a slip in them is told before anything is written
    if is_hub_id(arguments.source):  # what is verified must be what was converted
        revision = fetch_commit(arguments.source, revision)
    _require_no_adapter(arguments, key=key, revision=revision)
    report = _converted(arguments, key=key, revision=revision)
    try:
        proof = _proof_of(report, arguments, key=key, revision=revision)
    except ConversionError as error:
        raise ConversionError(
            f"{report.output} was written, but could not be verified: {error}"
        ) from None
    document = report.to_dict() | {
        "ok": proof.ok,
        "first_divergence": proof.first_divergence,
        "verification": proof.to_dict(),
    }
    return compared(Composed(text=f"{report}\n\n{proof}", document=document), agree=proof.ok)


def _require_no_adapter(arguments: Namespace, *, key: bytes | None, revision: str | None) -> None:
    from ..api.verify import require_no_adapter
    from ..pipeline.assembling import Selection

    selection = Selection(root=arguments.root, include=arguments.include, exclude=arguments.exclude)
    require_no_adapter(arguments.source, selection, key=key, revision=revision)


def _converted(arguments: Namespace, *, key: bytes | None, revision: str | None) -> "Report":
    from ..api import conversion
    from ..pipeline.target import Target

    output = arguments.output
    if arguments.dump_path:  # as `convert_weights` has it
        output = Target.exactly_at(user_path(output), arguments.to)
    return conversion.convert(
        arguments.source,
        output,
        to=arguments.to,
        from_model=arguments.from_model,
        model_type=arguments.model_type,
        config=arguments.config,
        layout=arguments.layout,
        from_layout=arguments.from_layout,
        mapping=arguments.mapping,
        reverse=arguments.reverse,
        raw=arguments.raw,
        head=arguments.head,
        dtype=arguments.dtype,
        strategy=arguments.strategy,
        dequantize=arguments.dequantize,
        lora=arguments.lora,
        optimizer=arguments.optimizer,
        root=arguments.root,
        include=arguments.include,
        exclude=arguments.exclude,
        rename=dict(arguments.rename),
        merge=arguments.merge,
        allow_missing=arguments.allow_missing,
        allow_unused=arguments.allow_unused,
        encrypt=arguments.encrypt,
        crc=arguments.crc,
        key=key,
        revision=revision,
        max_shard_size=arguments.max_shard_size,
        resume=arguments.resume,
        scheduler=arguments.scheduler,
        stream=arguments.stream,
        dry_run=arguments.dry_run,
        force=arguments.force,
    )


def _proof_of(
    report: "Report", arguments: Namespace, *, key: bytes | None, revision: str | None
) -> "Verification":
    from ..api.verify import verify_conversion
    from ..pipeline.assembling import Selection
    from ..verification.checkpoints import Options

    return verify_conversion(
        report,
        Selection(root=arguments.root, include=arguments.include, exclude=arguments.exclude),
        Options(
            model_type=arguments.model_type,
            config=arguments.config,
            head=arguments.head,
            inputs=arguments.inputs,
            texts=_texts(arguments),
            tolerance=arguments.tolerance,
            stock=arguments.stock,
        ),
        framework=arguments.from_model,
        python=dict(arguments.python),
        timeout=_timeout(arguments),
        report=arguments.report,
        key=key,
        revision=revision,
    )


def verify(arguments: Namespace) -> Outcome:
    from ..api.verify import verify
    from ..pipeline.opening import check_revision

    check_revision(arguments.revision, [arguments.source, arguments.output])
    proof = verify(
        arguments.source,
        arguments.output,
        inputs=arguments.inputs,
        text=arguments.text,
        python=dict(arguments.python),
        model_type=arguments.model_type,
        config=arguments.config,
        head=arguments.head,
        root=arguments.root,
        tolerance=arguments.tolerance,
        stock=arguments.stock,
        timeout=_timeout(arguments),
        report=arguments.report,
        key=_key(arguments),
        revision=arguments.revision,
    )
    return compared(proof, agree=proof.ok)


def _texts(arguments: Namespace) -> tuple[str, ...]:
    from ..verification import user_text

    return user_text.checked(arguments.text, has_inputs=arguments.inputs is not None)


def _timeout(arguments: Namespace) -> float:
    return DEFAULT_TIMEOUT if arguments.timeout is None else float(arguments.timeout)


def inspect(arguments: Namespace) -> Outcome:
    from ..api import inspection

    result = inspection.inspect(
        arguments.path,
        hash=arguments.hash,
        stats=arguments.stats,
        strategy=arguments.strategy,
        dequantize=arguments.dequantize,
        lora=arguments.lora,
        key=_key(arguments),
        revision=arguments.revision,
    )
    return Outcome(result)


def diff(arguments: Namespace) -> Outcome:
    from ..api import comparison

    result = comparison.diff(
        arguments.a,
        arguments.b,
        atol=arguments.atol,
        rtol=arguments.rtol,
        strategy=arguments.strategy,
        dequantize=arguments.dequantize,
        lora=arguments.lora,
        model_type=arguments.model_type,
        config=arguments.config,
        raw=arguments.raw,
        root=arguments.root,
        key=_key(arguments),
        revision=arguments.revision,
    )
    return compared(result, agree=result.ok)


def automap(arguments: Namespace) -> Outcome:
    from ..api.automap import automap
    from ..pipeline.opening import check_revision

    check_revision(arguments.revision, [arguments.source, arguments.target])
    output = arguments.output
    if output and Path(output).suffix not in (".yaml", ".yml"):
        raise ConversionError(f"{output}: a table's name ends in .yaml.")
    draft = automap(
        arguments.source,
        arguments.target,
        include=arguments.include,
        exclude=arguments.exclude,
        keep_fresh=arguments.keep_fresh,
        from_model=arguments.from_model,
        to=arguments.to,
        root=arguments.root,
        key=_key(arguments),
        revision=arguments.revision,
    )
    if not output:
        return Outcome(draft)

    draft.save(output, force=arguments.force)
    by_order = len(draft._by_order())
    lines = [f"Wrote {output}: {len(draft.rules)} rules, of which {by_order} rest on order alone."]
    for warning in draft.warnings:
        lines.append(f"Warning: {warning}")
    for name, question in draft.questions.items():
        lines.append(f"Answer {name} in the table: {question['ask']}")
    return Outcome(Composed(text="\n".join(map(printable, lines)), document=draft.to_dict()))


def check(arguments: Namespace) -> Outcome:
    from ..api.checking import check

    return Outcome(check(arguments.path))


def list_families(arguments: Namespace) -> Outcome:
    from ..api import listing

    return Outcome(listing.list_families())


def env(arguments: Namespace) -> Outcome:
    from ..environments import ENVIRONMENTS, all_of
    from ..frameworks.known import FRAMEWORKS
    from ..pipeline.framework_names import framework_of

    if arguments.action != "list" and not arguments.frameworks:
        raise ConversionError(
            f"say which framework's environment to {arguments.action}: {', '.join(FRAMEWORKS)}."
        )
    chosen = [ENVIRONMENTS[framework_of(name)] for name in arguments.frameworks or FRAMEWORKS]
    entries = []
    for environment in chosen:
        for part in all_of(environment.name):
            if arguments.action == "install":
                part.install()
            elif arguments.action == "remove":
                part.remove()
        entries.append(
            {
                "framework": environment.name,
                "state": _state(environment),
                "python": str(environment.python) if environment.is_ready else "",
            }
        )
    table = plain_table(list(entries[0]), [list(entry.values()) for entry in entries])
    return Outcome(Composed(text=table, document={"environments": entries}))


def _state(environment: "Environment") -> str:
    if environment.is_ready:
        return "ready"
    if environment.unsupported:
        return environment.unsupported
    return "outdated" if environment.folder.exists() else "not installed"


def _key(arguments: Namespace) -> bytes | None:
    """The key file may be a pipe, as with `<(...)`, so it is read once and has no size."""
    if not arguments.key_file:
        return None
    path = user_path(arguments.key_file)
    with path.open("rb") as file:
        key = file.read(KEY_FILE_BYTES + 1)
    if len(key) > KEY_FILE_BYTES:
        raise past_limit(path, "its size in bytes", KEY_FILE_BYTES)
    return key
