"""`verify` loads each side as its own users do, says where it could not, and runs no one's code."""

import json
import pickle
import shutil

import models
import pytest

from converters import ConversionError, convert, verify
from converters.tables import catalog

SIZES = {
    "vocab_size": 37,
    "hidden_size": 16,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "intermediate_size": 20,
    "max_position_embeddings": 40,
}


@pytest.fixture
def saved(framework, tmp_path):
    """A folder that transformers wrote, for a model of its own making."""

    def save(class_name, **settings):
        folder = tmp_path / class_name
        framework("pt").call(
            "own_models", "save_transformers", class_name, SIZES | settings, folder
        )
        return folder

    return save


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit_json(path, change):
    document = json.loads(path.read_text())
    change(document)
    path.write_text(json.dumps(document))


def resaved(framework, layout, folder, class_path, into):
    if layout == "mindone":
        framework("ms").call("own_models", "resave_mindone", folder, class_path, into)
    elif layout == "transformers4":
        framework("tf").resave_transformers4(folder, class_path, into)
    else:
        framework({"paddlenlp": "pd", "keras-hub": "tf"}[layout]).resave(folder, class_path, into)
    return into


@pytest.mark.parametrize("layout", ["paddlenlp", "keras-hub", "mindone", "transformers4"])
@pytest.mark.parametrize("case", ["albert-sequence-classification", "gpt2"])
def test_what_a_library_saved_is_loaded_by_it_and_left_as_it_was(
    case, layout, tiny, framework, check, tmp_path
):
    table = catalog.layout(models.family_of(case), layout)
    convert(tiny(case), tmp_path / "ours", layout=layout)
    class_path = table.class_of(models.CASES[case].head)
    source = resaved(framework, layout, tmp_path / "ours", class_path, tmp_path / "theirs")
    before = contents(source)
    convert(source, tmp_path / "out", "hf")
    result = check(source, tmp_path / "out")
    assert (result.ok, result.independent) == (True, True), result
    assert f"({table.library}, " in result.source
    assert contents(source) == before


@pytest.mark.parametrize("name", ["preset", "model.keras"])
def test_a_keras_task_is_loaded_as_that_task(name, tiny, framework, check, tmp_path):
    convert(tiny("gpt2"), tmp_path / "ours", "tf")
    (tmp_path / "theirs").mkdir()
    source = tmp_path / "theirs" / name
    framework("tf").call("own_models", "save_keras_task", tmp_path / "ours", "GPT2CausalLM", source)
    result = check(source, tiny("gpt2"))
    assert (result.ok, result.independent, result.blocks[-1].name) == (True, True, "lm_head")


@pytest.mark.parametrize(
    ("class_name", "settings", "model_type", "block"),
    [
        ("RobertaModel", {}, "bert", "embeddings"),
        (
            "MistralForCausalLM",
            {"sliding_window": 4, "num_key_value_heads": 1},
            "llama",
            "layers.0",
        ),
    ],
)
def test_another_architecture_under_model_type_fails(
    class_name, settings, model_type, block, saved, check, tmp_path
):
    source = saved(class_name, **settings)
    convert(source, tmp_path / "out", "pd", model_type=model_type)
    result = check(source, tmp_path / "out", model_type=model_type)
    assert (result.ok, result.first_divergence, result.cause.kind) == (False, block, "reading")
    assert class_name in result.cause.detail

    edit_json(source / "config.json", lambda config: config.pop("architectures"))
    assert check(source, tmp_path / "out", model_type=model_type).first_divergence == block


def test_another_architecture_with_a_head_fails_under_its_root(saved, environment, cli, tmp_path):
    pythons = [f"--python=pt={environment('pt').python}"]
    flags = ["--to", "pt", "--model-type", "bert", "--root", "roberta", "--verify", "--json"]
    status, output, message = cli(saved("RobertaForMaskedLM"), tmp_path / "out", *flags, *pythons)
    assert (status, json.loads(output).get("first_divergence")) == (1, "embeddings"), message


def test_a_class_that_the_tables_lack_is_named_even_where_it_agrees(saved, check, tmp_path):
    source = saved("MistralForCausalLM", sliding_window=30, num_key_value_heads=1)
    convert(source, tmp_path / "out", "pd", model_type="llama")
    result = check(source, tmp_path / "out", model_type="llama")
    assert result.ok
    assert "such as longer ones. It is a MistralForCausalLM" in result.verdict()[0]


def test_a_config_given_by_the_user_does_not_stand_in_for_the_sources_own(saved, check, tmp_path):
    source = saved("LlamaForCausalLM", is_causal=False)
    given = models.config_of(source)
    del given["is_causal"]
    convert(source, tmp_path / "out", "pd", config=given)
    result = check(source, tmp_path / "out", config=given)
    assert (result.first_divergence, result.cause.kind) == ("layers.0", "reading")


