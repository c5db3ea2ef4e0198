"""--optimizer with no framework: where moments go, what settles a position, and what is refused."""

import json
import pickle
import shutil
from contextlib import suppress
from itertools import combinations, product

import numpy as np
import pytest
import samples
from hypothesis import given
from hypothesis import strategies as st
from rank_files import JOINED, SAVED, torch_save

from converters import ConversionError, convert, open_checkpoint
from converters.formats import torch
from converters.optimizers import positions
from converters.pipeline.opening import open_path

ADAM = {"lr": 0.01, "betas": (0.9, 0.99), "eps": 1e-8, "weight_decay": 0.0, "amsgrad": False}
ADAM |= {"decoupled_weight_decay": False}


def distinct(**shapes):
    generator = np.random.default_rng(0)
    return {
        name.replace("__", "."): generator.standard_normal(shape, np.float32)
        for name, shape in shapes.items()
    }


SQUARES = distinct(a__weight=(4, 4), a__bias=(4,), b__weight=(4, 4), b__bias=(4,))


def saved(folder, weights=SQUARES, groups=None, *, frozen=(), steps=None, named=False, **options):
    """A torch file whose first moments are twice their weights, and whose second their squares."""
    state, listed = {}, []
    for names in groups or [list(weights)]:
        start = sum(len(group["params"]) for group in listed)
        listed.append(ADAM | options | {"params": list(range(start, start + len(names)))})
        listed[-1] |= {"param_names": names} if named else {}
        for position, name in enumerate(names, start):
            if name not in frozen:
                step = np.array((steps or {}).get(name, 5), np.float32)
                values = weights[name]
                state[position] = {"step": step, "exp_avg": 2 * values, "exp_avg_sq": values**2}
    optimizer = {"state": state, "param_groups": listed}
    torch_save(folder / "in.pt", {"model": weights, "optimizer": optimizer})
    return folder / "in.pt"


def table(folder, framework, *rules, **keys):
    content = {"version": 1, "from_framework": "pt", "framework": framework, "rules": rules}
    (folder / "table.yaml").write_text(json.dumps(content | keys))
    return folder / "table.yaml"


def linear(source, target=None, **keys):
    return {"layer": "linear", "from": source, "to": target or source, **keys}


def to_mindspore(source, *rules, **options):
    """The names that have moments, each of which must be its own weight's."""
    options |= {"mapping": table(source.parent, "ms", *rules)} if rules else {"raw": True}
    convert(source, source.with_name("out.ckpt"), "ms", **{"optimizer": True} | options)
    arrays = open_checkpoint(source.with_name("out.ckpt"))
    names = [name.removeprefix("moment1.") for name in arrays if name.startswith("moment1.")]
    for name in names:
        assert np.array_equal(arrays[f"moment1.{name}"], 2 * arrays[name])
        assert np.array_equal(arrays[f"moment2.{name}"], arrays[name] ** 2)
    return set(names)


@pytest.mark.parametrize(
    "rules",
    [
        [linear(["a", "b"], "ab", ops=[{"concatenate": {"axis": 0}}])],
        [linear(["a", "b"], "ab", ops=[{"interleave": {"groups": 2}}])],
        [
            linear("a", ["x", "y"], ops=[{"split": {"axis": 0}}]),
            linear("b", ops=[{"reorder": {"order": [1, 0]}}], **{"as": "transposed_linear"}),
        ],
    ],
)
def test_moments_follow_their_weights(tmp_path, rules):
    names = to_mindspore(saved(tmp_path), *rules)
    assert names == set(open_path(tmp_path / "out.ckpt").weights)


def test_a_sum_is_refused_by_name(tmp_path):
    with pytest.raises(ConversionError, match=r"ab\.weight: its table says to sum"):
        to_mindspore(saved(tmp_path), linear(["a", "b"], "ab", ops=[{"sum": {}}]))
    assert not (tmp_path / "out.ckpt").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [({"frozen": ["b.bias"]}, "b.bias, which has no state"), ({"steps": {"a.bias": 2}}, "counts")],
)
def test_only_tensors_that_are_trained_alike_are_fused(tmp_path, options, words):
    rule = linear(["a", "b"], "ab", ops=[{"concatenate": {"axis": 0}}])
    with pytest.raises(ConversionError, match=words):
        to_mindspore(saved(tmp_path, **options), rule)


