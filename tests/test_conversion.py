"""Sources as people have them, the accounting, and selecting and repairing."""

import json
import pickle

import models
import numpy as np
import pytest
import samples
from models import bits, edit, edit_config

from converters import ConversionError, convert, convert_weights, diff, load_config, open_checkpoint

QUERY = "encoder.layer.1.attention.self.query.weight"


def renamed(folder, rename):
    def change(tensors):
        for name in list(tensors):
            tensors[rename(name)] = tensors.pop(name)

    edit(folder, change)
    return folder


@pytest.fixture
def copy(tiny, tmp_path):
    return lambda case: models.save(case, tmp_path / case)


def test_old_spellings_buffers_and_tied_copies(tiny, copy, tmp_path):
    source = renamed(
        copy("bert-pre-training"),
        lambda name: name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"),
    )
    edit(
        source,
        lambda tensors: tensors.update(
            {
                "bert.embeddings.position_ids": np.arange(32)[None],
                "cls.predictions.decoder.weight": tensors["bert.embeddings.word_embeddings.weight"],
                "cls.predictions.decoder.bias": tensors["cls.predictions.bias"],
            }
        ),
    )
    edit_config(source, architectures=["BertForMaskedLM"])
    report = convert(source, tmp_path / "out", "hf")
    assert (report.head, len(report.left_out)) == ("pre-training", 3)
    assert bits(tmp_path / "out") == bits(tiny("bert-pre-training"))


@pytest.mark.parametrize(
    "prefix",
    ["bert.", "module.", "_orig_mod.", "model._orig_mod.bert.", "network.", "_backbone.module."],
)
def test_wrappers_are_dropped(prefix, tiny, bert, tmp_path):
    convert(renamed(bert, lambda name: prefix + name), tmp_path / "out", "hf")
    assert bits(tmp_path / "out") == bits(tiny("bert"))


def test_an_unknown_wrapper_needs_root(tiny, bert, tmp_path):
    with pytest.raises(ConversionError, match="--root roberta"):
        convert(renamed(bert, lambda name: f"roberta.{name}"), tmp_path / "out", "hf")
    convert(bert, tmp_path / "out", "hf", root="roberta")
    assert bits(tmp_path / "out") == bits(tiny("bert"))


@pytest.mark.parametrize("nested", [True, False])
def test_two_models_need_root(nested, bert, tmp_path):
    convert(bert, tmp_path / "plain.pdparams")
    weights = dict(open_checkpoint(tmp_path / "plain.pdparams"))
    both = {"model": {name: array * 2 for name, array in weights.items()}, "ema": weights}
    flat = {f"{root}.{name}": array for root in both for name, array in both[root].items()}
    (bert / "both.pdparams").write_bytes(pickle.dumps(both if nested else flat))
    with pytest.raises(ConversionError, match=r"(?s)more than one model.*--root model.*--root ema"):
        convert(bert / "both.pdparams", tmp_path / "out", "hf")
    convert(bert / "both.pdparams", tmp_path / "out", "hf", root="ema")
    assert bits(tmp_path / "out") == bits(bert)


def test_every_fault_is_listed_with_the_nearest_name(bert, tmp_path):
    def damage(tensors):
        tensors[QUERY.replace("query", "querry")] = tensors.pop(QUERY)
        tensors["encoder.layer.0.output.dense.weight"] = tensors[
            "encoder.layer.0.output.dense.weight"
        ].T

    edit(bert, damage)
    with pytest.raises(ConversionError) as refusal:
        convert(bert, tmp_path / "out", "pd")
    assert f"1 unfilled:\n  {QUERY}  (nearest: {QUERY.replace('query', 'querry')})" in str(
        refusal.value
    )
    assert "1 unused:" in str(refusal.value)
    assert "encoder.layer.0.output.dense.weight is [20, 12]; the config gives [12, 20]" in str(
        refusal.value
    )
    assert not (tmp_path / "out").exists()


def test_allowances_are_separate_and_reported(bert, tmp_path):
    renamed(bert, lambda name: "extra" if name == QUERY else name)
    for allowance in ("allow_missing", "allow_unused"):
        with pytest.raises(ConversionError):
            convert(bert, tmp_path / "out", "pd", **{allowance: True})
    report = convert(bert, tmp_path / "out", "pd", allow_missing=True, allow_unused=True)
    assert (report.missing, report.unused) == (
        ["encoder.layers.1.self_attn.q_proj.weight"],
        ["extra"],
    )


