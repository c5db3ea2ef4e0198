"""Where the shipped tables and presets lie, and how one YAML file extends another."""

from functools import cache
from pathlib import Path

from .. import limits
from ..errors import past_limit
from . import document
from .document import Section

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, and beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "mappings").is_dir() else _PACKAGE.parent
MAPPINGS, CONFIGS = _ROOT / "mappings", _ROOT / "configs"


@cache
def shipped(name: str) -> Section:
    return load(MAPPINGS / f"{name}.yaml")


def load(path: Path, budget: list[Path] | None = None) -> Section:
    budget = [] if budget is None else budget
    budget.append(path)
    if len(budget) > limits.NESTING:
        raise past_limit(
            budget[0],
            "the number of tables that it extends, which may form a circle,",
            limits.NESTING,
        )
    return extended(document.load(path), path.parent, budget)


def extended(top: Section, folder: Path, budget: list[Path] | None = None) -> Section:
    for name in top.several("extends", str):
        if name.endswith((".yaml", ".yml")):
            base = load(folder / name, budget)
        elif (MAPPINGS / f"{name}.yaml").is_file():
            base = shipped(name)
        else:
            raise top.error(
                f"there is no table {name!r}. Name a shipped one, such as bert/hf, or a .yaml file.",
                "extends",
            )
        top = top.over(base)
    return top
