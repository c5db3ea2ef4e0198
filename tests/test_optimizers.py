"""--optimizer, proven by the frameworks: five steps here and five there are ten here."""

import json
import shutil
from contextlib import closing
from functools import cache
from itertools import permutations, product
from pathlib import Path

import environments
import libraries
import make_orders
import models
import numpy as np
import overlays
import pytest
import yaml
from remote import Remote

from converters import ConversionError, automap, convert, open_checkpoint
from converters.formats import torch
from converters.optimizers import keras_order
from converters.pipeline.opening import open_path
from converters.tables import resources
from converters.tables.parameter_orders import FOLDER, library_order

NAMES = ("pt", "pd", "ms", "tf")
KINDS = ("adam", "adamw", "momentum")
# Each framework reads and writes each kind once. MindSpore takes seconds to compile its AdamW.
RINGS = {"adam": "pt pd ms tf pt", "adamw": "ms pt tf pd ms", "momentum": "pt ms pd tf pt"}
FOR_TRAINER = ("accelerate==1.16.0", "psutil==7.2.2")


def only_some(cases, is_usual):
    marks = [() if is_usual(*case) else pytest.mark.exhaustive for case in cases]
    return [pytest.param(*case, marks=mark) for case, mark in zip(cases, marks)]


@pytest.fixture(scope="module")
def call(framework):
    return lambda name, function, *args: framework(name).call("training", function, *args)


@pytest.fixture(scope="module")
def trained(call, tmp_path_factory):
    @cache
    def train(name, kind, file=None):
        return call(name, "train_ten", name, kind, tmp_path_factory.mktemp("trained"), file)

    return train


@pytest.fixture(scope="module")
def fresh(call, tmp_path_factory):
    return cache(lambda name: call(name, "save_fresh", name, tmp_path_factory.mktemp("fresh")))


def distance(ours, theirs):
    return max(np.abs(one - other).max() for one, other in zip(ours, theirs, strict=True))


def stated_for(source, target, kind):
    """What the source's file may not record, and the test has not left at its default."""
    if kind != "momentum":
        return {"eps": 1e-12}
    return {"lr": 0.01} if (source, target) == ("pd", "tf") else {}


@pytest.mark.parametrize(
    ("source", "target", "kind"),
    only_some(
        [(*pair, kind) for pair in permutations(NAMES, 2) for kind in KINDS],
        lambda source, target, kind: f"{source} {target}" in RINGS[kind],
    ),
)
def test_training_goes_on_as_if_it_had_not_moved(
    call, trained, fresh, tmp_path, source, target, kind
):
    path, after_ten = trained(source, kind)
    output = tmp_path / Path(fresh(target)).name
    table = automap(path, fresh(target))
    stated = stated_for(source, target, kind)
    report = convert(path, output, target, mapping=table, optimizer=stated)
    assert not report.left_out
    by_lines = call(target, "go_on", target, kind, output, report.optimizer["usage"])
    assert distance(by_lines, after_ten) < 1e-5
    if (target, kind) != ("ms", "adamw"):
        assert distance(call(target, "go_on", target, kind, output), after_ten) < 1e-5


VARIANTS = [
    *product(NAMES, ("nesterov", "adamw in groups")),
    *product(("pd", "ms"), ("adam with decay", "adam in groups")),
]
USUAL_VARIANTS = [("pt", "adamw in groups"), ("tf", "adamw in groups"), ("ms", "nesterov")]


@pytest.mark.parametrize(
    ("target", "kind"), only_some(VARIANTS, lambda *case: case in USUAL_VARIANTS)
)
def test_the_lines_build_the_sources_optimizer(call, trained, fresh, tmp_path, target, kind):
    path, after_ten = trained("pt", kind)
    output = tmp_path / Path(fresh(target)).name
    report = convert(path, output, target, mapping=automap(path, fresh(target)), optimizer=True)
    found = call(target, "go_on", target, kind, output, report.optimizer["usage"])
    assert distance(found, after_ten) < 1e-5


