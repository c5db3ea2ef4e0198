"""`verify` and heads: the families', one that lies apart, and the user's own."""

import json
from contextlib import nullcontext

import libraries
import models
import pytest
from safetensors.numpy import save_file
from test_heads_apart import OWN, TAGGER, own_model

from converters import convert, open_checkpoint
from converters.tables import catalog

NOT_RUN = "are equal, but were not run"


def negate_head(folder):
    path = folder / "head.safetensors"
    save_file({name: -array for name, array in open_checkpoint(path).items()}, path)


def a_case_of_each_head():
    cases = [case for case in dict(libraries.pairs()) if models.CASES[case].head != "base"]
    return {(models.family_of(case), models.CASES[case].head): case for case in reversed(cases)}


@pytest.mark.parametrize("case", a_case_of_each_head().values())
def test_each_result_of_a_head_is_compared(case, tiny, check):
    head = catalog.family(models.family_of(case)).heads[models.CASES[case].head]
    result = check(tiny(case), tiny(case))
    assert head.outputs and {block.name for block in result.blocks} >= set(head.outputs)


@pytest.mark.parametrize("dtype", [None, "float16"])
def test_a_head_apart_is_compared_by_its_tensors(dtype, tiny, check, tmp_path):
    convert(tiny(TAGGER), tmp_path / "keras", "tf", dtype=dtype)
    result = check(tiny(TAGGER), tmp_path / "keras")
    assert (result.ok, NOT_RUN in result.verdict()[0]) == (True, True), result
    negate_head(tmp_path / "keras")
    result = check(tiny(TAGGER), tmp_path / "keras")
    assert (result.ok, result.cause.kind) == (False, "head")


def test_on_the_way_back_too(tiny, check, tmp_path):
    convert(tiny(TAGGER), tmp_path / "keras", "tf")
    convert(tmp_path / "keras", tmp_path / "back", "hf")
    loose = {"tolerance": 1e-2}  # a source in keras-hub keeps its other GELU
    result = check(tmp_path / "keras", tmp_path / "back", **loose)
    assert (result.ok, NOT_RUN in result.verdict()[0]) == (True, True), result
    negate_head(tmp_path / "keras")
    assert check(tmp_path / "keras", tmp_path / "back", **loose).cause.kind == "head"


@pytest.mark.parametrize("name", OWN)
def test_the_model_within_a_users_own_is_compared(name, tiny, check, tmp_path):
    own, there, back = (tmp_path / folder for folder in ("own", "there", "back"))
    own_model(name, tiny, own)
    convert(own, there, "pd")
    convert(there, back, "hf")
    for pair in ((own, there), (there, back), (own, back)):
        result = check(*pair)
        assert (result.ok, NOT_RUN in result.verdict()[0]) == (True, True), result
    negate_head(there)
    assert [check(*pair).cause.kind for pair in ((own, there), (there, back))] == ["head"] * 2


def test_an_own_head_that_the_output_lacks_is_said(tiny, check, tmp_path):
    own_model("attribute", tiny, tmp_path / "own")
    result = check(tmp_path / "own", tiny("bert"))
    assert (result.ok, "which only the source has" in result.verdict()[0]) == (True, True)


@pytest.mark.parametrize("source", ["own", "keras"])
def test_convert_and_verify(source, tiny, workers, cli, monkeypatch, tmp_path):
    # Starting the frameworks anew would take most of the time.
    monkeypatch.setattr("converters.api.verify.closing", lambda _: nullcontext(workers))
    own_model("subclass", tiny, tmp_path / "own")
    convert(tiny(TAGGER), tmp_path / "keras", "tf")
    flags = ["--to", "pd", "--verify", "--json", "--tolerance", "1e-2"]
    status, printed, message = cli(tmp_path / source, tmp_path / "out", *flags)
    assert status == 0, message + printed
    assert NOT_RUN in json.loads(printed)["verification"]["verdict"]