@pytest.mark.parametrize(
    ("case", "layout"),
    [
        ("gpt2", "paddlenlp"),
        ("vit", "flowvision"),
        ("resnet", "keras-hub"),
        ("t5", "transformers4"),
    ],
)
def test_each_source_tensor_is_used_or_left_out(case, layout, tiny, tmp_path):
    for source, output, to in ((tiny(case), "there", layout), (tmp_path / "there", "back", "hf")):
        report = convert(source, tmp_path / output, layout=to)
        used = {name for entry in report.tensors for name in entry["sources"]}
        assert used | report.left_out.keys() == set(open_checkpoint(source))
        assert {
            entry["name"] for entry in report.tensors if not entry["sources"]
        } == report.invented.keys()


def test_a_tie_that_does_not_hold_is_refused(copy, tmp_path):
    source = copy("gpt2-untied")
    edit_config(source, tie_word_embeddings=True)
    with pytest.raises(ConversionError, match="tie_word_embeddings"):
        convert(source, tmp_path / "out", "ms")
    assert not (tmp_path / "out").exists()


def test_of_alberts_two_biases_the_one_that_transformers_uses_wins(copy, tmp_path):
    source = copy("albert-masked-lm")
    edit(
        source,
        lambda tensors: tensors.update({"predictions.decoder.bias": np.full(37, 7, "float32")}),
    )
    assert "differ" in convert(source, tmp_path / "out", "hf").warnings[0]
    assert set(open_checkpoint(tmp_path / "out")["predictions.bias"]) == {7}


def test_a_stored_mask_and_no_prefix(tiny, copy, tmp_path):
    source = renamed(copy("gpt2"), lambda name: name.removeprefix("transformer."))
    edit(source, lambda tensors: tensors.update({"h.1.attn.bias": np.ones((1, 1, 32, 32), bool)}))
    assert list(convert(source, tmp_path / "out", "hf").left_out) == ["h.1.attn.bias"]
    assert bits(tmp_path / "out") == bits(tiny("gpt2"))


def test_heads_with_the_same_tensors_are_not_guessed(copy, tmp_path):
    source = copy("bert-sequence-classification")
    edit_config(source, architectures=None, id2label=None)
    with pytest.raises(ConversionError, match="--head"):
        convert(source, tmp_path / "out", "pd")
    convert(source, tmp_path / "out", "pd", head="sequence-classification")
    assert models.config_of(tmp_path / "out")["num_labels"] == 3


def test_a_classifier_without_its_pooler_is_not_taken_for_another_head(tiny, tmp_path):
    with pytest.raises(ConversionError, match=r"unfilled:\n  bert\.pooler"):
        convert(tiny("bert-sequence-classification"), tmp_path / "out", "pd", exclude="pooler")


def test_head_base_keeps_the_backbone_alone(copy, tmp_path):
    source = copy("bert-pre-training")
    edit(source, lambda tensors: tensors.update({"my_head.weight": np.ones(3, "float32")}))
    report = convert(source, tmp_path / "out", "hf", head="base")
    assert {name.split(".")[0] for name in open_checkpoint(tmp_path / "out")} == {
        "embeddings",
        "encoder",
        "pooler",
    }
    assert {name.split(".")[0] for name in report.left_out} == {"cls", "my_head"}
    with pytest.raises(ConversionError, match="classifier"):
        convert(tmp_path / "out", tmp_path / "other", "hf", head="token-classification")


def test_an_invented_tensor_is_named(tiny, tmp_path):
    report = convert(tiny("electra"), tmp_path / "w.weights.h5")
    assert list(report.invented) == ["layers/dense_1/vars/0", "layers/dense_1/vars/1"]
    assert "Invented: layers/dense_1/vars/0" in repr(report)


def test_googles_electra_holds_both_models(tiny, tmp_path):
    both = {}
    for case in ("electra-masked-lm", "electra-pre-training"):
        convert(tiny(case), tmp_path / case, layout="google")
        both |= open_checkpoint(tmp_path / case)
    path = samples.write(tmp_path, both, "bundle")
    for case in ("electra-masked-lm", "electra-pre-training"):
        convert(path, tmp_path / "out", "hf", config=tiny(case), force=True)
        assert bits(tmp_path / "out") == bits(tiny(case))
    with pytest.raises(ConversionError, match="--head"):
        convert(path, tmp_path / "other", "hf", config=models.ELECTRA)


