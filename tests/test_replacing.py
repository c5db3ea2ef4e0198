"""--force removes the checkpoint that it replaces, and nothing else of the user's."""

import json
import os
import shutil
import stat
import tempfile
from pathlib import Path

import pytest
import samples
from models import bits
from running import at_rename, remains, run_command, snapshot
from tokenizers import BertWordPieceTokenizer

from converters import ConversionError, convert, diff
from converters.engine.publish import write_text


def modes(folder):
    return {stat.S_IMODE(path.stat().st_mode) for path in folder.rglob("*") if path.is_file()}


def set_modes(folder, mode):
    for path in folder.rglob("*"):
        if path.is_file():
            path.chmod(mode)


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.parametrize("force", [False, True])
@pytest.mark.parametrize(("name", "to"), [("model.ckpt", "ms"), ("w.pt", "pt")])
def test_a_bundle_under_the_outputs_name_stays(name, to, force, tiny, out):
    samples.write(out, samples.small(), "bundle", name)
    before = snapshot(out)
    convert(tiny("bert"), out / name, to, force=force)
    assert snapshot(out) == before | {name: (out / name).read_bytes()}


def test_a_file_under_a_bundles_prefix_stays_and_is_named(tiny, out):
    before = samples.write(out, samples.small(), "mindspore").read_bytes()
    report = convert(tiny("bert"), out / "w.ckpt", "tf", force=True)
    assert (out / "w.ckpt").read_bytes() == before
    assert "name its w.ckpt.index" in report.warnings[-1]


def test_a_bundle_takes_only_the_data_files_of_its_own_save(tiny, out):
    samples.write(out, samples.small(), "bundle")
    others = {"w.ckpt.data-00001-of-00002": b"another save's", "w.ckpt.meta": b"a graph"}
    for name, content in others.items():
        (out / name).write_bytes(content)
    convert(tiny("bert"), out / "w.ckpt", "tf", force=True)
    assert others.items() <= snapshot(out).items()


def test_oneflow_loses_the_tensors_that_it_lists_and_no_others(tiny, tmp_path, out):
    convert(tiny("bert"), out, "of")
    (out / "tensor_999").mkdir()
    mine = {"tensor_999/out": b"mine", "tensor_999/meta": b"mine", "tensor_9/notes": b"mine"}
    for name, content in mine.items():
        (out / name).write_bytes(content)
    small = samples.write(tmp_path, samples.small())
    convert(small, out, "of", raw=True, force=True)
    folders = {path.name for path in out.iterdir() if path.is_dir()}
    assert folders == {"tensor_0", "tensor_1", "tensor_2", "tensor_9", "tensor_999"}
    assert mine.items() <= snapshot(out).items()
    assert bits(out) == bits(small)


def test_files_behind_a_linked_tensor_folder_stay(tiny, tmp_path, out):
    convert(tiny("bert-masked-lm"), out, "of")
    (out / "tensor_0").rename(tmp_path / "elsewhere")
    (out / "tensor_0").symlink_to(tmp_path / "elsewhere")
    before = snapshot(tmp_path / "elsewhere")
    convert(tiny("bert"), out, "of", force=True)
    assert snapshot(tmp_path / "elsewhere") == before
    assert diff(tiny("bert"), out).ok


def test_a_tokenizer_is_not_written_through_a_linked_folder(bert, tmp_path, out):
    (bert / "vocab.txt").write_text("[PAD]\n")
    (tmp_path / "elsewhere").mkdir()
    (out / "assets").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ConversionError, match="assets: this is a link"):
        convert(bert, out, "tf", force=True)
    assert not os.listdir(tmp_path / "elsewhere")


@pytest.mark.parametrize("output", [".", "model.safetensors"])
def test_an_old_index_takes_only_its_true_shards_along(output, tiny, tmp_path, out):
    convert(tiny("bert"), out, "hf", max_shard_size="3kB")
    (out / "notes.txt").write_text("mine")
    samples.write(out, samples.small(), name="another.safetensors")
    outside = samples.write(tmp_path, {"e": samples.noise("int8", (2,))})
    (out / "linked").symlink_to(tmp_path)
    index = json.loads((out / "model.safetensors.index.json").read_text())
    index["weight_map"] |= {"a": "notes.txt", "b": "another.safetensors", "c": "config.json"}
    index["weight_map"]["e"] = [f"../{outside.name}", f"linked/{outside.name}", str(outside)]
    (out / "model.safetensors.index.json").write_text(json.dumps(index))
    convert(tiny("bert"), out / output, "hf", force=True)
    expected = {"model.safetensors", "config.json", "notes.txt", "another.safetensors", "linked"}
    assert set(os.listdir(out)) == expected | {"usage.py"}
    assert outside.exists()


