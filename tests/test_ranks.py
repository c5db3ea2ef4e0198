"""Folders of ranks' files join into what their own tools make of them, or are refused by name."""

import json
import math
import os
import pickle
import shutil
import tracemalloc
from contextlib import nullcontext
from pathlib import Path

import fuzz
import models
import numpy as np
import pytest
import samples
from hypothesis import given
from hypothesis import strategies as st
from models import bits, described_arrays
from rank_files import JOINED, SAVED, STRATEGY, digest, save_zero, torch_save
from running import run_command, snapshot
from test_large_models import SHARDS, killed_midway, two_workers

from converters import ConversionError, convert, diff, inspect, open_checkpoint
from converters.formats import pieces
from converters.formats.base import Checkpoint
from converters.pipeline.opening import open_path
from converters.tables import catalog
from converters.tensors import lazy, views
from converters.tensors.joining import concatenated
from converters.tensors.lazy import InMemory, Stored
from converters.tensors.reshaping import reshaped
from converters.tensors.storage import Memory


@pytest.fixture
def copy_of(tmp_path):
    """A saved folder, with its config and its strategy in it."""

    def copy(case):
        folder = shutil.copytree(SAVED / case, tmp_path / case)
        if "config" in JOINED.get(case, ()):
            (folder / "config.json").write_text(json.dumps(JOINED[case]["config"]))
        if case == "mindspore_ranks":
            shutil.copy(STRATEGY, folder / "strategy.ckpt")
        return folder

    return copy


def selection(case):
    return {"exclude": "seen$"} if case == "zero2" else {}  # a buffer that Llama lacks


def refusal(folder):
    with pytest.raises(ConversionError) as refused:
        convert(folder, folder.parent / "out.safetensors", raw=True)
    assert not (folder.parent / "out.safetensors").exists()
    return str(refused.value).partition(": ")[2]


def distinct(*shape, start=0):
    return np.arange(start, start + math.prod(shape), dtype=np.float32).reshape(shape)


@pytest.mark.parametrize("case", JOINED)
def test_it_is_what_the_tool_joins(case, copy_of, tmp_path):
    folder = copy_of(case)
    report = convert(folder, tmp_path / "out", "hf", **selection(case))
    assert digest(open_checkpoint(tmp_path / "out")) == JOINED[case]["weights"]
    assert not [name for name in report.left_out if (folder / name).exists()]
    assert inspect(folder).family == "llama"
    differing = [item["name"] for item in diff(folder, tmp_path / "out").differences]
    assert differing == (["seen (not in the table)"] if case == "zero2" else [])


@pytest.mark.parametrize("case", [case for case in JOINED if "moments" in JOINED[case]])
def test_the_moments_are_what_the_tool_joins(case):
    checkpoint = open_path(SAVED / case)
    optimizer = checkpoint.optimizer()
    moments = {
        f"{name.removeprefix(checkpoint.roots[0])}.{key}": slots[key].numpy()
        for name, slots in optimizer.state.items()
        for key in ("exp_avg", "exp_avg_sq")
    }
    assert digest(moments) == JOINED[case]["moments"]
    assert {slots["step"].numpy().item() for slots in optimizer.state.values()} == {2}
    assert [name for group in optimizer.groups for name in group["params"]] == [*optimizer.state]
    assert {group["betas"] for group in optimizer.groups} == {(0.9, 0.999)}


@pytest.mark.slow
def test_a_strategy_from_elsewhere(cli, tmp_path):
    folder, out, flag = SAVED / "mindspore_ranks", tmp_path / "out", ("--strategy", STRATEGY)
    (tmp_path / "config.json").write_text(json.dumps(JOINED["mindspore_ranks"]["config"]))
    assert cli(folder, out, "--to=hf", "--config", tmp_path, *flag)[0] == 0
    assert digest(open_checkpoint(out)) == JOINED["mindspore_ranks"]["weights"]
    assert cli("diff", out, folder, *flag)[0] == 0
    assert "4 ranks" in cli("inspect", folder, *flag)[1]
    assert "no source is one" in cli("inspect", out, *flag)[2]
    weights = folder / "rank_0" / "model0.ckpt"
    assert "no MindSpore strategy" in cli("inspect", folder, "--strategy", weights)[2]