def test_a_keras_file_shows_the_order_of_its_variables(call, tmp_path):
    path = tmp_path / "model.weights.h5"
    assert call("tf", "save_branching_in_keras", path) == keras_order.as_saved(open_path(path))


def test_a_keras_archive_gives_all_its_settings(trained, fresh, tmp_path):
    path, _ = trained("tf", "adamw", "model.keras")
    table = automap(path, fresh("pt"))
    report = convert(path, tmp_path / "out.pt", mapping=table, optimizer=True)
    assert "betas=(0.9, 0.999), eps=1e-12, weight_decay=0.1)" in report.optimizer["usage"]
    assert (report.optimizer["assumed"], report.optimizer["unknown"]) == ([], [])


@pytest.mark.parametrize("betas", [(0.9, 0.999), (0.85, 0.98)])
def test_paddles_powers_give_the_count_and_the_betas(call, tmp_path, betas):
    counts = (1, 40, 3000)
    call("pd", "count_in_paddle", tmp_path, betas, counts)
    for path in tmp_path.glob("*.pdparams"):
        found = convert(path, tmp_path / "out.pt", raw=True, optimizer=True, dry_run=True).optimizer
        assert found["step"] == int(path.stem.partition("-")[2])
        (group,) = found["groups"]
        if found["step"] < 3000:
            assert (group["beta1"], group["beta2"], found["assumed"]) == (*betas, ["eps"])
        else:  # the first power has run out
            assert (group["beta2"], set(found["assumed"])) == (betas[1], {"beta1", "beta2", "eps"})


def test_a_nested_paddle_file_with_a_schedule(call, fresh, tmp_path):
    path = tmp_path / "both.pdparams"
    call("pd", "save_nested_in_paddle", path)
    output = tmp_path / "out.weights.h5"
    report = convert(path, output, mapping=automap(path, fresh("tf")), optimizer=True)
    assert report.optimizer["groups"][0]["lr"] == 0.02
    velocity = open_checkpoint(path)["opt.linear_1.w_0_velocity_0"]
    assert np.array_equal(open_checkpoint(output)["optimizer/vars/7"], velocity * np.float32(-0.02))


def weights_in(folder):
    return [array for _, array in sorted(open_checkpoint(folder).items())]


def test_bert_goes_from_a_trainer_to_paddlenlp_and_back(call, environment, tiny, tmp_path):
    source = shutil.copytree(tiny("bert-masked-lm"), tmp_path / "source")
    no_dropout = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    (source / "config.json").write_text(json.dumps(models.config_of(source) | no_dropout))
    pt = environment("pt")
    overlay = overlays.overlay(pt, *FOR_TRAINER)
    with closing(Remote(pt, environments.variables(pt.python), [overlay])) as trainer:
        trainer.call("training", "run_trainer", source, tmp_path)
    after_ten = weights_in(tmp_path / "checkpoint-10")

    there = convert(tmp_path / "checkpoint-5", tmp_path / "pd", "pd", optimizer=True)
    assert "optimizer.pt" not in there.left_out
    for steps, as_new_process in ((5, False), (2, True)):
        into = tmp_path / f"after-{steps}"
        lines = there.optimizer["usage"]
        call("pd", "go_on_in_paddlenlp", tmp_path / "pd", lines, steps, into, as_new_process)
    convert(tmp_path / "after-5", tmp_path / "ten", "hf")
    assert distance(weights_in(tmp_path / "ten"), after_ten) < 1e-5

    stated = {"kind": "adamw", "lr": 1e-3, "eps": 1e-4, "weight_decay": 0.1}
    back = convert(tmp_path / "after-2", tmp_path / "back", "hf", optimizer=stated)
    assert (back.optimizer["step"], back.optimizer["groups"][0]["beta2"]) == (7, 0.98)
    lines = back.optimizer["usage"]
    call("pt", "go_on_in_transformers", tmp_path / "back", lines, 3, tmp_path / "end")
    assert distance(weights_in(tmp_path / "end"), after_ten) < 1e-5


