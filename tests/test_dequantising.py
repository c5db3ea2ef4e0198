"""--dequantize gives the floats that the quantising libraries give."""

import json
import shutil
from pathlib import Path

import ml_dtypes
import models
import numpy as np
import pytest

from converters import ConversionError, convert, diff, inspect, open_checkpoint
from converters.pipeline.decoding import Decoding, worked_out
from converters.pipeline.preparing import source_under
from converters.tensors import casting

DATA = Path(__file__).parent / "data"
TRAINING = DATA / "training"
CASES = sorted(path.stem for path in (DATA / "dequantised").glob("*.safetensors"))
K_PROJ = "model.layers.0.self_attn.k_proj"


def expected(case):
    weights = open_checkpoint(DATA / "dequantised" / f"{case}.safetensors")
    return {name: array.T if "gpt2" in case else array for name, array in weights.items()}


def copy_of(case, tmp_path, **settings):
    folder = shutil.copytree(TRAINING / case, tmp_path / case)
    stated = models.config_of(folder)["quantization_config"]
    models.edit_config(folder, quantization_config=stated | settings)
    return folder


def floats_of(source, tmp_path, **options):
    convert(source, tmp_path / "w.safetensors", dequantize=True, force=True, **options)
    return {
        name: array.copy() for name, array in open_checkpoint(tmp_path / "w.safetensors").items()
    }


def assert_as_expected(weights, case):
    wanted = expected(case)
    assert wanted
    for name, array in wanted.items():  # not by bits, as a product with the identity has no -0
        np.testing.assert_array_equal(weights[name], array, strict=True)


def refusal(source, tmp_path, **options):
    with pytest.raises(ConversionError) as refused:
        convert(source, tmp_path / "refused", "hf", **options)
    assert not (tmp_path / "refused").exists()
    return str(refused.value).partition(": ")[2]


@pytest.mark.parametrize("case", CASES)
def test_the_floats_are_the_librarys_own(case, tmp_path):
    report = convert(TRAINING / case, tmp_path / "out", "hf", dequantize=True)
    assert_as_expected(open_checkpoint(tmp_path / "out"), case)
    assert "quantization_config" not in models.config_of(tmp_path / "out")
    accounted = {*report.left_out, *(name for item in report.tensors for name in item["sources"])}
    assert accounted >= set(open_checkpoint(TRAINING / case))


@pytest.mark.parametrize("case", CASES)
@pytest.mark.slow
def test_any_part_of_a_weight_is_that_of_the_whole(case, monkeypatch):
    monkeypatch.setattr(casting, "WORKING_STEP", 500)
    source = worked_out(source_under(TRAINING / case, None, None), Decoding(dequantize=True)).source
    generator = np.random.default_rng(0)
    for name, whole in expected(case).items():
        tensor = source.weights[name].tensor
        for _ in range(10):
            ends = [sorted(generator.choice(size + 1, 2, replace=False)) for size in whole.shape]
            box = tuple(slice(int(start), int(stop)) for start, stop in ends)
            np.testing.assert_array_equal(tensor.values(box), whole[box])


@pytest.mark.slow
def test_the_refusal_names_the_flag(cli, tmp_path):
    status, _, error = cli(TRAINING / "awq_int4", tmp_path / "out", "--to", "pd")
    assert (status, error.splitlines()[-1]) == (2, "  --dequantize")
    assert cli(TRAINING / "awq_int4", tmp_path / "out", "--to", "pd", "--dequantize")[0] == 0
    assert cli("diff", tmp_path / "out", TRAINING / "awq_int4", "--dequantize")[0] == 0
    assert cli("diff", tmp_path / "out", TRAINING / "gptq_int4", "--dequantize")[0] == 1


@pytest.mark.slow
def test_inspect_shows_the_floats(tmp_path):
    convert(TRAINING / "bnb_nf4", tmp_path / "out", "hf", dequantize=True)
    ours = inspect(TRAINING / "bnb_nf4", hash=True, dequantize=True)
    theirs = inspect(tmp_path / "out", hash=True)
    assert sorted(map(str, ours.tensors)) == sorted(map(str, theirs.tensors))
    assert (ours.family, ours.parameters) == ("llama", theirs.parameters)