@pytest.mark.parametrize("to", ["hf", "pt", "pd", "tf"])
def test_old_shards_and_an_old_head_leave(to, tiny, tmp_path, out):
    convert(tiny("bert-masked-lm"), out, to, max_shard_size="3kB")
    report = convert(tiny("bert"), out, to, force=True)
    fresh = convert(tiny("bert"), tmp_path / "fresh", to)
    assert snapshot(out) == snapshot(tmp_path / "fresh")
    assert report.warnings == fresh.warnings


def test_a_truncated_old_index_leaves_and_its_shards_are_named(tiny, out):
    convert(tiny("bert"), out, "hf", max_shard_size="3kB")
    os.truncate(out / "model.safetensors.index.json", 50)
    shards = [path.name for path in out.glob("model-0*")]
    report = convert(tiny("bert"), out, "hf", force=True)
    assert set(os.listdir(out)) == {"model.safetensors", "config.json", "usage.py", *shards}
    assert all(name in report.warnings[-1] for name in shards)


@pytest.mark.parametrize(
    ("output", "beside"),
    [
        ("model.h5", "model.json"),
        ("model.weights.h5", "model.weights.json"),
        ("w.pdparams", "w.pdparams.index.json"),
    ],
)
def test_a_json_file_beside_the_output_is_no_obstacle(output, beside, tiny, out):
    (out / beside).write_text('{"class_name": "Sequential"}')
    convert(tiny("bert"), out / output)
    convert(tiny("bert"), out / output, force=True)
    assert set(os.listdir(out)) == {output, beside}


def test_a_users_own_task_file_stays(tiny, out):
    convert(tiny("bert"), out, "tf")
    (out / "task.json").write_text('{"due": "Monday"}')
    report = convert(tiny("bert"), out, "tf", force=True)
    assert (out / "task.json").exists()
    assert "task.json" in report.warnings[-1]


def test_another_models_tokenizer_is_replaced_or_named(bert, out):
    convert(bert, out, "hf")
    for name in ("vocab.txt", "tokenizer.json", "adapter_config.json", "notes.txt"):
        (out / name).write_text("of another model")
    (bert / "vocab.txt").write_text("[PAD]\n[UNK]\n")
    (warning,) = convert(bert, out, "hf", force=True).warnings
    assert "new weights: adapter_config.json, tokenizer.json. " in warning
    assert (out / "vocab.txt").read_text() == "[PAD]\n[UNK]\n"


@pytest.mark.parametrize(
    "output",
    [
        "bert",
        "bert/model.safetensors",
        "nope/../bert",
        "nope/../bert/model.safetensors",
        "bert/nope/..",
        "folder-link",
        "folder-link/model.safetensors",
        "link.safetensors",
        "hard.safetensors",
    ],
)
def test_no_spelling_of_the_source_is_an_output(output, bert, tmp_path):
    (tmp_path / "folder-link").symlink_to(bert)
    (tmp_path / "link.safetensors").symlink_to(bert / "model.safetensors")
    os.link(bert / "model.safetensors", tmp_path / "hard.safetensors")
    before = snapshot(tmp_path)
    with pytest.raises(ConversionError, match="same file"):
        convert(bert, tmp_path / output, "hf", dtype="float16", force=True)
    assert snapshot(tmp_path) == before
    assert not list(tmp_path.rglob("nope"))


def test_a_shard_of_the_source_is_not_superseded(tiny, out):
    convert(tiny("bert"), out, "hf", max_shard_size="3kB")
    with pytest.raises(ConversionError, match="same file"):
        convert(out, out / "model.safetensors", force=True)


def test_the_sources_config_and_tokenizer_are_not_replaced(bert, tiny, out):
    weights = (bert / "model.safetensors").rename(bert / "trained.safetensors")
    with pytest.raises(ConversionError, match=r"config\.json: source and output"):
        convert(weights, bert, "pd", config=tiny("bert") / "config.json", force=True)
    given = (bert / "config.json").rename(out / "config.json")
    with pytest.raises(ConversionError, match=r"config\.json: source and output"):
        convert(weights, out, "pd", config=given, force=True)
    tokenizer = BertWordPieceTokenizer({"[UNK]": 0, "[CLS]": 1, "[SEP]": 2})
    tokenizer.save(str(bert / "tokenizer.json"))
    with pytest.raises(ConversionError, match=r"tokenizer\.json: source and output"):
        convert(weights, bert, "tf", config=given, force=True)
    (bert / "tokenizer.json").write_text("{}")
    convert(weights, bert, "pd", config=given, force=True)  # this one only copies it onto itself
    assert (bert / "tokenizer.json").read_text() == "{}"


def test_a_text_does_not_replace_what_it_was_made_from(bert):
    with pytest.raises(ConversionError, match="same file"):
        write_text(bert / "nope/../config.json", "", force=True, sources=[bert / "config.json"])