def test_a_trainers_folder_of_fsdp(tmp_path):
    for name in ("pytorch_model_fsdp_0", "optimizer_0"):
        shutil.copytree(SAVED / ("dcp" if "model" in name else "dcp_optimizer"), tmp_path / name)
    assert bits(tmp_path) == bits(SAVED / "dcp")
    (tmp_path / "optimizer_0" / "__1_0.distcp").unlink()
    with pytest.raises(ConversionError, match="optimizer_0: rank 1 is missing"):
        open_path(tmp_path).optimizer()


@pytest.mark.parametrize("case", ["zero3", "dcp_optimizer"])
def test_a_trainers_whole_model_has_its_ranks_optimizer(case, tmp_path):
    shutil.copytree(SAVED / case, tmp_path / ("run" if case == "zero3" else "run/optimizer_0"))
    convert(SAVED / case, tmp_path / "model.safetensors", raw=True)
    shutil.move(tmp_path / "model.safetensors", tmp_path / "run")
    state = open_path(tmp_path / "run").optimizer().state
    keys = ("exp_avg", "exp_avg_sq")
    moments = {f"{name}.{key}": state[name][key].numpy() for name in state for key in keys}
    assert digest(moments) == JOINED[case]["moments"]


def test_a_trainers_adapter_is_not_hidden_by_its_ranks(copy_of):
    folder = shutil.copytree(SAVED / "peft_adapter", copy_of("zero3"), dirs_exist_ok=True)
    assert bits(folder) == bits(SAVED / "peft_adapter")


def test_paddlenlps_ranks_in_safetensors_with_an_index_each(copy_of):
    folder = copy_of("paddlenlp_tp")
    for rank in ("tp00", "tp01"):
        arrays = dict(open_checkpoint(folder / f"model_state.{rank}.pdparams"))
        (folder / f"model_state.{rank}.pdparams").unlink()
        shard = samples.write(folder, arrays, name=f"model.{rank}-00001-of-00001.safetensors")
        index = {"weight_map": dict.fromkeys(arrays, shard.name)}
        (folder / f"model.safetensors.index.{rank}.json").write_text(json.dumps(index))
    assert bits(folder) == bits(SAVED / "paddlenlp_tp")


def test_the_output_is_not_said_to_be_parallel(tmp_path):
    convert(SAVED / "paddlenlp_tp_fused", tmp_path / "out", "pd")
    assert "tensor_parallel_degree" not in models.config_of(tmp_path / "out")


@pytest.mark.slow
def test_shards_on_a_cluster(copy_of, cli, tmp_path):
    with two_workers(tmp_path) as (address, _):
        for case in ("dcp", "dtensor", "zero3", "paddlenlp_tp_fused", "mindspore_ranks"):
            folder, here, there = copy_of(case), tmp_path / f"{case}-1", tmp_path / f"{case}-2"
            assert cli(folder, here, "--to=pd", *SHARDS)[0] == 0
            assert cli(folder, there, "--to=pd", *SHARDS, "--scheduler", address)[0] == 0
            assert snapshot(there) == snapshot(here)
            assert diff(folder, there).ok


@pytest.mark.slow
def test_resuming_notices_a_change_in_any_rank(copy_of, cli, tmp_path):
    folder = copy_of("zero3")
    for name in ("straight", "changed"):
        (tmp_path / name).mkdir()
    killed_midway(folder, tmp_path / "straight/out", "pd")
    killed_midway(folder, tmp_path / "changed/out", "pd")
    assert cli(folder, tmp_path / "straight/out", "--to=pd", *SHARDS, "--resume")[0] == 0
    assert diff(folder, tmp_path / "straight/out").ok
    max(folder.glob("*/bf16*")).touch()
    assert "has changed" in cli(folder, tmp_path / "changed/out", "--to=pd", *SHARDS, "--resume")[2]