@pytest.mark.parametrize("options", [{"raw": True}, {"config": TRAINING / "ct_int4"}])
@pytest.mark.slow
def test_no_config_stays_quantised(options, tmp_path):
    convert(TRAINING / "ct_int4", tmp_path / "out", "hf", dequantize=True, **options)
    assert_as_expected(open_checkpoint(tmp_path / "out"), "ct_int4")
    assert "quantization_config" not in models.config_of(tmp_path / "out")


def test_a_wider_dtype_is_not_rounded_on_the_way(tmp_path):
    stored = open_checkpoint(TRAINING / "ct_fp8_channel")
    exact = np.prod(
        np.broadcast_arrays(
            *(stored[f"{K_PROJ}.weight{end}"].astype("f4") for end in ("", "_scale"))
        ),
        axis=0,
    )
    weights = floats_of(TRAINING / "ct_fp8_channel", tmp_path, dtype="float32")
    assert {array.dtype.name for array in weights.values()} == {"float32"}
    np.testing.assert_array_equal(weights[f"{K_PROJ}.weight"], exact)
    assert (exact != exact.astype(ml_dtypes.bfloat16)).any()


@pytest.mark.slow
def test_an_adapter_is_added_before_the_one_rounding(tmp_path):
    base, adapter = TRAINING / "bnb_int8", TRAINING / "peft_adapter"
    convert(base, tmp_path / "wide", "hf", dequantize=True, dtype="float32")
    convert(tmp_path / "wide", tmp_path / "once", "hf", lora=adapter, dtype="float16")
    convert(base, tmp_path / "narrow", "hf", dequantize=True)
    convert(tmp_path / "narrow", tmp_path / "twice", "hf", lora=adapter)
    convert(base, tmp_path / "both", "pd", dequantize=True, lora=adapter)
    assert diff(tmp_path / "both", tmp_path / "once").ok
    assert not diff(tmp_path / "both", tmp_path / "twice").ok
    assert diff(base, tmp_path / "once", dequantize=True, lora=adapter).ok


def _repacked(words, order, axis):
    """With the codes along an axis taken in this order."""
    words = np.moveaxis(words.view(np.uint32), axis, -1)
    shifts = np.arange(0, 32, 4, dtype=np.uint32)
    nibbles = (words[..., None] >> shifts & 15).reshape(len(words), -1)[:, order]
    packed = (nibbles.reshape(*words.shape, 8) << shifts).sum(-1, dtype=np.uint32)
    return np.moveaxis(packed, -1, axis).view(np.int32)


