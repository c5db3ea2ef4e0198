"""`verify` on each case in each library that has its class: the cells of docs/matrix.md."""

import models
import pytest

from converters import convert
from converters.tables import catalog
from converters.verification.sides import own_class


def cells():
    """Each framework's default layout. Where that has no library, one case stands for all."""
    found = []
    for case, layout in models.pairs():
        family = models.family_of(case)
        table = catalog.layout(family, layout)
        is_default = table is catalog.default_layout(family, table.framework)
        if is_default and (case == family or not table.is_plain):
            found.append((case, layout))
    return found


@pytest.mark.parametrize(("case", "layout"), cells())
def test_verify_agrees_or_the_conversion_has_warned(case, layout, tiny, check, tmp_path):
    report = convert(tiny(case), tmp_path / "out", layout=layout)
    result = check(tiny(case), tmp_path / "out")
    table = catalog.layout(report.family, layout)
    assert result.independent == bool(own_class(table, report.head)), result
    assert len(result.blocks) >= 4
    if any("ignores sliding_window" in warning for warning in report.warnings):
        assert result.ok or "sliding_window" in result.cause.detail, result
    else:
        assert result.ok, result