def test_an_invented_tensor_gets_no_state(tmp_path):
    invented = {"to": "c", "fill": 0, "shape": [3], "ignore": "the target's own"}
    mapping = table(tmp_path, "pd", linear("a"), linear("b"), invented)
    report = convert(saved(tmp_path), tmp_path / "out.pdparams", mapping=mapping, optimizer=True)
    assert set(report.optimizer["groups"][0]["parameters"]) == set(SQUARES)
    assert "no values for all or part of c." in repr(report)


def test_groups_that_the_shapes_tell_apart(tmp_path):
    groups = [["a.bias", "b.bias"], ["a.weight", "b.weight"]]
    source = saved(tmp_path, groups=groups, frozen=["a.weight"])
    assert to_mindspore(source) == set(SQUARES) - {"a.weight"}


@pytest.mark.parametrize(
    "groups", [[["b.weight", "b.bias"], ["a.weight", "a.bias"]], [["b.weight", "b.bias"]]]
)
def test_only_names_settle_groups_that_are_alike(tmp_path, groups):
    with pytest.raises(ConversionError, match="several of the model's parameters fit"):
        to_mindspore(saved(tmp_path, groups=groups))
    names = to_mindspore(saved(tmp_path, groups=groups, named=True))
    assert names == {name for group in groups for name in group}


def test_a_norms_statistics_have_no_position(tmp_path):
    weights = distinct(n__weight=4, n__bias=4, n__running_mean=4, n__running_var=4, scale=4)
    names = ["n.weight", "n.bias", "scale"]
    assert to_mindspore(saved(tmp_path, weights, [names])) == set(names)


@given(st.lists(st.tuples(st.integers(1, 2), st.sampled_from([0, 1, None])), max_size=6))
def test_an_answer_is_given_just_where_one_fits(drawn):
    shapes = {str(number): (size,) for number, (size, _) in enumerate(drawn)}
    groups = [[(size,) for size, own in drawn if own == group] for group in (0, 1)]
    fitting = [
        first + second
        for first, second in product(*(combinations(shapes, len(group)) for group in groups))
        if not set(first) & set(second)
        and [shapes[name] for name in first + second] == groups[0] + groups[1]
    ]
    expected = dict(enumerate(fitting[0])) if len(fitting) == 1 else None
    assert positions.among_groups(shapes, groups).names == expected


def test_a_group_for_each_of_many_parameters_is_given_up_on():
    shapes = {str(number): (1,) for number in range(300)}
    assert positions.among_groups(shapes, [[(1,)]] * 300) == (None, True)


@pytest.mark.parametrize(("framework", "name"), [("pt", "out.pt"), ("tf", "out.weights.h5")])
def test_a_target_that_goes_by_position_needs_its_order(tmp_path, framework, name):
    source, rules = saved(tmp_path), (linear("a"), linear("b"))
    with pytest.raises(ConversionError, match="nothing says in which order"):
        convert(source, tmp_path / name, mapping=table(tmp_path, framework, *rules), optimizer=True)
    own = (".weight", ".bias") if framework == "pt" else ("/vars/0", "/vars/1")
    order = [layer + part for layer in "ba" for part in own]
    mapping = table(tmp_path, framework, *rules, parameters=order)
    convert(source, tmp_path / name, mapping=mapping, optimizer=True)
    key = "optimizer.state.1.exp_avg" if framework == "pt" else "optimizer/vars/4"
    assert np.array_equal(open_checkpoint(tmp_path / name)[key], 2 * SQUARES["b.bias"])