def test_a_setting_that_the_output_lacks_is_named(saved, check, tmp_path):
    source = saved("LlamaForCausalLM")
    convert(source, tmp_path / "out", "pd")
    models.edit_config(source, is_causal=False)
    result = check(source, tmp_path / "out")
    assert (result.ok, "is_causal" in result.cause.detail) == (False, True)


def test_the_outputs_own_config_counts(tiny, check, tmp_path):
    convert(tiny("gpt2"), tmp_path / "out", "pd")
    models.edit_config(tmp_path / "out", scale_qk_coeff=3.0)
    result = check(tiny("gpt2"), tmp_path / "out", config=models.config_of(tiny("gpt2")))
    assert (result.first_divergence, result.cause.kind) == ("h.0", "reading")


def test_an_output_that_its_library_cannot_load_is_an_error(bert, tiny, check):
    models.edit_config(bert, architectures=["BertForNothing"])
    with pytest.raises(ConversionError, match="BertForNothing"):
        check(tiny("bert"), bert)
    result = check(bert, tiny("bert"))
    assert (result.ok, result.independent) == (True, False)
    assert "transformers failed on it" in result.verdict()[0]


@pytest.mark.parametrize(
    ("case", "to", "block", "correction"),
    [("resnet", "ms", "maxpool", "padding"), ("bert-masked-lm", "ms", "cls.predictions", "bias")],
)
def test_only_the_output_is_corrected_and_the_verdict_says_so(
    case, to, block, correction, tiny, check, tmp_path
):
    assert convert(tiny(case), tmp_path / "out", to).warnings
    as_output = check(tiny(case), tmp_path / "out")
    assert (as_output.ok, as_output.independent) == (True, True)
    assert f"The output ran with these corrections: {correction}." in as_output.verdict()[0]
    for result in (
        check(tmp_path / "out", tiny(case)),
        check(tiny(case), tmp_path / "out", stock=True),
    ):
        assert (result.first_divergence, result.cause.kind) == (block, correction)


def test_a_difference_with_no_correction_is_the_cause_or_else_a_note(tiny, check, tmp_path):
    convert(tiny("mistral-window"), tmp_path / "out", "pd")
    result = check(tiny("mistral-window"), tmp_path / "out")
    assert (result.cause.kind, "ignores sliding_window" in result.cause.detail) == ("library", True)
    short = check(tiny("mistral-window"), tmp_path / "out", inputs={"input_ids": [[5, 6, 7]]})
    assert (short.ok, "ignores sliding_window" in short.notes[0]) == (True, True)


@pytest.mark.parametrize(
    ("case", "name", "options", "words"),
    [
        ("bert", "w.pdparams", {}, "(it is a bare file, so a class of paddlenlp was built"),
        ("bert", "w.ckpt", {"to": "ms"}, "(it is a bare file, so a class of mindone was built"),
        ("resnet", "w.pdparams", {}, "(it is a bare file, so a class of paddle.vision was built"),
        ("bert", "out", {"layout": "google"}, "(no library has a loader for it"),
        ("bert", "out", {"to": "of"}, "so weightport's own model ran"),
    ],
)
def test_the_verdicts_own_line_says_what_was_not_shown(
    case, name, options, words, tiny, check, tmp_path
):
    convert(tiny(case), tmp_path / name, **options)
    result = check(tiny(case), tmp_path / name)
    assert (result.ok, result.independent, result.to_dict()["independent"]) == (True, False, False)
    assert result.verdict()[0].startswith("The models agree")
    assert words in result.verdict()[0]
    assert words in repr(result).splitlines()[-1]


def test_a_library_that_is_not_installed_is_named(tiny, environment, tmp_path):
    convert(tiny("resnet"), tmp_path / "out", "pt")
    result = verify(tiny("resnet"), tmp_path / "out", python={"pt": environment("pt").python})
    assert (result.ok, result.independent) == (True, False)
    assert "timm does not import in its interpreter" in result.verdict()[0]


def test_the_library_chooses_among_a_folders_files(bert, tiny, check, tmp_path):
    """A file that is named is the one compared, though its folder would load as another."""
    convert(bert, bert / "pytorch_model.bin")
    models.edit(bert, lambda tensors: tensors["pooler.dense.bias"].fill(1))
    assert check(bert, tiny("bert")).first_divergence == "pooler"
    named = check(bert / "pytorch_model.bin", tiny("bert"))
    assert (named.ok, named.independent) == (True, False)
    assert "would read model.safetensors in its place" in named.verdict()[0]


