"""Each layout, both ways and with no framework, against what its real library confirmed."""

import json
import shutil
from functools import cache

import libraries
import manifests
import models
import numpy as np
import pytest
import yaml
from models import bits

from converters import convert, load_config
from converters.tables import catalog


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """source("bert") is a folder with the names and shapes that transformers saved."""
    root = tmp_path_factory.mktemp("sources")

    @cache
    def save(case):
        family = models.family_of(case)
        manifest = manifests.read(family, manifests.SOURCE, case)
        config = json.loads(manifest.cases[case]["config"])
        head, stated = models.CASES[case]
        is_current = manifest.cases[case]["head"] == head and stated.items() <= config.items()
        assert is_current, f"{case} has changed. {manifests.remake(family)}"
        return manifests.save_source(config, manifest.tensors[case], root / case)

    yield save
    shutil.rmtree(root)


def changed(tensors, others):
    return {name for name, _ in tensors.items() ^ others.items()}


def unconfirmed(path, case, layout):
    """The names at which a file and the manifest differ."""
    expected = manifests.read(models.family_of(case), layout, case).tensors[case]
    return changed(manifests.entries(bits(path)), expected)


@pytest.mark.parametrize(("case", "layout"), libraries.confirmable())
def test_both_ways_give_what_the_libraries_confirmed(case, layout, source, tmp_path):
    family = models.family_of(case)
    facts = manifests.read(family, layout, case).cases[case]
    file = tmp_path / models.file_name(family, layout)
    report = convert(source(case), file, catalog.layout(family, layout).framework, layout=layout)
    assert report.head == facts["head"]
    assert not unconfirmed(file, case, layout)
    # The library may need these remedies to be right, so the user must still hear of each.
    assert list(libraries.remedies(report.warnings, {})) == facts.get("remedies", "").split()

    to = models.source_layout(case)
    models.convert_back(file, source(case), layout, report.head, tmp_path / "back", to)
    returned = bits(tmp_path / "back")
    assert manifests.digest(returned) == facts["back"], changed(returned, bits(source(case)))


def test_every_layout_has_a_manifest_and_no_manifest_is_left_over():
    needed = set()
    for case, layout in libraries.pairs():
        needed.add(manifests.path_of(models.family_of(case), layout))
        needed.add(manifests.path_of(models.family_of(case), manifests.SOURCE))
    assert set(manifests.FOLDER.glob("*/*.yaml")) == needed, "Run `make manifests`."


def test_a_missing_manifest_names_the_command():
    with pytest.raises(AssertionError, match="make manifests FAMILY=bert"):
        manifests.read("bert", "unheard-of", "bert")
    with pytest.raises(AssertionError, match="make manifests FAMILY=bert"):
        manifests.read("bert", "hf", "bert-unheard-of")


def rule(ours, theirs, kind="linear"):
    return {
        "from": "encoder.layer.{i}.attention.self." + ours,
        "to": "encoder.layers.{i}.self_attn." + theirs,
        "as": kind,
    }


# Rules that go before those of bert/paddlenlp, and the tensors that they spoil in each block.
SLIPS = {
    "none": ([rule("query", "q_proj")], []),
    "missed transpose": ([rule("query", "q_proj", "untransposed")], ["q_proj.weight"]),
    "exchanged names": (
        [rule("query", "k_proj"), rule("key", "q_proj")],
        ["q_proj.weight", "q_proj.bias", "k_proj.weight", "k_proj.bias"],
    ),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_that_round_trips_is_caught(slip, source, tmp_path):
    rules, spoiled = SLIPS[slip]
    table = tmp_path / "table.yaml"
    kinds = {"untransposed": {"weight": "weight", "bias": "bias"}}
    content = {"version": 1, "extends": "bert/paddlenlp", "layers": kinds, "rules": rules}
    table.write_text(yaml.safe_dump(content))
    file = tmp_path / "model.pdparams"
    convert(source("bert"), file, mapping=table)
    convert(file, tmp_path / "back.pt", mapping=table, reverse=True, config=source("bert"))
    assert bits(tmp_path / "back.pt") == bits(source("bert"))
    expected = {f"encoder.layers.{i}.self_attn.{name}" for i in (0, 1) for name in spoiled}
    assert unconfirmed(file, "bert", "paddlenlp") == expected


def test_seeded_values_follow_from_the_name_by_whole_numbers():
    # SHAKE128 of the empty message begins 7f9c2ba4 e88f827d, as in NIST's example.
    expected = [(0xA42B9C - 2**24) / 2**24, 0x7D828F / 2**24]
    assert manifests.seeded("", "f4", [2]).tolist() == expected
    matrix = manifests.seeded("dense.weight", "f4", [12, 12])
    assert len(np.unique(matrix)) == matrix.size


@pytest.mark.parametrize("preset", catalog.presets())
def test_a_preset_has_as_many_parameters_as_in_its_library(preset):
    counts = yaml.safe_load(manifests.PRESETS.read_text())
    config = load_config(preset)
    assert preset in counts, manifests.remake(config["model_type"])
    assert models.count_parameters(config) == counts[preset]["parameters"]


def test_only_a_warning_that_names_it_allows_a_remedy():
    settings = {"epsilon": 1e-3, "tanh_gelu": False}
    unrelated = ["The source is encrypted, and the output is not.", "layer_norm_epsilon is unknown"]
    assert libraries.remedies(unrelated, settings) == {}
    warning = "paddlenlp fixes layer norm's epsilon at 1e-05; the config asks for 0.001."
    assert libraries.remedies([*unrelated, warning], settings) == {"epsilon": 1e-3}
