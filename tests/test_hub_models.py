"""Real checkpoints from the Hub."""

import json
import os
import pickle
import shutil
import subprocess
from pathlib import Path

import models
import parity
import pytest
from hub_server import move_to_shared_store
from huggingface_hub import constants, snapshot_download

from converters import convert, diff, open_checkpoint, verify
from converters.pipeline.opening import open_path
from converters.tables import catalog

pytestmark = pytest.mark.network
MINILM, BERT = "sentence-transformers/all-MiniLM-L6-v2", "google-bert/bert-base-uncased"
SUBSET = [(MINILM, to) for to in parity.TARGETS] + [
    ("albert/albert-base-v2", "ms"),
    ("HuggingFaceTB/SmolLM2-135M-Instruct", "ms"),  # the largest honest drift that is known
    ("google-t5/t5-small", "of"),
    ("timm/resnet18.a1_in1k", "tf"),
    ("openai/whisper-tiny", "tf"),
    ("facebook/dinov2-small", "ms"),
]


@pytest.fixture
def scratch(tmp_path):
    yield tmp_path
    shutil.rmtree(tmp_path)


def test_make_demo_in_a_fresh_clone_from_a_default_cache(scratch):
    clone = scratch / "clone"
    untracked = shutil.ignore_patterns(".*", "build", "out", "*.egg-info", "__pycache__")
    shutil.copytree(Path(__file__).parent.parent, clone, ignore=untracked)
    cache = scratch / "huggingface" / "hub"
    files = ["model.safetensors", "*.json", "vocab.txt"]
    snapshot = Path(snapshot_download(MINILM, cache_dir=cache, allow_patterns=files))
    weights = snapshot / "model.safetensors"
    move_to_shared_store(weights, cache)

    # No setting for the Hub but its address, and none of the `make` that runs the tests.
    dropped = ("HF_", "HUGGINGFACE_", "TRANSFORMERS_", "MAKE", "PYTHONPATH", "VIRTUAL_ENV")
    variables = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    variables |= {"HF_HOME": str(cache.parent), "HF_ENDPOINT": constants.ENDPOINT}
    done = subprocess.run(
        ["make", "demo"], cwd=clone, env=variables, capture_output=True, text=True
    )

    assert done.returncode == 0, done.stderr
    assert weights.resolve().is_relative_to(cache.resolve() / "blobs")
    outputs = sorted((clone / "out").iterdir())
    names = [path.name for path in outputs]
    assert names == ["mindspore.ckpt", "oneflow", "paddle", "pytorch", "tensorflow"]
    for output in outputs:
        comparison = diff(snapshot, output)
        assert (comparison.ok, comparison.compared) == (True, 103), output
    assert (clone / "out/paddle/vocab.txt").read_bytes() == (snapshot / "vocab.txt").read_bytes()


@pytest.mark.parametrize(("model", "to"), SUBSET)
def test_parity_with_pytorch(model, to, workers, scratch):
    result = parity.verified(model, to, workers, scratch)
    assert result.ok, result
    assert parity.largest(result) < parity.BOUNDS[to]
    assert result.independent or to == "of"


@pytest.mark.parametrize("to", ["pd", "tf"])
def test_libraries_open_the_folder_with_its_tokenizer(to, framework, scratch):
    folder, text = open_path(MINILM).path.parent, "Héllo, WORLD of weights!"
    inputs = models.inputs(models.config_of(folder))
    expected = framework("pt").run_folder(folder, "transformers.BertModel", inputs, strict=False)[0]
    convert(MINILM, scratch, to)
    arguments = [{"epsilon": 1e-12, "tanh_gelu": False}, "base"] if to == "tf" else [None]
    outputs, _ = framework(to).run_folder(
        scratch, catalog.default_layout("bert", to).class_of("base"), inputs, *arguments
    )
    assert max(models.error(*pair, inputs) for pair in zip(expected, outputs, strict=True)) < 1e-4
    tokens = framework("pt").tokenize(folder, text)
    assert framework(to).tokenize(scratch, text) == (tokens[1:-1] if to == "tf" else tokens)


def test_bert_base_through_googles_layout(framework, scratch):
    assert convert(BERT, scratch / "google", layout="google").head == "pre-training"
    read = framework("tf").read_with_transformers4(
        scratch / "google/bert_model.ckpt", open_path(BERT).path.parent, "BertForPreTraining"
    )
    assert read == {
        name.replace("gamma", "weight").replace("beta", "bias"): value
        for name, value in models.bits(BERT).items()
    }
    for to in parity.TARGETS:
        convert(scratch / "google", scratch / "out", to)
        assert not diff(BERT, scratch / "out").differences
        shutil.rmtree(scratch / "out")


def test_verify_finds_one_transposed_matrix(environment, cli, scratch):
    convert(MINILM, scratch, "pd")
    weights, name = dict(open_checkpoint(scratch)), "encoder.layers.3.self_attn.v_proj.weight"
    (scratch / "model_state.pdparams").write_bytes(
        pickle.dumps({key: (a.T if key == name else a).copy() for key, a in weights.items()})
    )
    status, output, _ = cli(
        "verify",
        MINILM,
        scratch,
        "--json",
        *(f"--python={to}={environment(to).python}" for to in ("pt", "pd")),
    )
    result = json.loads(output)
    assert (status, result["first_divergence"], result["cause"]["kind"]) == (
        1,
        "encoder.layer.3",
        "transposed",
    )
    assert result["source"] == f"{MINILM} (transformers, base)"


def test_keras_hubs_own_class_is_blamed_for_its_activation(environment, scratch):
    convert(MINILM, scratch, "tf")
    result = verify(
        MINILM,
        scratch,
        stock=True,
        python={name: environment(name).python for name in ("pt", "tf")},
    )
    assert (result.ok, result.first_divergence, result.cause.kind) == (
        False,
        "encoder.layer.0",
        "activation",
    )
