"""Every layout there and back, with no framework. test_libraries.py shows that the way there is right."""

import itertools

import models
import pytest
from models import bits

from converters import ConversionError, convert, convert_weights, diff, load_config
from converters.tables import catalog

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
    first, second, third = (
        tmp_path / str(step) / FILES[to] for step, to in enumerate((start, goal, start))
    )
    config = tiny("bert") / "config.json"
    convert_weights("bert", "hf", tiny("bert"), config, start, first)
    convert_weights("bert", start, first, config, goal, second)
    convert_weights("bert", goal, second, config, start, third)
    assert bits(third) == bits(first)
    assert diff(tiny("bert"), second).ok


@pytest.mark.parametrize(("case", "layout"), models.pairs())
def test_folder_comes_back_whole(case, layout, tiny, tmp_path):
    there = convert(tiny(case), tmp_path / "there", layout=layout)
    back = convert(tmp_path / "there", tmp_path / "back", "hf", layout="hf")
    assert (back.family, back.head) == (models.family_of(case), there.head)
    original, returned = bits(tiny(case)), bits(tmp_path / "back")
    if there.head == models.CASES[case][0] and not any("pooler" in name for name in there.left_out):
        assert returned == original
        kept = models.config_of(tmp_path / "back")
        assert {key: kept.get(key) for key in models.CASES[case][1]} == models.CASES[case][1]
    else:
        lost = {name for name in original if original[name] not in returned.values()}
        # transformers' masked-LM classes have no pooler, so one that the other library kept goes on the way back.
        poolers = {name for name in original if "pooler" in name and back.head == "masked-lm"}
        assert lost == there.left_out.keys() | poolers


@pytest.mark.parametrize(("case", "layout"), models.REFUSED)
def test_what_a_library_cannot_express_is_refused_by_name(case, layout, tiny, tmp_path):
    with pytest.raises(ConversionError, match=models.REFUSED[case, layout]):
        convert(tiny(case), tmp_path / "out", layout=layout)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("preset", catalog.presets())
def test_presets_describe_a_model(preset):
    config = load_config(preset)
    family = catalog.family(config["model_type"])
    assert len(family.layers(family.settings(config, preset), preset)) > 10