# What is missing, or does not belong.


@pytest.mark.parametrize(
    ("case", "lost", "words"),
    [
        ("dcp", "__1_0.distcp", "rank 1 is missing"),
        ("dcp", ".metadata", ".metadata, is missing"),
        ("dcp_safetensors", "shard-00001*", "rank 0 is missing"),
        ("dcp_safetensors", "shard-00002*", "rank 1 is missing"),
        ("dtensor", "*rank_0.pt", "rank 0 is missing"),
        ("dtensor", "*rank_1.pt", "rank 1 is missing"),
        ("zero2", "*/*rank_2_*", "rank 2 is missing"),
        ("zero2", "*/mp_rank*", "mp_rank_00_model_states.pt' is missing"),
        ("zero3", "*/bf16*pp_rank_0*", "rank 0 is missing"),
        ("zero3", "*/zero_pp_rank_1*", "rank 1 is missing"),
        ("zero3", "*/bf16*", "optim_states.pt, and those files are missing"),
        ("meta_llama3", "*.01.pth", "rank 1 is missing"),
        ("meta_llama3", "params.json", "need the params.json"),
        ("paddlenlp_tp", "*tp01*", "rank 1 is missing"),
        ("paddle_distcp", "1_0.distcp", "rank 1 is missing"),
        ("paddle_distcp", "0.metadata", "0.metadata, is missing"),
        ("mindspore_ranks", "rank_3", "rank 3 is missing"),
        ("mindspore_ranks", "strategy.ckpt", "--strategy"),
    ],
)
def test_what_is_missing_is_named(case, lost, words, copy_of):
    folder = copy_of(case)
    for path in list(folder.glob(lost)):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    assert words in refusal(folder)


@pytest.mark.parametrize(
    ("case", "first", "second", "words"),
    [
        ("dcp_safetensors", "shard-00001*", "shard-00002*", "the same pieces"),
        ("dtensor", "*rank_0.pt", "*rank_1.pt", "overlap or leave gaps"),
        ("meta_llama3", "*.00.pth", "*.01.pth", "the same pieces"),
        ("paddlenlp_tp", "*tp00*", "*tp01*", "the same pieces"),
        ("paddle_distcp", "0_0.distcp", "1_0.distcp", "lacks the piece"),
        ("dcp_optimizer", "__1_0.distcp", "__0_0.distcp", "that the index lists"),
        ("mindspore_ranks", "rank_2/*", "rank_3/*", "should be a copy"),
        ("zero2", "*/*rank_0_*", "*/*rank_1_*", "saved by rank 0"),
        ("zero3", "*/bf16*pp_rank_1*", "*/bf16*pp_rank_0*", "saved by rank 1"),
        ("zero3_frozen", "*/zero_pp_rank_0*model*", "*/zero_pp_rank_1*model*", "saved by rank 0"),
    ],
)
def test_one_ranks_file_in_anothers_place(case, first, second, words, copy_of):
    folder = copy_of(case)
    shutil.copy(*folder.glob(first), *folder.glob(second))
    assert words in refusal(folder)


def rewrite(path, format_name, change):
    arrays = {name: array.copy() for name, array in open_checkpoint(path).items()}
    change(arrays)
    path.unlink()
    samples.write(path.parent, arrays, format_name, path.name)


@pytest.mark.parametrize(
    ("case", "file", "format_name"),
    [
        ("meta_llama3", "consolidated.01.pth", "torch"),
        ("paddlenlp_tp", "model_state.tp01.pdparams", "paddle"),
        ("mindspore_ranks", "rank_3/model3.ckpt", "mindspore"),
    ],
)
def test_replicas_must_agree_to_the_last_value(case, file, format_name, copy_of):
    def change(arrays):
        (name,) = [name for name in arrays if f".{name}".endswith(".norm.weight")]
        arrays[name][-1] += 1

    folder = copy_of(case)
    rewrite(folder / file, format_name, change)
    assert "norm.weight' should be a copy" in refusal(folder)


