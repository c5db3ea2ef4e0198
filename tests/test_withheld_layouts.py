"""Layouts that a family keeps from its children."""

import pytest
from test_families import family

from converters import ConversionError
from converters.tables import catalog

__all__ = ["family"]

PARENT = "extends: llama\nlayouts: {special: {extends: llama/hf}}\nnot_inherited: special"


def test_no_descendant_gets_it(family):
    family("alpaca", PARENT)
    family("cria", "extends: alpaca")
    family("vicuna", "extends: cria")
    assert "special" in catalog.layouts("alpaca")
    for name in ("cria", "vicuna"):
        assert catalog.layouts(name).keys() == catalog.layouts("alpaca").keys() - {"special"}


def test_a_child_can_ask_for_it_by_name(family):
    family("alpaca", PARENT)
    family("cria", "extends: alpaca\nlayouts: {special: {extends: alpaca/special}}")
    assert catalog.layout("cria", "special").class_name("base") == "CriaModel"


def test_a_family_that_hides_its_parent_has_it_and_withholds_it_too(family):
    shipped = set(catalog.layouts("llama"))
    family("alpaca", "extends: llama")
    inherited = set(catalog.layouts("alpaca"))
    family("llama", "extends: llama")
    assert set(catalog.layouts("llama")) == shipped
    assert set(catalog.layouts("alpaca")) == inherited


def test_a_misspelt_name_is_a_slip(family):
    family("alpaca", "extends: llama\nnot_inherited: mindon")
    with pytest.raises(ConversionError, match=r"family.yaml:4.*no layout 'mindon'.*mindone"):
        catalog.layouts("alpaca")
