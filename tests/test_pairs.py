"""A share of `make pairs`, and `verify` on ports between real libraries that pair wrongly."""

from functools import cache

import pair_answers
import pytest
from network_pairs import PAIRS
from pairs import ASKED, FEW_QUESTIONS, RIGHT, WRONG, Result, Trial

from converters import verify
from converters.pairing.draft import Draft

IN_MAKE_TEST = ("convnext-pt-of", "squeezenet-pd-ms", "vit-pt-hub")


@pytest.fixture(scope="module")
def trial(framework, tmp_path_factory):
    return cache(lambda name: Trial(name, framework, tmp_path_factory.mktemp(name)))


def test_the_pairs_cover_every_framework_on_both_sides():
    for side in ("source", "target"):
        frameworks = {getattr(pair, side).framework for pair in PAIRS.values()}
        assert frameworks == {"pt", "tf", "ms", "pd", "of"}


@pytest.mark.parametrize(
    ("name", "layer", "fitting"),
    [
        ("regnetx-pt-ms", "s1.b1.conv1.conv", "stages.0.blocks.0.f.a"),
        ("convnext-pt-of", "stages.0.blocks.0.norm", "stages.0.0.norm"),
    ],
)
def test_verify_names_the_layer_that_the_order_of_definition_mispairs(name, layer, fitting, trial):
    made = trial(name)
    output, result = made.call(made.pair.target, "verify_by_definition", made.source, made.runs)
    assert Result(made.error_of(output)).outcome == WRONG
    assert (result["first_divergence"], result["cause"]["kind"]) == (layer, "mispaired")
    assert result["cause"]["detail"].endswith(f"The layer that fits is {fitting}")


@pytest.mark.parametrize(
    "name",
    [
        name if name in IN_MAKE_TEST else pytest.param(name, marks=pytest.mark.exhaustive)
        for name in PAIRS
    ],
)
def test_a_pair_is_right_from_files_and_live(name, trial):
    from_files, live = trial(name).files(), trial(name).live()
    assert from_files.outcome in (RIGHT, ASKED), from_files
    assert len(from_files.asked) <= FEW_QUESTIONS
    assert (live.outcome, live.verified) == (RIGHT, True), live


def test_verify_passes_a_port_of_timms_norms_that_include_their_activation(trial):
    made = trial("regnetx-pt-ms")
    assert made.live().outcome == RIGHT
    result = verify(made.runs[0], made.ported_run)
    assert (result.ok, result.notes) == (True, [])
    assert max(block.error for block in result.blocks) < 1e-4
    assert "the source includes ReLU" in repr(result)


def test_the_key_answers_by_the_order_of_calls(trial):
    made = trial("convnext-pt-of")
    options = ["downsample_layers.1.0", "stages.0.0.norm", "stages.0.1.norm"]
    rule = {"layer": "layer_norm", "from": "stages.0.blocks.0.norm"}
    table = Draft(
        {"version": 1, "from_framework": "pt", "framework": "of"},
        [rule | {"to": option, "when": f"partner == {option!r}"} for option in options],
        {"partner": {"ask": "Which?", "options": options, "answer": None}},
    )
    assert pair_answers.answer_all(table, made.source, made.runs) == ["partner"]
    assert table.questions["partner"]["answer"] == "stages.0.0.norm"