def test_mindspores_ranks_of_two_steps(copy_of):
    folder = copy_of("mindspore_ranks")
    for rank, path in enumerate(sorted(folder.glob("rank_*/*"))):
        path.rename(path.with_name(f"net-{1 + rank // 3}_50.ckpt"))
    assert "is of 1_50, and rank_3/net-2_50.ckpt of 2_50" in refusal(folder)
    shutil.copy(folder / "rank_0/net-1_50.ckpt", folder / "rank_3")
    assert "rank_3 holds 2 checkpoints" in refusal(folder)


def test_mindspores_ranks_that_each_saved_the_whole(copy_of, tmp_path):
    folder = copy_of("mindspore_ranks")
    convert(folder, tmp_path / "whole.ckpt", "ms", raw=True)
    for path in folder.glob("rank_*/*"):
        shutil.copy(tmp_path / "whole.ckpt", path)
    named = refusal(folder).partition("Convert ")[2].removesuffix(" instead.")
    convert(named, tmp_path / "again.ckpt", "ms", raw=True)
    assert bits(tmp_path / "again.ckpt") == bits(tmp_path / "whole.ckpt")


def test_an_index_leads_nowhere_else_and_runs_nothing(copy_of, tmp_path):
    folder = copy_of("dcp")
    index = (folder / ".metadata").read_bytes()
    shutil.copy(folder / "__1_0.distcp", tmp_path / "11.distcp")
    (folder / ".metadata").write_bytes(index.replace(b"__1_0.distcp", b"../11.distcp"))
    assert "leads outside" in refusal(folder)

    class Making:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    (folder / ".metadata").write_bytes(pickle.dumps(Making(), 4))
    assert "damaged" in refusal(folder)
    assert not (tmp_path / "made").exists()


@pytest.mark.slow
@pytest.mark.parametrize("parser", [*fuzz.RANK_SEEDS, *fuzz.DECODED_SEEDS])
def test_mutations_give_only_results_or_refusals(parser, tmp_path):
    outcomes = fuzz.run(parser, 12, tmp_path)
    assert outcomes["refused"] > 0
    assert outcomes.keys() <= {"refused", "read"}, outcomes


def test_a_model_whose_cuts_no_table_has(copy_of):
    folder = copy_of("paddlenlp_tp")
    models.edit_config(folder, model_type="chatglm")
    assert "no table has the cuts" in refusal(folder)


@given(st.lists(st.tuples(*[st.integers(0, 3)] * 4), min_size=1, max_size=4))
def test_pieces_are_taken_only_if_they_cover_each_element_once(rectangles):
    whole, covered, found = distinct(2, 3), np.zeros((7, 7), int), []
    rectangles = {(*corner, 1 + rows, 1 + columns) for *corner, rows, columns in rectangles}
    for row, column, rows, columns in rectangles:
        covered[row : row + rows, column : column + columns] += 1
        found.append(pieces.Piece((row, column), InMemory(distinct(rows, columns)), Path()))
    # Random rectangles seldom tile, so the gaps are filled, all but one in every other case.
    gaps = np.argwhere(covered[:2, :3] == 0).tolist()[len(rectangles) % 2 :]
    for row, column in gaps:
        covered[row, column] += 1
        found.append(pieces.Piece((row, column), InMemory(distinct(1, 1)), Path()))
    if (covered[:2, :3] == 1).all() and covered.sum() == whole.size:
        assert pieces.joined(Path(), "w", found, whole.shape).shape == whole.shape
    else:
        with pytest.raises(ConversionError, match="overlap or leave gaps"):
            pieces.joined(Path(), "w", found, whole.shape)


# ZeRO's variants.

GROUPS = [
    {"b.weight": distinct(5, 3), "a.weight": distinct(2, 2, 2, start=20), "c": distinct(start=30)},
    {"a.bias": distinct(7, start=40)},
]
FROZEN = {"d.weight": distinct(2, 5, start=50)}


