"""Shards, resuming, clusters and memory. Speed is the benchmark's business."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import tracemalloc
from contextlib import closing, contextmanager
from pathlib import Path

import models
import numpy as np
import pytest
import samples
from models import bits
from remote import Remote
from running import remains, run_command, snapshot
from samples import FORMATS, KEY

from converters import ConversionError, convert, diff, environments, formats
from converters.engine import budget, cores, crew
from converters.engine.job import Job
from converters.engine.publish import Destination
from converters.engine.weights_file import WeightsFile
from converters.tables import catalog
from converters.tensors import lazy
from converters.tensors.invented import Filled
from converters.tensors.joining import Assembled

SHARDS = ("--max-shard-size", "3kB")
ON_LOOPBACK = {"host": "127.0.0.1", "dashboard_address": None}


@pytest.mark.parametrize("to", ["hf", "pt", "pd", "ms", "tf"])
@pytest.mark.parametrize("case", ["llama", "bert-masked-lm"])
def test_libraries_read_our_shards(case, to, tiny, framework, tmp_path):
    name = "pt" if to == "hf" else to
    head = models.CASES[case].head
    inputs = models.inputs(models.CASES[case].config)
    further_arguments = {"pt": [], "tf": [None, head]}.get(name, [None])
    class_path = catalog.default_layout(models.family_of(case), name).class_of(head)
    results = []
    for folder, size in ((tmp_path / "whole", None), (tmp_path / "shards", "3kB")):
        convert(tiny(case), folder, to, max_shard_size=size)
        results.append(framework(name).run_folder(folder, class_path, inputs, *further_arguments))
    assert len(list((tmp_path / "shards").glob("*0000*"))) > 3
    assert np.array_equal(results[0][0][0], results[1][0][0])
    assert diff(tmp_path / "whole", tmp_path / "shards").ok


def test_shards_keep_to_their_size_and_replace_a_whole_file(tiny, tmp_path):
    convert(tiny("bert"), tmp_path / "out", "hf")
    convert(tiny("bert"), tmp_path / "out", "hf", max_shard_size="2KiB", force=True)
    sizes = [
        sum(len(data) for _, _, data in bits(path).values())
        for path in (tmp_path / "out").glob("*.safetensors")
    ]
    assert 1500 < max(sizes) <= 2048
    assert bits(tmp_path / "out") == bits(tiny("bert"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["w.pt", *SHARDS], "need a folder"),
        (["out", "--to=of", *SHARDS], "need a folder"),
        (["out", "--to=pd", "--resume"], "--max-shard-size"),
        (["out", "--to=pd", "--max-shard-size=big"], "not a size"),
    ],
)
def test_what_cannot_be_sharded(arguments, cause, tiny, cli, tmp_path):
    status, _, message = cli(tiny("bert"), tmp_path / arguments[0], *arguments[1:])
    assert status == 2
    assert cause in message


def killed_midway(source, output, to, number=signal.SIGKILL):
    strike = f"""
        from converters.engine.weights_file import WeightsFile
        write = WeightsFile.write
        def striking(shard, *arguments):
            write(shard, *arguments)
            if "00003" in shard.name.partition("-of-")[0]:
                os.kill(os.getpid(), {int(number)})
        WeightsFile.write = striking
    """
    assert run_command(source, output, "--to", to, *SHARDS, before=strike).returncode
    assert not output.exists()
    (hidden,) = output.parent.glob(".weightport*")
    return hidden


@pytest.mark.parametrize(
    ("to", "number"), [("pd", signal.SIGKILL), ("tf", signal.SIGKILL), ("pt", signal.SIGTERM)]
)
def test_resuming_gives_the_same_bytes(to, number, bert, cli, tmp_path):
    hidden = killed_midway(bert, tmp_path / "resumed", to, number)
    finished = {path.name: path.stat().st_mtime_ns for path in (hidden / "new").iterdir()}
    assert len(finished) >= 2
    assert cli(bert, tmp_path / "resumed", "--to", to, *SHARDS, "--resume")[0] == 0
    assert cli(bert, tmp_path / "straight", "--to", to, *SHARDS)[0] == 0
    assert snapshot(tmp_path / "resumed") == snapshot(tmp_path / "straight")
    assert {name: (tmp_path / "resumed" / name).stat().st_mtime_ns for name in finished} == finished
    assert not hidden.exists()


def flip(path, position):
    """Damage one byte, and leave the file's size and time as they were."""
    status = path.stat()
    data = bytearray(path.read_bytes())
    data[position] ^= 1
    path.write_bytes(data)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


