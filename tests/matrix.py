"""docs/matrix.md, from the tables and from the evidence for each cell."""

from pathlib import Path

import manifests
import models
import parity

from converters.frameworks.known import FRAMEWORKS
from converters.tables import catalog
from converters.tables.family import BASE

PAGE = Path(__file__).parent.parent / "docs" / "matrix.md"
REAL, SEEDED, CONVERTS = "●", "○", "converts"
USUAL_LIBRARIES = {
    "pt": "transformers",
    "tf": "keras-hub",
    "ms": "mindone",
    "pd": "paddlenlp",
    "of": "flowvision",
}
INTRODUCTION = f"""\
# The families in each framework

<!-- `make index` writes this page from the tables. -->

A cell is the class that the model without its head loads into, in the framework's default layout. \
Any cell of a row converts to any other. [Families](families.md) has what each library cannot do.

| Mark | Meaning |
|-|-|
| {REAL} | Proven on a [real checkpoint](measurements.md#real-checkpoints), and on seeded weights |
| {SEEDED} | Proven on [seeded weights](testing.md#manifests), with settings off their defaults |
| {CONVERTS} | No library's class is run. The output has \
[the canonical names](families.md#where-no-library-has-the-family) in that framework's conventions |
| † | `MODEL_CLASSES` builds weightport's own [compact model](families.md#compact-models) |
| ‡ | `MODEL_CLASSES` builds nothing |

| | PyTorch<br>transformers | TensorFlow<br>keras-hub | MindSpore<br>mindone \
| Paddle<br>paddlenlp | OneFlow<br>flowvision |
|-|-|-|-|-|-|
"""
HEADS = """
## Heads and further layouts

| Family | Heads besides `base` | Further layouts |
|-|-|-|
"""


def proof(table):
    """The strongest evidence for a layout."""
    if table.is_plain or not manifests.path_of(table.family.name, table.name).is_file():
        return CONVERTS
    return REAL if (table.family.name, table.framework) in parity.proven() else SEEDED


def _cell(table):
    words = [proof(table)]
    if not table.is_plain:
        if table.library != USUAL_LIBRARIES[table.framework]:
            words.append(table.library)
        head = next(head for head in (BASE, *table.heads) if table.class_name(head))
        words.append(f"`{table.class_name(head)}`")
    if table.builder == "compact":
        words.append("†")
    elif not table.is_plain and not table.can_build():
        words.append("‡")
    return " ".join(words)


def _row(*cells):
    return f"| {' | '.join(cells)} |\n"


def _listed(names):
    return ", ".join(f"`{name}`" for name in names)


def page():
    classes, heads = "", ""
    for family in models.FAMILIES:
        defaults = [catalog.default_layout(family, framework) for framework in FRAMEWORKS]
        further = [name for name, table in catalog.layouts(family).items() if table not in defaults]
        own_heads = [head for head in catalog.family(family).heads if head != BASE]
        classes += _row(family, *[_cell(table) for table in defaults])
        heads += _row(family, _listed(own_heads), _listed(further))
    return INTRODUCTION + classes + HEADS + heads