@pytest.mark.parametrize("count", [1, 3, 12])
@pytest.mark.parametrize(
    ("stage", "options"), [(1, {}), (2, {"gap": 3}), (3, {}), (3, {"splits": True})]
)
def test_zero(stage, options, count, tmp_path):
    save_zero(tmp_path, GROUPS, count, stage, frozen=FROZEN, **options)
    expected = {
        f"module.{name}": array for part in (*GROUPS, FROZEN) for name, array in part.items()
    }
    assert bits(tmp_path) == described_arrays(expected)
    optimizer = open_path(tmp_path).optimizer()
    assert [len(group["params"]) for group in optimizer.groups] == [3, 1]
    for name, slots in optimizer.state.items():
        assert np.array_equal(slots["exp_avg"].numpy(), 2 * expected[name])
        assert slots["step"].numpy() == 2


@pytest.mark.parametrize("case", ["zero1_frozen", "zero3_frozen"])
def test_deepspeeds_frozen_and_tied_parameters(case):
    arrays = open_checkpoint(SAVED / case)
    joined = {name.removeprefix("module."): array for name, array in arrays.items()}
    expected = dict(open_checkpoint(SAVED / f"{case}.npz"))
    if case == "zero1_frozen":  # whose frozen layer DeepSpeed's own script loses
        module = open_checkpoint(SAVED / case / "global_step2" / "mp_rank_00_model_states.pt")
        expected |= {name: module[f"module.{name}"] for name in ("f.weight", "f.bias")}
    assert digest(joined) == digest(expected)


def test_deepspeeds_moments_in_subgroups():
    state = open_path(SAVED / "zero3_frozen").optimizer().state
    moments = {name.removeprefix("module."): state[name]["exp_avg"].numpy() for name in state}
    assert described_arrays(moments) == bits(SAVED / "zero3_frozen_exp_avg.npz")


@pytest.mark.parametrize("stage", [2, 3])
def test_zeros_ranks_of_another_save(stage, tmp_path):
    folder = save_zero(tmp_path / "run", GROUPS, 2, stage)
    longer = [GROUPS[0], {"a.bias": distinct(17)}]
    for other, words in (
        (save_zero(tmp_path / "later", GROUPS, 2, stage, step=4), "is of 2, and zero_pp_rank_1"),
        (save_zero(tmp_path / "wider", GROUPS, 3, stage), "number of ranks"),
        (save_zero(tmp_path / "longer", longer, 2, stage), "not as long"),
    ):
        shutil.copy(other / "zero_pp_rank_1_mp_rank_00_optim_states.pt", folder)
        assert words in refusal(folder)


@pytest.mark.parametrize("stage", [2, 3])
def test_a_copy_of_a_zero_rank_that_does_not_hold_its_name(stage, tmp_path):
    folder = save_zero(tmp_path / "run", GROUPS, 3, stage)
    shutil.copy(*sorted(folder.glob("*optim_states.pt"))[:2])
    assert "copies of one rank's file" in refusal(folder)


@pytest.mark.parametrize(
    ("values", "corners", "is_refused"),
    [
        (distinct(2, 2), [0, 2, 4], True),
        (distinct(2, 2), [0, 2, 2], False),
        (np.ones((2, 2), np.float32), [0, 2, 4], False),
    ],
    ids=["cut", "replicas", "untrained"],
)
def test_the_last_two_ranks_have_the_same_file(values, corners, is_refused, tmp_path):
    checkpoint = Checkpoint(tmp_path, "torch", "pt", "ranks")
    found = []
    for rank, (array, row) in enumerate(zip([-values, values, values], corners)):
        (file := tmp_path / f"__{rank}_0.distcp").write_bytes(array.tobytes())
        checkpoint.files.add(file)
        found.append(pieces.Piece((row, 0), InMemory(array), file))
    checkpoint.add("w", pieces.joined(tmp_path, "w", found))
    refused = pytest.raises(ConversionError, match=r"__1_0\.distcp and __2_0\.distcp are copies")
    with refused if is_refused else nullcontext():
        pieces.require_own_files(checkpoint)