@pytest.mark.parametrize(
    ("case", "head"), [("bert-pre-training", "base"), ("t5", "base"), ("t5", "encoder")]
)
def test_a_source_with_a_larger_head_runs_in_its_own_class(case, head, tiny, check, tmp_path):
    convert(tiny(case), tmp_path / "out", "pd", head=head)
    result = check(tiny(case), tmp_path / "out")
    assert (result.ok, result.independent) == (True, True)
    assert f"which was compared as a {head} model" in result.verdict()[0]


def test_the_pooler_is_compared_below_a_larger_head(tiny, check, tmp_path):
    convert(tiny("bert-pre-training"), tmp_path / "out", "hf", head="base")
    models.edit(tmp_path / "out", lambda tensors: tensors["pooler.dense.bias"].fill(1))
    assert check(tiny("bert-pre-training"), tmp_path / "out").first_divergence == "pooler"


@pytest.mark.parametrize(
    ("flags", "source_label"),
    [
        (["--from-layout", "mindone"], "(mindone, sequence-classification)"),
        (["--exclude", "^extra"], "(transformers, sequence-classification)"),
        (["--allow-unused"], "(transformers, sequence-classification)"),
    ],
)
def test_convert_and_verify_reads_the_source_as_it_converted_it(
    flags, source_label, tiny, environment, cli, tmp_path
):
    source = shutil.copytree(tiny("bert-sequence-classification"), tmp_path / "source")
    if "--from-layout" not in flags:
        models.edit(source, lambda tensors: tensors.update(extra=tensors["classifier.bias"]))
    pythons = [f"--python={name}={environment(name).python}" for name in ("pt", "ms")]
    status, output, message = cli(
        source, tmp_path / "out", "--to", "pt", "--verify", "--json", *flags, *pythons
    )
    assert status == 0, message
    proof = json.loads(output)["verification"]
    assert (proof["independent"], proof["source"].endswith(source_label)) == (True, True)


@pytest.mark.parametrize("to", ["hf", "ms"])
def test_code_in_the_folder_is_not_run(to, tiny, check, tmp_path):
    source = tmp_path / "source"
    convert(tiny("llama"), source, to)
    trap = f"import os; os.mkdir({str(tmp_path / 'ran')!r})\n"
    (source / "custom_generate").mkdir()
    for name in ("modeling_own.py", "custom_generate/generate.py"):
        (source / name).write_text(trap)
    (source / "generation_config.json").write_text("{}")
    kinds = ("AutoConfig", "AutoModel", "AutoModelForCausalLM")
    models.edit_config(source, auto_map=dict.fromkeys(kinds, "modeling_own.Own"))
    assert check(source, tiny("llama")).ok
    assert not (tmp_path / "ran").exists()


def test_a_kernel_from_the_hub_is_refused(bert, tiny, check):
    models.edit_config(bert, attn_implementation="owner/kernel")
    with pytest.raises(ConversionError, match="owner/kernel"):
        check(bert, tiny("bert"))


def test_a_pickle_that_only_the_library_would_choose_is_not_given_to_it(tiny, check, tmp_path):
    """paddlenlp prefers an index of shards to model_state.pdparams, and we do the reverse."""
    source = tmp_path / "source"
    convert(tiny("bert"), source, "pd", max_shard_size=9000)
    convert(tiny("bert"), tmp_path / "model_state.pdparams")
    shutil.move(tmp_path / "model_state.pdparams", source)
    trap = b"cos\nmkdir\n" + pickle.dumps((str(tmp_path / "ran"),), 2)[2:-1] + b"R0"
    shard = min(source.glob("model_state-*"))
    shard.write_bytes(shard.read_bytes()[:2] + trap + shard.read_bytes()[2:])
    result = check(source, tiny("bert"))
    assert (result.ok, result.independent, (tmp_path / "ran").exists()) == (True, False, False)


@pytest.mark.parametrize("file", ["config.json", "task.json"])
def test_a_keras_config_calls_no_function(file, tiny, check, tmp_path):
    case = "albert-sequence-classification"
    convert(tiny(case), tmp_path / "out", "tf")
    call = {"module": "keras.utils", "class_name": "get_file", "config": {"origin": "file:///"}}
    edit_json(tmp_path / "out" / file, lambda config: config["config"].update(name=call))
    with pytest.raises(ConversionError, match=r"may not name 'keras\.utils\.get_file'"):
        check(tiny(case), tmp_path / "out")


def test_the_stand_ins_for_mindspores_operators_compute_the_same(framework):
    errors = framework("ms").call("own_models", "errors_of_cpu_operators")
    assert {name: error for name, error in errors.items() if error > 1e-5} == {}