DAMAGES = {
    "cut": lambda shard: os.truncate(shard, 100),
    "longer": lambda shard: os.truncate(shard, shard.stat().st_size + 1),
    "header": lambda shard: flip(shard, 10),
    "middle": lambda shard: flip(shard, shard.stat().st_size // 2),
    "end": lambda shard: flip(shard, -1),
    "another": lambda shard: shutil.copy(max(shard.parent.glob("*0000*")), shard),
}


@pytest.mark.parametrize("has_sums", [True, False], ids=["now", "as the first release left it"])
@pytest.mark.parametrize("to", ["hf", "pt", "pd", "tf"])
@pytest.mark.slow
def test_resuming_redoes_the_damaged_shards_and_no_others(to, has_sums, bert, tmp_path):
    convert(bert, tmp_path / "straight", to, max_shard_size="3kB")
    hidden = killed_midway(bert, tmp_path / "out", to)
    if not has_sums:
        shutil.rmtree(hidden / "sums")
        (hidden / "host").unlink()
    first, *sound = sorted((hidden / "new").iterdir())
    times = {shard.name: shard.stat().st_mtime_ns for shard in sound}
    assert times
    (hidden / "new/stray.bin").write_text("stray")
    (hidden / "new/folder").mkdir()
    hidden.rename(tmp_path / "interrupted")
    for name, damage in DAMAGES.items():
        shutil.copytree(tmp_path / "interrupted", hidden)
        damage(first)
        convert(bert, tmp_path / "out", to, max_shard_size="3kB", resume=True)
        assert snapshot(tmp_path / "out") == snapshot(tmp_path / "straight"), name
        assert {name: (tmp_path / "out" / name).stat().st_mtime_ns for name in times} == times
        shutil.rmtree(tmp_path / "out")


def test_shards_wait_through_other_runs_and_the_making_of_their_folder(bert, tmp_path):
    hidden = killed_midway(bert, tmp_path / "out", "pd")
    times = {path.name: path.stat().st_mtime_ns for path in (hidden / "new").iterdir()}
    convert(bert, tmp_path / "other.pt")
    (tmp_path / "out").mkdir()
    convert(bert, tmp_path / "out", "pd", max_shard_size="3kB", resume=True)
    assert {name: (tmp_path / "out" / name).stat().st_mtime_ns for name in times} == times
    assert not remains(tmp_path)


def test_resuming_checks_plan_source_and_that_it_is_alone(bert, cli, tmp_path):
    hidden = killed_midway(bert, tmp_path / "out", "pd")
    command = (bert, tmp_path / "out", "--to=pd", *SHARDS)
    with open(hidden / "lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "another conversion" in cli(*command)[2]
    assert "has changed" in cli(*command, "--resume", "--dtype=float16")[2]
    models.edit(bert, lambda tensors: tensors["embeddings.LayerNorm.bias"].fill(3))
    assert "has changed" in cli(*command, "--resume")[2]
    os.truncate(hidden / "state.json", 5)
    assert "Drop --resume" in cli(*command, "--resume")[2]
    assert cli(*command)[0] == 0
    assert diff(bert, tmp_path / "out").ok


def test_too_little_room_is_refused_before_starting(tmp_path):
    huge = {"w": Filled("float32", (1 << 30, 1 << 20), 0)}
    destination = Destination(path=tmp_path / "w.pt", is_folder=False, force=False)
    job = Job(destination, [WeightsFile("w.pt", formats.writer("torch", "pt"), huge)])
    with pytest.raises(ConversionError, match="Make room"):
        job.check(())


# A worker that finds the file DIE_IF while it writes the third shard removes it and kills itself.
PRELOAD = """
import os, pathlib
from converters.engine.weights_file import WeightsFile

def writing(self, *args, write=WeightsFile.write):
    write(self, *args)
    try:
        if "00003" in self.name:
            os.unlink(os.environ["DIE_IF"])
            os.kill(os.getpid(), 9)
    except FileNotFoundError:
        pass

WeightsFile.write = writing
"""


@contextmanager
def two_workers(folder):
    """A cluster whose workers log to folder/log, and one of which dies if folder/die is there."""
    from distributed import LocalCluster

    (folder / "preload.py").write_text(PRELOAD)
    variables = os.environ | {"DIE_IF": str(folder / "die")}
    with LocalCluster(n_workers=0, **ON_LOOPBACK) as cluster, open(folder / "log", "w") as log:
        command = [Path(sys.executable).with_name("dask"), "worker", cluster.scheduler_address]
        command += ["--host=127.0.0.1", "--no-nanny", "--no-dashboard", "--nthreads=1"]
        command += ["--preload", folder / "preload.py"]
        workers = [subprocess.Popen(command, env=variables, stderr=log, cwd="/") for _ in range(2)]
        try:
            cluster.wait_for_workers(2, 60)
            yield cluster.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


@pytest.mark.slow
def test_a_cluster_writes_the_same_bytes_even_if_a_worker_is_killed(bert, cli, tmp_path):
    source = bert / "secret.ckpt"
    convert(bert, source, "ms", encrypt="AES-GCM", key=KEY)
    (tmp_path / "key").write_text(KEY)
    options = ("--to=pd", "--dtype=float16", "--key-file", tmp_path / "key", *SHARDS)
    assert cli(source, tmp_path / "local", *options)[0] == 0
    with two_workers(tmp_path) as (address, workers):
        options = (*options, "--scheduler", address)
        assert cli(source, tmp_path / "calm", *options)[0] == 0
        assert snapshot(tmp_path / "calm") == snapshot(tmp_path / "local")

        (tmp_path / "die").touch()
        assert cli(source, tmp_path / "killed", *options)[0] == 0
        assert snapshot(tmp_path / "killed") == snapshot(tmp_path / "local")
        assert {worker.poll() for worker in workers} == {-signal.SIGKILL, None}

        # A task that fails is logged with its arguments.
        models.edit(bert, lambda tensors: tensors["pooler.dense.bias"].fill(1e9))
        convert(bert, source, "ms", encrypt="AES-GCM", key=KEY, force=True)
        assert "overflows" in cli(source, tmp_path / "failed", *options)[2]
    assert "overflows" in (tmp_path / "log").read_text()
    assert KEY not in (tmp_path / "log").read_text()


@pytest.mark.slow
def test_an_adaptive_cluster_with_no_worker_yet(bert, tmp_path):
    from distributed import LocalCluster

    with LocalCluster(n_workers=0, threads_per_worker=1, **ON_LOOPBACK) as cluster:
        cluster.adapt(minimum=0, maximum=1)
        address = cluster.scheduler_address
        convert(bert, tmp_path / "out", "hf", max_shard_size="3kB", scheduler=address)
    assert bits(tmp_path / "out") == bits(bert)


@pytest.mark.slow
@pytest.mark.parametrize("format_name", FORMATS)
def test_memory_does_not_follow_a_tensors_size(format_name, tmp_path, monkeypatch):
    monkeypatch.setattr(cores, "available", lambda: 2)
    monkeypatch.setattr(budget, "BANDS_BYTES", 1 << 20)
    monkeypatch.setattr(crew, "KEPT_BYTES", 1 << 18)
    monkeypatch.setattr(lazy, "PIECE", 1 << 15)
    monkeypatch.setattr(lazy, "SPAN_BYTES", 1 << 18)
    values = np.arange(1 << 22, dtype=np.float32).reshape(2048, 2048)
    source = samples.write(
        tmp_path, {"a/w": values}, format_name, "source" + Path(FORMATS[format_name][0]).suffix
    )
    framework = FORMATS[format_name][1]
    table = f"version: 1\nfrom_framework: {framework}\nframework: {framework}\n"
    table += "rules: [{from: a/w, to: a/w, ops: [{permute: [1, 0]}]}]"
    (tmp_path / "table.yaml").write_text(table)
    tracemalloc.start()
    convert(source, tmp_path / FORMATS[format_name][0], framework, mapping=tmp_path / "table.yaml")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < values.nbytes / 3
    assert bits(tmp_path / FORMATS[format_name][0])["a/w"][2] == values.T.tobytes()


@pytest.mark.huge
@pytest.mark.parametrize("format_name", ["torch", "mindspore", "paddle", "oneflow", "bundle"])
def test_one_tensor_above_4_gib(format_name, environment, tmp_path):
    rows = 16400
    name, to = FORMATS[format_name]
    big = Assembled(
        (2 * rows, 1 << 15),
        [((rows * half, 0), Filled("float32", (rows, 1 << 15), 3 + half)) for half in (0, 1)],
    )
    assert big.nbytes > 4 << 30
    tensors = {"big": big, "after": Filled("float32", (2, 2), 7)}
    WeightsFile(name, formats.writer(format_name, to), tensors).write(tmp_path, lambda count: None)
    # In a process of its own, as the frameworks keep several copies' worth of memory.
    with closing(Remote(environment(to), environments.variables(environment(to).python))) as remote:
        assert remote.corners(tmp_path / name) == {
            "big": (big.shape, 3, 4),
            "after": ((2, 2), 7, 7),
        }
    last_row = (slice(2 * rows - 1, 2 * rows), slice(0, 1))
    assert formats.read(tmp_path / name).tensors["big"].values(last_row) == 4
    shutil.rmtree(tmp_path)