def test_deepspeed_without_zero_and_with_more_than_zero(tmp_path):
    folder = tmp_path / "run"
    (folder / "step").mkdir(parents=True)
    (folder / "latest").write_text("step\n")
    torch_save(folder / "step" / "mp_rank_00_model_states.pt", {"module": FROZEN})
    convert(folder, tmp_path / "w.npz", raw=True)
    assert bits(tmp_path / "w.npz") == described_arrays(FROZEN)
    save_zero(folder / "step", GROUPS, 2, 2)
    torch_save(folder / "step" / "mp_rank_01_model_states.pt", {"module": FROZEN})
    assert "model-parallel" in refusal(folder)


# A flat tensor that is reshaped, and then transposed.


class Counted(Memory):
    bytes_read = 0

    def _read_into(self, offset, buffer):
        self.bytes_read += len(buffer)
        super()._read_into(offset, buffer)


@given(st.lists(st.integers(1, 4), max_size=4), st.data())
def test_any_box_of_a_reshaped_run_of_pieces(shape, data):
    size, skipped = math.prod(shape), data.draw(st.integers(0, 3))
    flat = distinct(skipped + size + 2)
    ends = sorted(data.draw(st.lists(st.integers(0, flat.size), max_size=3)))
    parts = [
        Stored.filling(Memory(Path(), part.tobytes()), "float32", part.shape)
        for part in np.split(flat, ends)
    ]
    tensor = reshaped(views.Sliced(concatenated(parts, 0), 0, skipped, size), shape)
    starts = [data.draw(st.integers(0, length - 1)) for length in shape]
    box = tuple(slice(at, data.draw(st.integers(at + 1, end))) for at, end in zip(starts, shape))
    assert np.array_equal(tensor.values(box), flat[skipped : skipped + size].reshape(shape)[box])