def test_an_output_that_is_a_link_to_a_file_replaces_the_link(tiny, tmp_path):
    (tmp_path / "epoch-5.pt").write_text("mine")
    (tmp_path / "epoch-5.pt").chmod(0o600)
    (tmp_path / "latest.pt").symlink_to("epoch-5.pt")
    report = convert(tiny("bert"), tmp_path / "latest.pt", force=True)
    assert (tmp_path / "epoch-5.pt").read_text() == "mine"
    assert "epoch-5.pt, is unchanged" in report.warnings[-1]
    assert modes(tmp_path) == {0o600}


def test_an_output_that_is_a_link_to_a_folder_is_written_there(tiny, tmp_path, out):
    (tmp_path / "link").symlink_to(out)
    convert(tiny("bert"), tmp_path / "link", "pd")
    assert (out / "model_state.pdparams").is_file()
    shutil.rmtree(out)
    with pytest.raises(ConversionError, match="leads nowhere"):
        convert(tiny("bert"), tmp_path / "link", "pd", force=True)


def test_a_pipe_is_not_replaced(tiny, tmp_path):
    os.mkfifo(tmp_path / "w.pt")
    with pytest.raises(ConversionError, match="a pipe"):
        convert(tiny("bert"), tmp_path / "w.pt", force=True)


def test_the_longest_name_can_be_an_output(tiny, out):
    name = "w" * 243 + ".safetensors"
    convert(tiny("bert"), out / name)
    assert os.listdir(out) == [name]


KINDS = [
    ("w.pt", "pt", None),
    ("w.ckpt", "tf", None),
    ("folder", "of", None),
    ("folder", "tf", None),
    ("folder", "pd", "3kB"),
]


@pytest.mark.parametrize(("name", "to", "shard_size"), KINDS)
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o444])
@pytest.mark.slow
def test_modes_are_kept(mode, name, to, shard_size, tiny, out):
    convert(tiny("bert"), out / name, to)
    set_modes(out, mode)
    convert(tiny("bert-masked-lm"), out / name, to, max_shard_size=shard_size, force=True)
    assert modes(out) == {mode}


def test_each_file_keeps_its_own_mode(tiny, out):
    convert(tiny("bert"), out, "hf")
    (out / "config.json").chmod(0o644)
    (out / "model.safetensors").chmod(0o600)
    convert(tiny("bert"), out, "hf", max_shard_size="3kB", force=True)
    assert stat.S_IMODE((out / "config.json").stat().st_mode) == 0o644
    (out / "config.json").unlink()
    (out / "usage.py").unlink()
    assert modes(out) == {0o600}


@pytest.mark.parametrize(("name", "to", "shard_size"), KINDS)
def test_a_new_output_follows_the_umask(name, to, shard_size, tiny, out):
    umask = os.umask(0o027)
    try:
        convert(tiny("bert"), out / name, to, max_shard_size=shard_size, force=True)
    finally:
        os.umask(umask)
    assert {stat.S_IMODE(path.stat().st_mode) for path in out.rglob("*")} - {0o750} == {0o640}


@pytest.mark.parametrize("arguments", [["w.pt"], [".", "--to=pd", "--max-shard-size=3kB"]])
def test_others_cannot_read_a_replacement_while_it_is_staged(arguments, tiny, out, cli):
    full = [tiny("bert"), out / arguments[0], *arguments[1:], "--force"]
    assert cli(*full)[0] == 0
    set_modes(out, 0o600)
    run_command(*full, before=at_rename(1, "os.kill(os.getpid(), signal.SIGKILL)"))
    (hidden,) = remains(out)
    assert stat.S_IMODE(hidden.stat().st_mode) == 0o700


# The interpreter's own files may be root's alone, so a first conversion imports all that is needed.
AS_A_USER = """
    import converters, tempfile
    with tempfile.TemporaryDirectory() as folder:
        converters.convert(sys.argv[1], folder, "pd", max_shard_size="3kB")
    import converters.cli as cli
    cli.main([*sys.argv[1:], "--dry-run"])
    if os.getuid() == 0:
        os.setgid(65534)
        os.setuid(65534)
"""


@pytest.mark.slow
def test_read_only_files_and_folders_as_a_user_other_than_root(tiny):
    with tempfile.TemporaryDirectory() as name:
        parent = Path(name)
        source = shutil.copytree(tiny("bert"), parent / "source")
        convert(source, parent / "out", "pd")
        set_modes(parent, 0o444)
        source.chmod(0o555)
        (parent / "out").chmod(0o777)
        parent.chmod(0o555)

        done = run_command(source, parent / "out", "--to=pd", "--force", before=AS_A_USER)
        assert done.returncode == 0, done.stderr
        assert modes(parent) == {0o444}

        done = run_command(source, parent / "new", "--to=pd", before=AS_A_USER)
        assert done.returncode == 2
        assert "Permission denied" in done.stderr
        assert not remains(parent)