def test_googles_own_config_and_optimizer_state(tiny, tmp_path):
    convert(tiny("bert-pre-training"), tmp_path / "first", layout="google")
    tensors = dict(open_checkpoint(tmp_path / "first"))
    tensors |= {f"{name}/adam_m": array * 0 for name, array in tensors.items()} | {
        "global_step": np.array(9)
    }
    (folder := tmp_path / "uncased").mkdir()
    samples.write(folder, tensors, "bundle", "bert_model.ckpt")
    (folder / "bert_config.json").write_text(json.dumps(models.ENCODER))
    assert convert(folder, tmp_path / "out", "hf").from_layout == "google"
    assert bits(tmp_path / "out") == bits(tiny("bert-pre-training"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["w.pt", "w.weights.h5", "w.h5"])
@pytest.mark.parametrize("case", ["resnet", "resnet-bottleneck"])
def test_a_resnets_depth_is_read_from_its_tensors(case, name, tiny, tmp_path):
    convert(tiny(case), tmp_path / name)
    assert "no config" in convert(tmp_path / name, tmp_path / "out", "hf", layout="hf").warnings[0]
    assert load_config(tmp_path / "out")["depths"] == models.CASES[case][1]["depths"]
    assert bits(tmp_path / "out") == bits(tiny(case))


def test_transformers_5_marks_an_untied_t5_otherwise(tiny, copy, tmp_path):
    edit_config(source := copy("t5-gated"), tie_word_embeddings=True, scale_decoder_outputs=False)
    convert(source, tmp_path / "out", "pd")
    assert models.config_of(tmp_path / "out")["tie_word_embeddings"] is False
    assert "lm_head.weight" in open_checkpoint(tmp_path / "out")


@pytest.mark.parametrize(
    ("case", "change", "named"),
    [
        ("bert", {"is_decoder": True}, "is_decoder"),
        ("bert", {"position_embedding_type": "rotary"}, "position_embedding_type"),
        ("bert", {"hidden_act": "quick_gelu"}, "hidden_act"),
        ("gpt2", {"scale_attn_by_inverse_layer_idx": True}, "scale_attn_by_inverse_layer_idx"),
        ("llama", {"rope_parameters": {"rope_type": "yarn", "factor": 2.0}}, "rope_type = 'yarn'"),
        (
            "llama-tied",
            {"rope_scaling": {"type": "dynamic", "factor": 2.0}},
            "rope_type = 'dynamic'",
        ),
        ("resnet-bottleneck", {"downsample_in_bottleneck": True}, "downsample_in_bottleneck"),
    ],
)
def test_options_that_change_the_computation_are_never_dropped(case, change, named, copy, tmp_path):
    edit_config(source := copy(case), **change)
    for to in ("tf", "ms", "of"):
        with pytest.raises(ConversionError, match=named):
            convert(source, tmp_path / "out", to)
    convert(source, tmp_path / "out", "hf", layout="hf")
    assert change.items() <= models.config_of(tmp_path / "out").items()


def test_an_edited_config_overrules_the_original_beside_it(bert, tmp_path):
    convert(bert, tmp_path / "out", "tf")
    assert load_config(tmp_path / "out")["hidden_act"] == "gelu"
    edit_config(
        tmp_path / "out", config=models.config_of(tmp_path / "out")["config"] | {"num_heads": 6}
    )
    config = load_config(tmp_path / "out")
    assert (config["num_attention_heads"], config["hidden_act"]) == (6, "gelu_new")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_configs_as_windows_saves_them(encoding, bert):
    expected = load_config(bert)
    (bert / "config.json").write_bytes(
        json.dumps(models.config_of(bert), indent="\t").replace("\n", "\r\n").encode(encoding)
    )
    assert load_config(bert) == expected


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"model_type": "xlnet"}, "'xlnet' is not one of the families.*automap"),
        ({"num_attention_heads": None}, "must state 'num_attention_heads'"),
        ({"num_attention_heads": 5}, "not a multiple"),
        ({"layer_norm_eps": "1e-12"}, "'layer_norm_eps' must be a number"),
        ({"num_hidden_layers": 10**9}, "past the limit"),
    ],
)
def test_bad_configs(change, cause, bert, tmp_path):
    edit_config(bert, **change)
    with pytest.raises(ConversionError, match=cause):
        convert(bert, tmp_path / "out", "pd")


def test_no_config_points_to_the_presets(bert, tmp_path):
    (bert / "config.json").unlink()
    with pytest.raises(ConversionError, match=r"--config.*bert-base"):
        convert(bert, tmp_path / "out", "pd")


def test_no_family_points_to_automap_and_raw_keeps_axes(tmp_path):
    source = samples.write(tmp_path, samples.small(), "torch")
    with pytest.raises(ConversionError, match="automap"):
        convert(source, tmp_path / "w.pdparams", dtype="float32")
    convert(source, tmp_path / "w.pdparams", raw=True)
    assert bits(tmp_path / "w.pdparams") == bits(source)


def test_rename_takes_whole_segments_within_one_framework(tmp_path):
    arrays = {
        name: np.array([index])
        for index, name in enumerate(["a.gamma", "b.gamma", "a_head.bias", "x.a.a.w"])
    }
    source = samples.write(tmp_path, arrays, "mindspore")
    convert(source, tmp_path / "new.ckpt", rename={"a": "b", "b": "a", "x": ""})
    assert list(open_checkpoint(tmp_path / "new.ckpt")) == [
        "b.gamma",
        "a.gamma",
        "a_head.bias",
        "b.b.w",
    ]
    for rename, cause in (
        ({"a": "b"}, "would both be named"),
        ({"gam": "g"}, "whole segment 'gam'"),
    ):
        with pytest.raises(ConversionError, match=cause):
            convert(source, tmp_path / "other.ckpt", rename=rename)