def test_a_keras_source_whose_layers_are_alike_needs_its_order(tmp_path):
    first, second = SQUARES["a.weight"], SQUARES["b.weight"]
    variables = [np.int64(5), np.float32(0.5), second, first]
    arrays = {"a/vars/0": first, "b/vars/0": second}
    arrays |= {f"optimizer/vars/{number}": array for number, array in enumerate(variables)}
    source, output = samples.write(tmp_path, arrays, "keras3"), tmp_path / "out.ckpt"
    rules = [{"from": f"{name}/vars/0", "to": name} for name in "ab"]
    mapping = table(tmp_path, "ms", *rules, from_framework="tf")
    with pytest.raises(ConversionError, match="is called ''"):
        convert(source, output, mapping=mapping, optimizer=True)
    with pytest.raises(ConversionError, match="`from_parameters`"):
        convert(source, output, mapping=mapping, optimizer={"kind": "momentum"})
    table(tmp_path, "ms", *rules, from_framework="tf", from_parameters=["b/vars/0", "a/vars/0"])
    convert(source, output, mapping=mapping, optimizer={"kind": "momentum"})
    assert np.array_equal(open_checkpoint(output)["moments.a"], -2 * first)


@pytest.mark.parametrize(
    ("options", "stated", "words"),
    [
        ({"amsgrad": True}, {}, "has amsgrad set"),
        ({"maximize": True}, {}, "has maximize set"),
        ({"steps": {"a.bias": 2}}, {}, "counts steps once for all"),
        ({"frozen": list(SQUARES)}, {}, "no state of Adam"),
        ({}, {"lr": 0.5}, "records lr as 0.01, not 0.5"),
        ({}, {"kind": "adamw"}, "is adam, not adamw"),
        ({}, {"momentum": 0.9}, "adam has no setting momentum"),
        ({}, {"beta2": 1}, "from 0 to below 1"),
        ({}, {"rate": 1}, "no setting 'rate'"),
    ],
)
def test_refusals(tmp_path, options, stated, words):
    with pytest.raises(ConversionError, match=words):
        to_mindspore(saved(tmp_path, **options), optimizer=stated or True)


def test_what_the_source_does_not_record_is_not_made_up(tmp_path, cli):
    weights = {"a": SQUARES["a.weight"]}
    source = samples.write(tmp_path, weights, "paddle")
    source.with_suffix(".pdopt").write_bytes(pickle.dumps({"a_velocity_0": weights["a"]}, 4))
    status, said, _ = cli("--optimizer", source, tmp_path / "out.pt", "--raw")
    assert status == 0
    assert "torch.optim.SGD(groups, lr=LR, momentum=MOMENTUM," in said
    (group,) = torch.unpickled(tmp_path / "out.pt").top["optimizer"]["param_groups"]
    assert not {"lr", "momentum"} & group.keys()

    mapping = table(tmp_path, "tf", {"from": "a", "to": "a/vars/0"}, from_framework="pd")
    command = (source, tmp_path / "out.weights.h5", "--mapping", mapping)
    assert "--optimizer=lr=VALUE" in cli(*command, "--optimizer")[2]
    assert cli(*command, "--optimizer=lr=0.5,momentum=0.9")[0] == 0
    assert np.array_equal(open_checkpoint(command[1])["optimizer/vars/2"], -weights["a"] / 2)


@pytest.mark.parametrize(
    ("name", "keys", "is_known"),
    [
        ("w.pdopt", ["linear_0.w_0_velocity_0", "linear_1.w_0_velocity_0"], True),
        ("w.pdopt", ["linear_1.w_0_velocity_0"], False),  # which may be either layer's
        ("optimizer.safetensors", ["b/velocity_0", "a/velocity_0"], True),
    ],
)
def test_paddle_weights_without_their_internal_names(tmp_path, name, keys, is_known):
    first, second = SQUARES["a.weight"], SQUARES["b.weight"]
    source = samples.write(tmp_path, {"a": first, "b": second}, "paddle")
    format_name = "paddle" if name.endswith("pdopt") else "safetensors"
    samples.write(tmp_path, dict(zip(keys, [second, first])), format_name, name)
    recorded = {"from_internal_names": [["b", "linear_0.w_0"], ["a", "linear_1.w_0"]]}
    rules = [{"from": name, "to": name} for name in "ab"]
    mapping = table(tmp_path, "ms", *rules, from_framework="pd", **recorded)
    if is_known:
        convert(source, tmp_path / "out.ckpt", mapping=mapping, optimizer=True)
        assert np.array_equal(open_checkpoint(tmp_path / "out.ckpt")["moments.a"], first)
    else:
        with pytest.raises(ConversionError, match="nothing says which weight"):
            convert(source, tmp_path / "out.ckpt", mapping=mapping, optimizer=True)


