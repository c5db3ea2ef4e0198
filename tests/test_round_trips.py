"""Every layout there and back, with no framework. test_manifests.py checks the way there."""

import itertools

import models
import pytest
from models import bits

from converters import ConversionError, convert, convert_weights, diff, load_config

TARGETS = ("hf", "pt", "tf", "ms", "pd", "of")
FILES = {
    "hf": "hf",
    "pt": "w.bin",
    "tf": "w.weights.h5",
    "ms": "w.ckpt",
    "pd": "w.pdparams",
    "of": "of",
}


@pytest.mark.parametrize(("start", "goal"), list(itertools.permutations(TARGETS, 2)))
def test_every_pair_of_frameworks(start, goal, tiny, tmp_path):
    first = tmp_path / "first" / FILES[start]
    second = tmp_path / "second" / FILES[goal]
    third = tmp_path / "third" / FILES[start]
    config = tiny("bert") / "config.json"
    convert_weights("bert", "hf", tiny("bert"), config, start, first)
    convert_weights("bert", start, first, config, goal, second)
    convert_weights("bert", goal, second, config, start, third)
    assert bits(third) == bits(first)
    assert diff(tiny("bert"), second).ok


@pytest.mark.parametrize(("case", "layout"), models.pairs())
@pytest.mark.slow
def test_folder_comes_back_whole(case, layout, tiny, tmp_path):
    head, config = models.CASES[case]
    family = models.family_of(case)
    there = convert(tiny(case), tmp_path / "there", layout=layout)
    back = convert(tmp_path / "there", tmp_path / "back", "hf", layout=models.source_layout(case))
    assert (back.family, back.head) == (family, head)
    original = bits(tiny(case))
    returned = bits(tmp_path / "back")
    kept = models.config_of(tmp_path / "back")
    if models.source_layout(case) == "timm":  # whose config has other keys
        kept = load_config(tmp_path / "back")
        config = {key: value for key, value in config.items() if key != "id2label"}
    assert {key: kept.get(key) for key in config} == config
    assert returned.keys() == original.keys()
    one_way = "".join(line for line in repr(there).splitlines() if line.startswith("One-way"))
    changed = [name for name in original if returned[name] != original[name]]
    assert [name for name in changed if name not in one_way] == []
    assert not changed or diff(tiny(case), tmp_path / "there").ok


@pytest.mark.parametrize(("case", "layout"), models.REFUSED)
def test_what_a_library_cannot_express_is_refused_by_name(case, layout, tiny, tmp_path):
    with pytest.raises(ConversionError, match=models.REFUSED[case, layout]):
        convert(tiny(case), tmp_path / "out", layout=layout)
    assert not list(tmp_path.iterdir())