@pytest.mark.parametrize(
    ("case", "codes_name", "groups_name", "axis", "group_size"),
    [
        ("gptq_int4_asymmetric", "qweight", "g_idx", 0, 32),
        ("ct_int4_asymmetric", "weight_packed", "weight_g_idx", 1, 16),
    ],
)
@pytest.mark.slow
def test_inputs_in_any_order_find_their_groups(
    case, codes_name, groups_name, axis, group_size, tmp_path
):
    order = np.random.default_rng(0).permutation(64)

    def shuffle(weights):
        name = f"{K_PROJ}.{codes_name}"
        weights[name] = _repacked(weights[name], order, axis)
        weights[f"{K_PROJ}.{groups_name}"] = (order // group_size).astype(np.int32)

    folder = copy_of(case, tmp_path)
    models.edit(folder, shuffle)
    name = f"{K_PROJ}.weight"
    assert floats_of(folder, tmp_path)[name].tobytes() == expected(case)[name][:, order].tobytes()

    models.edit(folder, lambda weights: weights[f"{K_PROJ}.{groups_name}"].put(3, -1))
    assert "a group that has no scale" in refusal(folder, tmp_path, dequantize=True)


@pytest.mark.slow
def test_gptq_as_older_releases_saved_it(tmp_path):
    folder = copy_of("gptq_int4", tmp_path)
    models.edit(folder, lambda weights: [weights.pop(n) for n in list(weights) if "g_idx" in n])
    config = models.config_of(folder)
    settings = config.pop("quantization_config")
    (folder / "config.json").write_text(json.dumps(config))
    assert "no quantization_config" in refusal(folder, tmp_path, dequantize=True)
    del settings["quant_method"]
    (folder / "quantize_config.json").write_text(json.dumps(settings))
    assert_as_expected(floats_of(folder, tmp_path), "gptq_int4")


@pytest.mark.parametrize("dtype", ["float32", "float8_e8m0fnu", "uint8"])
@pytest.mark.slow
def test_fp8_with_other_scales(dtype, tmp_path):
    exponents = np.arange(1, 3, dtype=np.uint8).reshape(1, 2) + 120
    factors = (2.0 ** (exponents - 127.0)).astype(np.float32)
    scales = factors if dtype == "float32" else exponents.view(dtype)
    folder = copy_of("fp8_block", tmp_path, scale_fmt="ue8m0")
    models.edit(folder, lambda weights: weights.update({f"{K_PROJ}.weight_scale_inv": scales}))
    wanted = open_checkpoint(folder)[f"{K_PROJ}.weight"].astype("f4") * factors.repeat(16, 1)
    found = floats_of(folder, tmp_path, dtype="float32")[f"{K_PROJ}.weight"]
    np.testing.assert_array_equal(found, wanted)


def test_fp8_experts_in_one_tensor(tmp_path):
    generator = np.random.default_rng(0)
    stored = generator.standard_normal((3, 20, 32)).astype(ml_dtypes.float8_e4m3fn)
    scales = generator.random((3, 2, 2), np.float32)
    experts = {"experts.down_proj": stored, "experts.down_proj_scale_inv": scales}
    folder = copy_of("fp8_block", tmp_path)
    models.edit(folder, lambda weights: weights.update(experts))
    wanted = stored.astype(np.float32) * scales.repeat(16, 1).repeat(16, 2)[:, :20]
    found = floats_of(folder, tmp_path, raw=True, dtype="float32")["experts.down_proj"]
    np.testing.assert_array_equal(found, wanted)


@pytest.mark.parametrize(
    ("case", "settings", "words"),
    [
        ("gptq_int4", {"bits": 8}, "bits is 8"),
        ("gptq_int4", {"checkpoint_format": "gptq_v2"}, "gptq_v2"),
        ("gptq_int4", {"group_size": 16}, "where its settings give"),
        ("gptq_int4", {"quant_method": "hqq"}, "(hqq)"),
        ("awq_int4", {"version": "gemv"}, "gemv"),
        ("awq_int4", {"zero_point": False}, "zero_point"),
        ("awq_int4", {"quant_method": "gptq"}, "where its settings give"),
        ("awq_int4", {"quant_method": "fp8"}, "not how fp8 stores"),
        ("fp8_block", {"weight_block_size": [8, 16]}, "where its settings give"),
        ("fp8_block", {"weight_block_size": None}, "no weight_block_size"),
        ("ct_int4", {"transform_config": {"config_groups": {"u": {}}}}, "transform_config"),
        ("ct_int4", {"sparsity_config": {"format": "sparse-24-bitmask"}}, "sparsity_config"),
        ("ct_int4", {"config_groups": {"g": {"weights": {"num_bits": 8}}}}, "num_bits is 8"),
    ],
)
@pytest.mark.slow
def test_what_is_not_read_is_named(case, settings, words, tmp_path):
    folder = copy_of(case, tmp_path, **settings)
    for options in ({"dequantize": True}, {}):
        assert words in refusal(folder, tmp_path, **options)


@pytest.mark.parametrize(
    ("case", "ending"),
    [
        ("ct_int4_asymmetric", "weight_zero_point"),
        ("ct_int4", "weight_scale"),
        ("fp8_block", "weight_scale_inv"),
        ("awq_int4", "qzeros"),
        ("bnb_int8", "SCB"),
        ("bnb_nf4_double", "weight.nested_absmax"),
        ("bnb_nf4", "weight.quant_state.bitsandbytes__nf4"),
    ],
)
@pytest.mark.slow
def test_a_layer_that_lacks_a_tensor_is_refused(case, ending, tmp_path):
    folder = copy_of(case, tmp_path)
    models.edit(folder, lambda weights: weights.pop(f"{K_PROJ}.{ending}"))
    assert K_PROJ in refusal(folder, tmp_path, dequantize=True, raw=True)


def test_a_layers_scales_go_with_its_codes(tmp_path):
    weights = floats_of(TRAINING / "gptq_int4", tmp_path, raw=True, include=r"[ko]_proj\.qweight")
    assert weights.keys() == expected("gptq_int4").keys()
    assert_as_expected(weights, "gptq_int4")


def test_the_rounding_of_activations_is_named(tmp_path):
    report = convert(TRAINING / "ct_fp8_tensor", tmp_path / "out", "hf", dequantize=True)
    assert "activations" in report.left_out[f"{K_PROJ}.input_scale"]
    assert any("activations" in warning for warning in report.warnings)
