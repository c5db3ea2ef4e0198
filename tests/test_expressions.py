"""The closed language of a table's conditions and sizes."""

import pytest

from converters import ConversionError
from converters.tables.expressions import expression

SCOPE = {
    "width": 12,
    "heads": 3,
    "depths": [2, 3, 4],
    "rope": {"factor": 8.0},
    "act": "gelu",
    "none": None,
}


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("width // heads * 2 - 1", 7),
        ("-width % 5 / 2", 1.5),
        ("sum(depths[:heads - 1]) + len(depths) + max(depths[0], 1)", 10),
        ("rope.factor", 8.0),
        ("rope.absent.deeper", None),
        ("none or width", 12),
        ("none and undefined", None),
        ("'a' if act in ['gelu', 'relu'] else undefined", "a"),
        ("not width >= 13 and true", True),
        ("{'gelu': [1, null]}[act]", [1, None]),
        ("first(depths) + first(heads)", 5),
        ("[depth * heads for depth in depths if depth > 2]", [9, 12]),
        ("flat([range(2), ceil(2.1), round(4.6)])", [0, 1, 3, 5]),
        ("[multiple(value, 8) for value in [3, 17, 18, 28]]", [8, 16, 24, 32]),
        (["width", 2, "heads"], [12, 2, 3]),
    ],
)
def test_values(written, value):
    assert expression(written, "here:1").value(SCOPE) == value


def test_the_names_are_known_before_any_value_is():
    assert expression("a + b.c if d == 'x' else null", "").names == {"a", "b.c", "d"}


@pytest.mark.parametrize(
    "written",
    [
        *(
            "open('x')",
            "act.upper()",
            "[[x for x in depths] for y in depths]",
            "lambda: 1",
            "f'{act}'",
            "(x := 1)",
        ),
        *(
            "2 ** 64",
            "act * 9",
            "depths * 9",
            "1 < 2 < 3",
            "width // 0",
            "depths[9]",
            "1 +",
            "1" * 401,
        ),
    ],
)
def test_anything_else_is_refused_at_its_place(written):
    with pytest.raises(ConversionError, match=r"^here:1: cannot work out"):
        expression(written, "here:1").value(SCOPE)


def test_a_dot_never_reaches_a_python_attribute():
    assert expression("act.__class__", "").value(SCOPE) is None
