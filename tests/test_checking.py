"""`convert check`, and the slips in a table that used to pass."""

import shutil

import numpy as np
import pytest
import samples

from converters import ConversionError, convert, open_checkpoint
from converters.tables import resources

DIRECT = "version: 1\nfrom_framework: pt\nframework: pd\nrules:\n"
EXTENDING = "version: 1\nextends: llama/paddlenlp\nrules:\n"


def table_of(folder, text):
    (folder / "table.yaml").write_text(text)
    return folder / "table.yaml"


@pytest.mark.slow
def test_the_shipped_tables_have_no_slip(cli):
    status, output, message = cli("check", resources.MAPPINGS)
    assert (status, message) == (0, "")
    assert "no slip" in output


@pytest.mark.parametrize("start", [DIRECT, EXTENDING], ids=["direct", "family"])
def test_ops_for_a_misspelt_parameter_are_refused(start, tiny, cli, tmp_path):
    rule = "  - {layer: linear, from: lm_head, to: out, ops: {wieght: [{permute: [1, 0]}]}}\n"
    table = table_of(tmp_path, start + rule)
    place = f"table.yaml:{start.count(chr(10)) + 1}"
    for arguments in (
        ["check", table],
        [tiny("llama"), tmp_path / "w.pdparams", "--mapping", table],
    ):
        status, _, message = cli(*arguments)
        assert status == 2
        assert f"{place}: this layer has no parameter 'wieght'. Did you mean 'weight'?" in message


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("{from: embed_token, to: words}", "'embed_token' matches no layer of llama"),
        (
            "{from: lm_head, to: lm_head, part: lm_haed, copy: accepted}",
            "there is no part 'lm_haed'",
        ),
        ("{from: norm, to: n, when: \"head == 'base' and tied\"}", "uses 'tied', which is not"),
        ("{from: norm, to: n, when: \"head == 'causal_lm'\"}", "there is no head 'causal_lm'"),
    ],
)
def test_a_harmless_slip_fails_the_check_and_warns_a_conversion(
    rule, complaint, tiny, cli, tmp_path
):
    table = table_of(tmp_path, f"{EXTENDING}  - {rule}\n")
    status, _, message = cli("check", table)
    assert status == 2
    assert "table.yaml:4: " in message
    assert complaint in message
    if "tied" not in rule:  # which reading a Llama as a base model would reach
        (warning,) = convert(tiny("llama"), tmp_path / "w.pdparams", mapping=table).warnings
        assert warning in message


def test_an_unknown_name_that_is_never_reached_only_warns(tiny, tmp_path):
    table = table_of(tmp_path, EXTENDING + "  - {from: norm, to: n, when: mlp_bias and tied}\n")
    (warning,) = convert(tiny("llama"), tmp_path / "w.pdparams", mapping=table).warnings
    assert "table.yaml:4: 'mlp_bias and tied' uses 'tied'" in warning


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("family.yaml", "[key_heads * head", "[kv_heads * head", "uses 'kv_heads'"),
        ("family.yaml", "layer: rms_norm, name: norm", "layer: rmsnorm, name: norm", "'rms_norm'?"),
        ("family.yaml", "to: embed_tokens", "to: embed", "'embed' matches no layer"),
        ("family.yaml", "parts: lm_head", "parts: head", "there is no part 'head'"),
        ("keras-hub.yaml", "mlp.up_proj", "mlp.upper_proj", "matches no layer"),
        ("keras-hub.yaml", "{heads: key_heads}", "{heads: 7}", "cannot reshape"),
        ("keras-hub.yaml", "config.rope_max_wavelength", "config.wavelength", "not defined"),
        ("paddlenlp.yaml", "setting: mlp_bias", "setting: mlp_biases", "no setting 'mlp_biases'"),
        ("cases.yaml", "{keras-hub: rope_type,", "{keras: rope_type,", "'keras-hub'?"),
    ],
)
def test_a_slip_in_a_familys_folder_is_found_at_its_line(file, old, new, complaint, cli, tmp_path):
    folder = shutil.copytree(resources.MAPPINGS / "llama", tmp_path / "llama")
    text = (folder / file).read_text()
    line = text[: text.index(old)].count("\n") + 1
    (folder / file).write_text(text.replace(old, new, 1))
    status, output, message = cli("check", folder)
    assert (status, output) == (2, "")
    assert f"{folder / file}:{line}" in message
    assert complaint in message


def test_what_is_no_table_is_refused(cli, tmp_path):
    assert "no such file" in cli("check", tmp_path / "absent")[2]
    assert "no family.yaml" in cli("check", tmp_path)[2]


def test_an_offset_matches_no_block_below_zero(tmp_path):
    table = table_of(tmp_path, DIRECT + '  - {from: "layer{i + 1}", to: "blocks.{i}"}\n')
    source = samples.write(tmp_path, {name: np.ones(2, "float32") for name in ("layer0", "layer1")})
    with pytest.raises(ConversionError, match=r"1 unused:\n  layer0"):
        convert(source, tmp_path / "out.npz", mapping=table)


@pytest.mark.parametrize(
    ("kind", "weight", "length"),
    [
        ("conv1d", [6, 4, 3], 6),
        ("conv3d", [6, 4, 3, 2, 2], 6),
        ("conv_transpose2d", [6, 4, 3, 2], 4),
        ("depthwise_conv2d", [6, 1, 3, 2], 6),
        ("in_projection", [12, 4], 12),
    ],
)
def test_a_bias_is_a_vector(kind, weight, length, tmp_path):
    rules = f"  - {{from: w, to: w}}\n  - {{layer: {kind}, to: new, fill: 0, shape: {weight}}}\n"
    table = table_of(tmp_path, DIRECT.replace("pd", "pt") + rules)
    convert(
        samples.write(tmp_path, {"w": np.ones(1, "float32")}), tmp_path / "o.npz", mapping=table
    )
    written = open_checkpoint(tmp_path / "o.npz")
    assert [array.shape for name, array in written.items() if "bias" in name] == [(length,)]


def test_warnings_go_by_the_dtype_that_is_written(tiny, tmp_path):
    (warning,) = convert(tiny("llama"), tmp_path / "narrow", "pd", dtype="bfloat16").warnings
    assert "--dtype float32" in warning
    assert not convert(tmp_path / "narrow", tmp_path / "wide", "pd", dtype="float32").warnings
