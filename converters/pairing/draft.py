"""The table that `automap` drafts: it draws itself, can be edited, and saves."""

import json
import re
from dataclasses import asdict, dataclass, field
from typing import Any

from ..engine.publish import write_text
from ..errors import ConversionError, refusing_os_errors
from ..pipeline.opening import PathLike
from ..tables import document
from ..tables.layout import Table
from ..text import escaped, html_table, printable, user_path

PLAIN_TEXT = re.compile(r"(?!(?i:true|false|null|yes|no|on|off)$)[A-Za-z_][\w./-]*", re.ASCII)


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, str) and not PLAIN_TEXT.fullmatch(value):
        return '"' + printable(value.replace("\\", "\\\\").replace('"', '\\"')) + '"'
    return value if isinstance(value, str) else json.dumps(value)


@dataclass(repr=False)
class Draft:
    """`rules` and `questions` are plain lists and dictionaries with a table's keys. A rule may have a "comment"."""

    header: dict[str, Any]
    rules: list[dict[str, Any]]
    questions: dict[str, dict[str, Any]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        # No field, so that `to_dict` leaves it out.
        self._drafted_by_order: list[dict[str, Any]] = []

    def _by_order(self) -> list[dict[str, Any]]:
        """Those of `rules` that rest on the layers' order alone, whatever their comments now say."""
        drafted = {id(rule) for rule in self._drafted_by_order}
        return [rule for rule in self.rules if id(rule) in drafted]

    def answer(self, question: str, answer: str) -> "Draft":
        if question not in self.questions:
            raise ConversionError(
                f"there is no question {question!r}. {document.suggestion(question, self.questions)}"
            )
        if answer not in (options := self.questions[question]["options"]):
            raise ConversionError(
                f"{answer!r} is no answer to {question}. {document.suggestion(answer, options)}"
            )
        self.questions[question]["answer"] = answer
        return self

    def save(self, path: PathLike, *, force: bool = False) -> None:
        with refusing_os_errors(path):
            write_text(user_path(path), repr(self), force)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        lines = [f"# Warning: {printable(warning)}" for warning in self.warnings]
        lines += [f"{key}: {_flow(value)}" for key, value in self.header.items()]
        if self.questions:
            lines += ["# The table is refused until each of these has an answer.", "questions:"]
        for name, question in self.questions.items():
            answer = "" if question["answer"] is None else f" {_flow(question['answer'])}"
            lines += [
                f"  {name}:",
                *(f"    {key}: {_flow(question[key])}" for key in ("ask", "options")),
                f"    answer:{answer}",
            ]
        lines.append("rules:")
        for rule in self.rules:
            comment = f"  # {printable(rule['comment'])}" if rule.get("comment") else ""
            lines.append(
                f"  - {_flow({key: value for key, value in rule.items() if key != 'comment'})}{comment}"
            )
        return "\n".join(lines) + "\n"

    def _repr_html_(self) -> str:
        notes = [f"Warning: {warning}" for warning in self.warnings]
        notes += [
            f"{name}: {question['ask']} "
            + (
                f"Answered: {question['answer']}."
                if question["answer"]
                else f"Open; options: {', '.join(question['options'])}."
            )
            for name, question in self.questions.items()
        ]
        rows = [
            [
                *(_flow(rule.get(key, "")).strip('"') for key in ("from", "to")),
                rule.get("layer", "tensor"),
                rule.get("when", ""),
                rule.get("comment") or rule.get("ignore", ""),
            ]
            for rule in self.rules
        ]
        return "".join(f"<p>{escaped(note)}</p>" for note in notes) + html_table(
            ("from", "to", "layer", "when", "note"), rows
        )


def as_table(mapping: PathLike | Draft) -> Table:
    if isinstance(mapping, Draft):
        return Table("the drafted table", document.parse(repr(mapping), "the drafted table"))
    return Table.load(user_path(mapping))