@pytest.mark.slow
def test_a_value_of_any_type_gives_a_result_or_a_refusal(tmp_path):
    weight = SQUARES["a.weight"]
    odd = [None, "x", -1, 1e300, [], [[0]], {"a": 1}, weight, np.array(np.nan, np.float32)]
    for key, value in product([*ADAM, "params", "param_names", "step", "exp_avg", "state"], odd):
        entry = {"step": 5, "exp_avg": weight, "exp_avg_sq": weight}
        optimizer = {"state": {0: entry}, "param_groups": [ADAM | {"params": [0]}]}
        holder = entry if key in entry else optimizer["param_groups"][0]
        (optimizer if key == "state" else holder)[key] = value
        torch_save(tmp_path / "in.pt", {"model": {"w": weight}, "optimizer": optimizer})
        with suppress(ConversionError):
            report = convert(tmp_path / "in.pt", tmp_path / "out.pt", optimizer=True, dry_run=True)
            assert json.dumps(report.optimizer, allow_nan=False)


def test_formulas_that_differ_are_warned_of(tmp_path):
    arrays = {"w": np.ones(2, "f4"), "adam_m.w": np.ones(2, "f4"), "adam_v.w": np.ones(2, "f4")}
    source = samples.write(tmp_path, arrays | {"global_step": np.array([5], "i4")}, "mindspore")
    report = convert(source, tmp_path / "out.pt", raw=True, optimizer=True)
    assert "The source steps by m / (sqrt(v) + eps), and torch.optim.AdamW by" in repr(report)
    mapping = table(tmp_path, "tf", linear("a", "layers/dense"), linear("b", "layers/dense_1"))
    source = saved(tmp_path, weight_decay=0.1)
    report = convert(source, tmp_path / "out.weights.h5", mapping=mapping, optimizer=True)
    assert "Keras takes the weight decay off the weights" in repr(report)


def test_moments_are_not_narrowed_with_the_weights(tmp_path):
    source = saved(tmp_path)
    convert(source, tmp_path / "out.pt", optimizer=True, dtype="float16")
    arrays = open_checkpoint(tmp_path / "out.pt")
    assert arrays["model.a.weight"].dtype == np.float16
    assert np.array_equal(arrays["optimizer.state.0.exp_avg_sq"], SQUARES["a.weight"] ** 2)
    with pytest.raises(ConversionError, match="would need master weights"):
        convert(source, tmp_path / "out.pdparams", raw=True, optimizer=True, dtype="float16")


@pytest.mark.slow
@pytest.mark.parametrize("case", ["dcp_optimizer", "zero2", "zero3"])
def test_from_rank_shards_to_shards(tmp_path, case):
    options = {"config": JOINED[case]["config"], "exclude": "seen$" if case == "zero2" else ()}
    options |= {"optimizer": {"kind": "adamw"}, "max_shard_size": 9000, "resume": True}
    report = convert(SAVED / case, tmp_path / "out", "pd", **options)
    assert report.optimizer["step"] == 2
    joined = open_path(SAVED / case).optimizer().state
    written = open_checkpoint(tmp_path / "out" / "model_state.pdopt")
    (moment,) = [
        slots for name, slots in joined.items() if name.endswith("0.self_attn.o_proj.weight")
    ]
    assert np.array_equal(written["linear_3.w_0_moment2_0"], moment["exp_avg_sq"].numpy().T)
    assert convert(tmp_path / "out", tmp_path / "back", "hf", optimizer=True).optimizer["step"] == 2


def test_the_sources_optimizer_is_never_replaced(tmp_path):
    convert(saved(tmp_path), tmp_path / "w.pdparams", raw=True, optimizer=True)
    shutil.move(tmp_path / "w.pdparams", tmp_path / "w.pkl")
    with pytest.raises(ConversionError, match="source and output are the same file"):
        convert(tmp_path / "w.pkl", tmp_path / "w.pdparams", raw=True, optimizer=True, force=True)