def test_rename_mends_a_familys_names(tiny, bert, tmp_path):
    convert(
        renamed(bert, lambda name: name.replace("encoder.", "body.")),
        tmp_path / "out",
        "hf",
        rename={"body": "encoder"},
    )
    assert bits(tmp_path / "out") == bits(tiny("bert"))


def test_an_encoder_and_a_decoder_from_two_frameworks(tiny, copy, tmp_path, cli):
    edit(
        tuned := copy("t5"),
        lambda tensors: tensors.update({name: array * 2 for name, array in tensors.items()}),
    )
    convert(tuned, other := tmp_path / "tuned.pdparams")
    status, _, message = cli(
        tiny("t5"), tmp_path / "out", "--to", "hf", "--merge", other, r"decoder\.(block|final)"
    )
    assert (status, "also gives" in message) == (2, True)
    assert (
        cli(
            tiny("t5"),
            tmp_path / "out",
            "--to",
            "hf",
            "--exclude",
            "^decoder",
            "--merge",
            other,
            r"decoder\.(block|final)",
        )[0]
        == 0
    )
    assert bits(tmp_path / "out") == bits(tiny("t5")) | {
        name: value for name, value in bits(tuned).items() if name.startswith("decoder")
    }


@pytest.mark.parametrize(
    ("pattern", "cause"), [("*.bias", "not a regular expression"), ("nothing", "no name matches")]
)
def test_bad_patterns(pattern, cause, bert, tmp_path):
    with pytest.raises(ConversionError, match=cause):
        convert(bert, tmp_path / "out", "pd", exclude=pattern)


@pytest.mark.parametrize(
    ("to", "name", "container"),
    [
        ("pt", "w.ckpt", "torch zip"),
        ("pd", "w.bin", "Paddle pickle"),
        ("ms", "w", "MindSpore ckpt"),
        ("of", "w.pt", "OneFlow directory"),
        ("tf", "w.weights.h5", "Keras 3 HDF5"),
        ("tf", "w.h5", "Keras 2 HDF5"),
        ("tf", "w.anything", "TensorBundle"),
    ],
)
def test_dump_path_is_the_native_checkpoint_whatever_its_suffix(
    to, name, container, bert, tmp_path
):
    assert (
        convert_weights("bert", "hf", bert, bert / "config.json", to, tmp_path / name).format
        == container
    )
    assert diff(bert, tmp_path / name).ok


def test_diff_names_what_differs_across_layouts(bert, tmp_path, cli):
    convert(bert, tmp_path / "w.weights.h5")
    edit(
        bert,
        lambda tensors: tensors.update(
            {QUERY: tensors[QUERY] + np.float32(1e-4), "extra": np.ones(1)}
        ),
    )
    status, output, _ = cli("diff", bert, tmp_path / "w.weights.h5", "--json")
    found = {entry["name"]: entry["kind"] for entry in json.loads(output)["differences"]}
    assert (status, found) == (1, {QUERY: "values", "extra (not in the table)": "only in A"})
    edit(bert, lambda tensors: tensors.pop("extra"))
    assert [
        cli("diff", bert, tmp_path / "w.weights.h5", "--atol", atol)[0] for atol in (1e-5, 1e-3)
    ] == [1, 0]


def test_diff_by_stored_names(tmp_path):
    first = samples.write(tmp_path, {"a": [1.0, np.nan], "b": [0.0], "c": [1.0], "d": [1.0, 2.0]})
    second = samples.write(
        tmp_path, {"a": [1.0, np.nan], "b": [-0.0], "c": np.ones(1, "float32"), "d": [1.0]}, "npz"
    )
    assert {entry["name"]: entry["kind"] for entry in diff(first, second).differences} == {
        "b": "values",
        "c": "dtype",
        "d": "shape",
    }
    assert [entry["name"] for entry in diff(first, second, rtol=0).differences] == ["d"]


@pytest.mark.parametrize(
    ("case", "to", "layout", "setting"),
    [
        ("resnet-grouped", "tf", "keras", "groups"),
        ("mobilenet_v3-tensorflow", "pt", "timm", "tf_padding"),
    ],
)
def test_what_the_default_layout_refuses_may_go_to_another(
    case, to, layout, setting, tiny, tmp_path
):
    report = convert(tiny(case), tmp_path / "out", to)
    assert report.layout == layout
    assert any(setting in text and f"the layout {layout}" in text for text in report.warnings)