def test_a_copy_that_paddlenlp_does_not_tie_has_state_of_its_own(call, tiny, tmp_path):
    marked(call, tiny, "albert-pre-training", tmp_path / "marked")
    report = convert(tmp_path / "marked", tmp_path / "out", "pd", optimizer=True)
    assert any("ties" in text and "decoder.weight" in text for text in report.warnings)
    labels = open_path(tmp_path / "out" / "model_state.pdopt").labels.values()
    assert "predictions.decoder.weight/moment1_0" in labels


def cases_with_order(layout):
    """The first case of each family's heads."""
    found = {}
    for family in models.FAMILIES:
        if library_order(family, layout) and library_order(family, "hf"):
            for case in make_orders.cases_of(family, layout):
                if models.source_layout(case) == "hf":
                    found.setdefault((family, models.CASES[case].head), (case,))
    return list(found.values())


def marked(call, tiny, case, folder):
    class_path = libraries.reference_class(case, models.CASES[case].head)
    call("pt", "save_marked", tiny(case), class_path, folder)
    return class_path


def require_marked(folder):
    weights, moments = open_checkpoint(folder), open_checkpoint(folder / "optimizer.pt")
    saved = torch.unpickled(folder / "optimizer.pt").top
    (group,) = saved["param_groups"]
    assert saved["state"]
    for position in saved["state"]:
        name = group["param_names"][position]
        assert np.array_equal(moments[f"state.{position}.exp_avg"], weights[name])


@pytest.mark.parametrize("case", only_some(cases_with_order("hf"), lambda case: case == "bart"))
def test_each_moment_finds_its_parameter_in_transformers(call, tiny, tmp_path, case):
    class_path = marked(call, tiny, case, tmp_path / "marked")
    convert(tmp_path / "marked", tmp_path / "out", layout="hf", optimizer=True)
    assert call("pt", "unmarked_in_transformers", tmp_path / "out", class_path) == []
    # A wrong order in reading and in writing would cancel, so the names are checked too.
    require_marked(tmp_path / "out")


@pytest.mark.parametrize(
    "case", only_some(cases_with_order("keras-hub"), lambda case: case == "bert")
)
def test_each_moment_finds_its_variable_in_keras_hub(call, tiny, tmp_path, case):
    marked(call, tiny, case, tmp_path / "marked")
    weights_alone = convert(tmp_path / "marked", tmp_path / "out.weights.h5", dry_run=True)
    if "first row to each row" in repr(weights_alone):
        with pytest.raises(ConversionError, match="its table says to add"):
            convert(tmp_path / "marked", tmp_path / "out.weights.h5", optimizer=True)
        return
    there = convert(tmp_path / "marked", tmp_path / "out.weights.h5", optimizer=True)
    config = models.config_of(tiny(case))
    fields = libraries.recipe_for("keras-hub", config, models.CASES[case].head)
    saved = tmp_path / "saved.weights.h5"
    assert call("tf", "unmarked_in_keras", fields, there.optimizer["usage"], saved) == []
    convert(saved, tmp_path / "back", "pt", config=config, layout="hf", optimizer=True)
    require_marked(tmp_path / "back")


@pytest.mark.exhaustive
@pytest.mark.parametrize("case", ["roberta-masked-lm", "vit", "deit-image-classification"])
def test_a_folder_of_transformers_4_has_that_versions_order(tiny, environment, tmp_path, case):
    class_path = libraries.reference_class(case, models.CASES[case].head)
    older = make_orders.older_transformers()
    older.call("training", "save_marked", tiny(case), class_path, tmp_path / "marked")
    convert(tmp_path / "marked", tmp_path / "out", layout="hf", optimizer=True)
    require_marked(tmp_path / "out")


@pytest.mark.exhaustive
@pytest.mark.parametrize("layout", make_orders.LAYOUTS)
def test_the_recorded_orders_are_the_libraries(framework, layout):
    recorded = yaml.safe_load((resources.MAPPINGS / FOLDER / f"{layout}.yaml").read_text())
    for family, entry in recorded["families"].items():
        assert make_orders.made(framework, family, layout) == entry, (
            f"Run `make orders FAMILY={family}`."
        )
