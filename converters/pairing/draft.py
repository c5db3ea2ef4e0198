"""The table that `automap` drafts: it draws itself, can be edited, and saves."""

import json
import re
from dataclasses import asdict, dataclass, field
from typing import Any

from ..engine.publish import write_text
from ..errors import ConversionError, refusing_os_errors
from ..pipeline.opening import PathLike
from ..tables import catalog, document
from ..tables.direct_table import DirectTable
from ..tables.layout import Layout
from ..text import escaped, html_table, printable, user_path

# Text that needs no quotes in YAML.
PLAIN_TEXT = re.compile(r"(?!(?i:true|false|null|yes|no|on|off)$)[A-Za-z_][\w./-]*", re.ASCII)
TABLE_NAME = "the drafted table"
# Long lists that nobody edits, so they come last.
FOR_OPTIMIZERS = ("parameters", "internal_names")


@dataclass(repr=False)
class Draft:
    """`rules` and `questions` are plain lists and dictionaries with a table's keys.

    A rule may also have a "comment".
    """

    header: dict[str, Any]
    rules: list[dict[str, Any]]
    questions: dict[str, dict[str, Any]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        # No field, so that `to_dict` leaves it out.
        self._drafted_by_order: list[dict[str, Any]] = []

    def _by_order(self) -> list[dict[str, Any]]:
        """Those of `rules` that rest on the layers' order alone, whatever their comments say."""
        drafted = {id(rule) for rule in self._drafted_by_order}
        return [rule for rule in self.rules if id(rule) in drafted]

    def answer(self, question: str, answer: str) -> "Draft":
        if question not in self.questions:
            hint = document.suggestion(question, self.questions)
            raise ConversionError(f"there is no question {question!r}. {hint}")
        options = self.questions[question]["options"]
        if answer not in options:
            hint = document.suggestion(answer, options)
            raise ConversionError(f"{answer!r} is no answer to {question}. {hint}")
        self.questions[question]["answer"] = answer
        return self

    def save(self, path: PathLike, *, force: bool = False) -> None:
        with refusing_os_errors(path):
            write_text(user_path(path), repr(self), force=force)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __repr__(self) -> str:
        """The table as YAML, written by hand because a YAML library would drop the comments."""
        lines = [f"# Warning: {printable(warning)}" for warning in self.warnings]
        keys = {key: f"{key}: {_inline_yaml(value)}" for key, value in self.header.items()}
        keys.pop("constants", None)
        lines += [line for key, line in keys.items() if not key.endswith(FOR_OPTIMIZERS)]
        if self.questions:
            lines += ["# The table is refused until each of these has an answer.", "questions:"]
        for name, question in self.questions.items():
            lines += _question_lines(name, question)
        lines.append("rules:")
        lines += [_rule_line(rule) for rule in self.rules]
        if self.header.get("constants"):
            lines += ["constants:", *map(_rule_line, self.header["constants"])]
        lines += [line for key, line in keys.items() if key.endswith(FOR_OPTIMIZERS)]
        return "\n".join(lines) + "\n"

    def _repr_html_(self) -> str:
        notes = [f"Warning: {warning}" for warning in self.warnings]
        notes += [_question_note(name, question) for name, question in self.questions.items()]
        paragraphs = "".join(f"<p>{escaped(note)}</p>" for note in notes)
        rows = [_rule_row(rule) for rule in self.rules]
        return paragraphs + html_table(("from", "to", "layer", "when", "note"), rows)


def as_table(mapping: PathLike | Draft) -> Layout | DirectTable:
    if isinstance(mapping, Draft):
        return catalog.parse_table(repr(mapping), TABLE_NAME)
    return catalog.load_table(user_path(mapping))


def direct_table(mapping: PathLike | Draft) -> DirectTable:
    table = as_table(mapping)
    if isinstance(table, Layout):
        raise ConversionError(
            f"{table.name}: this is a family's table. Convert with it, or leave `mapping` out."
        )
    return table


def _inline_yaml(value: Any) -> str:
    if isinstance(value, dict):
        entries = [f"{key}: {_inline_yaml(item)}" for key, item in value.items()]
        return "{" + ", ".join(entries) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline_yaml, value)) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    if PLAIN_TEXT.fullmatch(value):
        return value
    return '"' + printable(value.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def _question_lines(name: str, question: dict[str, Any]) -> list[str]:
    answer = "" if question["answer"] is None else f" {_inline_yaml(question['answer'])}"
    return [
        f"  {name}:",
        f"    ask: {_inline_yaml(question['ask'])}",
        f"    options: {_inline_yaml(question['options'])}",
        f"    answer:{answer}",
    ]


def _rule_line(rule: dict[str, Any]) -> str:
    keys = {key: value for key, value in rule.items() if key != "comment"}
    line = f"  - {_inline_yaml(keys)}"
    if rule.get("comment"):
        line += f"  # {printable(rule['comment'])}"
    return line


def _question_note(name: str, question: dict[str, Any]) -> str:
    if question["answer"]:
        state = f"Answered: {question['answer']}."
    else:
        state = f"Open; options: {', '.join(question['options'])}."
    return f"{name}: {question['ask']} {state}"


def _rule_row(rule: dict[str, Any]) -> list[str]:
    return [
        _inline_yaml(rule.get("from", "")).strip('"'),
        _inline_yaml(rule.get("to", "")).strip('"'),
        rule.get("layer", "tensor"),
        rule.get("when", ""),
        rule.get("comment") or rule.get("ignore", ""),
    ]