def test_a_flat_tensors_columns_are_read_where_they_lie(monkeypatch):
    monkeypatch.setattr(lazy, "STEP_BYTES", 1)
    for name in ("CHUNK_BYTES", "SPAN_BYTES"):
        monkeypatch.setattr(lazy, name, 1 << 12)
    values = distinct(8, 4096)
    storages = [Counted(Path(), part.tobytes()) for part in np.array_split(values.ravel(), 3)]
    parts = [Stored.filling(storage, "float32", [storage.size // 4]) for storage in storages]
    tensor = views.permuted(reshaped(concatenated(parts, 0), values.shape), (1, 0))
    assert b"".join(tensor.chunks()) == values.T.tobytes()
    assert sum(storage.bytes_read for storage in storages) == values.nbytes


def test_a_computed_flat_tensors_columns_are_gathered_in_chunks(monkeypatch):
    monkeypatch.setattr(lazy, "STEP_BYTES", 1 << 14)
    values = distinct(512, 512)
    computed = views.Computed("float32", np.negative, InMemory(values.ravel()))
    tracemalloc.start()
    columns = reshaped(computed, values.shape).values((slice(1, 512), slice(3, 5)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert np.array_equal(columns, -values[1:, 3:5])
    assert peak < values.nbytes / 8


# What the frameworks cut while the tests run.


@pytest.mark.parametrize(
    "axes", [{"dp": 3}, {"dp": 2, "tp": 2}, {"copies": 2, "dp": 2}, {"dp": 2, "tp": 3}], ids=str
)
def test_torchs_meshes(axes, framework, tmp_path):
    expected = described_arrays(framework("pt").call("ranks_pt", "save", tmp_path, axes))
    assert bits(tmp_path / "files") == expected
    assert bits(tmp_path / "dcp") == expected


def test_torchs_ranks_of_two_steps(framework, tmp_path):
    framework("pt").call("ranks_pt", "save_two_steps", tmp_path / "dcp")
    assert "__0_0.distcp is of 2, and __1_0.distcp of 3" in refusal(tmp_path / "dcp")


PEAK = """
    import atexit
    from converters.engine import cores
    cores.available = lambda: 64  # each thread adds to the peak
    atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]))
"""


@pytest.mark.huge
@pytest.mark.parametrize("form", ["zero", "dcp"])
def test_memory_at_2_gb(form, framework, tmp_path, monkeypatch):
    tiny = models.CASES["llama"]
    sizes = {"vocab_size": 32000, "hidden_size": 2048, "intermediate_size": 5632}
    sizes |= {"num_hidden_layers": 10, "num_attention_heads": 32, "num_key_value_heads": 4}
    monkeypatch.setitem(models.CASES, "llama", tiny._replace(config=tiny.config | sizes))
    whole, folder = models.save("llama", tmp_path / "whole"), tmp_path / "ranks"
    if form == "zero":
        save_zero(folder, [dict(open_checkpoint(whole))], 2, 3)
    else:
        framework("pt").call("ranks_pt", "save_rows", whole / "model.safetensors", folder, 2)
    done = run_command(folder, tmp_path / "out", "--to=pd", "--config", whole, before=PEAK)
    peak = int(done.stdout.split()[-1]) / 1024
    print(f"{form}: {inspect(whole).nbytes / 1e9:.2f} GB in {peak:.0f} MiB")
    assert diff(tmp_path / "out", whole).ok
    shutil.rmtree(tmp_path)
    assert peak < 256


def layout(devices, tensor_map, step=0, size=0):
    optimizer = {"opt_weight_shard_step": step, "opt_weight_shard_size": size}
    return {"dev_matrix": devices, "tensor_map": tensor_map, "field": 0, **optimizer}


@pytest.mark.parametrize(
    ("suffix", "layouts"),
    [
        (".json", {"a": layout([2, 2], [0, 1]), "b": layout([2, 2], [-1, 1])}),
        (".ckpt", {"a": layout([2, 2], [[0, 1], [-1]]), "b": layout([2, 2], [[-1], [1, 0]])}),
        (".ckpt", {"0-a": layout([2], [0, -1]), "1-b": layout([2], [-1, 0])}),
        (".ckpt", {"a": layout([4, 2], [0, -1], 2, 2), "b": layout([2, 4], [-1, 1], 1, -1)}),
    ],
    ids=["json", "cut twice", "pipeline", "optimizer"],
)
def test_mindspores_strategies(suffix, layouts, framework, tmp_path):
    arrays = {"a": distinct(8, 8), "b": distinct(4, 12, start=100)}
    framework("ms").call("ranks_ms", "save", tmp_path, arrays, layouts, suffix)
    assert open_checkpoint(tmp_path / "ranks/rank_0/net.ckpt")["a"].size < 64
    joined = open_path(tmp_path / "ranks", strategy=tmp_path / f"cuts{suffix}").tensors
    assert described_arrays({name: joined[name].numpy() for name in joined}) == described_arrays(
        arrays
    )


EVEN = {"vocab_size": 40}


@pytest.mark.parametrize(
    ("case", "changes", "count"),
    [
        ("llama", EVEN, 2),
        ("llama", EVEN, 4),  # more ranks than key-value heads
        ("llama", {"vocab_size": 64}, 2),  # a square piece of the head
        ("llama-tied", {"vocab_size": 64}, 2),
        *((case, EVEN, 2) for case in ("mistral", "qwen2", "gemma", "mixtral", "qwen2_moe")),
        *((case, EVEN, 2) for case in ("gpt2", "opt", "bloom")),
    ],
)
def test_paddlenlps_cuts(case, changes, count, framework, tmp_path, monkeypatch):
    tiny = models.CASES[case]
    monkeypatch.setitem(models.CASES, case, tiny._replace(config=tiny.config | changes))
    whole = tmp_path / "whole"
    head = convert(models.save(case, tmp_path / "hf"), whole, "pd").head
    class_path = catalog.layout(models.family_of(case), "paddlenlp").class_of(head)
    framework("pd").call("ranks_pd", "save_in_parallel", whole, class_path, tmp_path / "tp", count)
    assert bits(tmp_path / "tp") == bits(whole)


def test_paddles_flattened_pieces(framework, tmp_path):
    framework("pd").call("ranks_pd", "save_flattened", tmp_path, distinct(3, 5))
    assert bits(tmp_path) == described_arrays({"w": distinct(3, 5)})
