"""A share of `make pairs`, and `verify` on ports between real libraries that pair wrongly."""

from functools import cache

import pytest
from network_pairs import PAIRS
from pairs import Trial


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
    result = made.call(made.pair.target, "verify_by_definition", made.source, made.runs)
    assert (result["first_divergence"], result["cause"]["kind"]) == (layer, "mispaired")
    assert result["cause"]["detail"].endswith(f"The layer that fits is {fitting}")
