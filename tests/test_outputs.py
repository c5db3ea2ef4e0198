"""Output appears whole or not at all, and nothing else is harmed."""

import json
import resource
import signal

import models
import pytest
import samples
from models import bits
from running import run_command, snapshot

from converters import ConversionError, convert, diff

OUTPUTS = [
    ("w.pdparams", "pd"),
    ("w.weights.h5", "tf"),
    ("w.ckpt", "tf"),
    ("folder", "tf"),
    ("folder", "of"),
]


@pytest.fixture(params=OUTPUTS, ids="-".join)
def existing(request, tiny, tmp_path):
    """An earlier output of another model, with a file of the user's beside it."""
    name, to = request.param
    convert(tiny("bert-masked-lm"), tmp_path / name, to)
    folder = tmp_path / name if name == "folder" else tmp_path
    (folder / "notes.txt").write_text("mine")
    return tmp_path / name, to


def test_replacing_needs_force_and_keeps_other_files(existing, tiny, tmp_path):
    before = snapshot(tmp_path)
    with pytest.raises(ConversionError, match="--force"):
        convert(tiny("bert"), *existing)
    assert snapshot(tmp_path) == before
    convert(tiny("bert"), *existing, force=True)
    after = snapshot(tmp_path)
    assert [after.pop(name) for name in list(after) if name.endswith("notes.txt")] == [b"mine"]
    convert(tiny("bert"), tmp_path / "fresh" / existing[0].name, existing[1])
    assert after == snapshot(tmp_path / "fresh")


@pytest.mark.slow
def test_a_full_disk_leaves_the_old_output(existing, tiny, tmp_path):
    before = snapshot(tmp_path)
    done = run_command(
        *(tiny("bert"), existing[0], "--to", existing[1], "--force"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert done.returncode == 2, done.stderr
    assert "free space" in done.stderr
    assert "Traceback" not in done.stderr
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_a_signal_midway_leaves_the_old_output(number, tiny, tmp_path):
    convert(tiny("bert-masked-lm"), tmp_path / "out", "pd")
    before = snapshot(tmp_path)
    strike = f"""
        from converters.engine.fill import ThreadedFiller
        signal.signal(signal.SIGINT, signal.default_int_handler)
        advance = ThreadedFiller.advance
        once = iter([True])
        def striking(filler, count):
            if next(once, False):
                os.kill(os.getpid(), {int(number)})
            advance(filler, count)
        ThreadedFiller.advance = striking
    """
    done = run_command(tiny("bert"), tmp_path / "out", "--to", "pd", "--force", before=strike)
    assert done.returncode == (-number if number == signal.SIGKILL else 130)
    left = {
        name: data
        for name, data in snapshot(tmp_path).items()
        if number != signal.SIGKILL or "/.weightport" not in name
    }
    assert left == before


def test_stale_shards_and_rival_weights(bert, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    shard = samples.write(out, samples.small(), name="model-00001-of-00001.safetensors")
    (out / "model.safetensors.index.json").write_text(
        json.dumps({"weight_map": dict.fromkeys(samples.small(), shard.name)})
    )
    convert(bert, out, "hf", force=True)
    assert sorted(snapshot(out)) == ["config.json", "model.safetensors", "usage.py"]
    with pytest.raises(ConversionError, match=r"(?s)other weights.*model\.safetensors"):
        convert(bert, out, "pt", force=True)
    assert bits(out) == bits(bert)


def test_tokenizer_files_travel_along(bert, tmp_path):
    (bert / "vocab.txt").write_text("[PAD]\nhello\n")
    (bert / "tokenizer.json").write_text("{}")
    convert(bert, tmp_path / "keras", "tf")
    convert(tmp_path / "keras", tmp_path / "paddle", "pd")
    assert all(
        (tmp_path / "paddle" / name).read_bytes() == (bert / name).read_bytes()
        for name in ("vocab.txt", "tokenizer.json")
    )
    assert diff(bert, tmp_path / "paddle").ok


def test_a_dry_run_prints_the_plan_and_writes_nothing(bert, tmp_path, cli):
    status, output, _ = cli(bert, tmp_path / "new" / "out", "--to", "pd", "--dry-run")
    assert status == 0
    assert "pooler.dense.weight float32 [12, 12] pooler.dense.weight transpose" in " ".join(
        output.split()
    )
    assert not (tmp_path / "new").exists()


def test_both_spellings_of_the_command_line(bert, tmp_path, cli):
    assert cli(bert, tmp_path / "short.ckpt", "--to", "ms")[0] == 0
    flags = {
        "model_type": "bert",
        "from_model": "hf",
        "from_path": bert,
        "config_path": bert / "config.json",
    }
    flags |= {"to_model": "ms", "dump_path": tmp_path / "long.ckpt"}
    status, output, _ = cli(
        *(word for key, value in flags.items() for word in (f"--{key}", value)), "--json"
    )
    assert (status, json.loads(output)["layout"]) == (0, "mindone")
    assert (tmp_path / "short.ckpt").read_bytes() == (tmp_path / "long.ckpt").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["w.ckpt"], "--to"),
        (["folder"], "--to"),
        (["w.pdparams", "--to", "ms"], "format of pd"),
        (["w.onnx", "--to", "pt"], "not written"),
        (["w.pt", "--from", "pd"], "accounted for"),
        (["w.pt", "--layout", "google"], "format of pt"),
        (["w.weights.h5", "--layout", "transformers4"], "Keras 2"),
        (["w.pt", "--head", "masked"], "Did you mean 'masked-lm'"),
        (["w.pt", "--dtype", "int8"], "Choose from"),
        (["w.pt", "--encrypt", "AES-GCM"], "MindSpore"),
        (["w.pt", "--config", "bert-huge"], "presets"),
        (["w.pt", "--raw", "--head", "base"], "--head has no meaning"),
        ([], "one source and one output"),
    ],
)
def test_flags_that_make_no_sense(arguments, cause, tiny, tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, message = cli(tiny("bert"), *arguments)
    assert status == 2
    assert cause in message
    assert not list(tmp_path.iterdir())


def test_list_has_no_empty_cell(cli):
    families = json.loads(cli("list", "--json")[1])["families"]
    assert set(families) == set(models.FAMILIES)
    for entry in families.values():
        assert all(entry["layouts"].values())
        assert len(entry["layouts"]) == 6
    lines = cli("list")[1].splitlines()
    assert ["google", "(tf)", "albert,", "bert,", "electra"] in [line.split() for line in lines]
    assert max(map(len, lines)) <= 100
