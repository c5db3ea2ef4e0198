"""Shards, resuming, clusters and memory. Speed is the benchmark's business."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import tracemalloc
from contextlib import closing
from pathlib import Path

import models
import numpy as np
import pytest
import samples
from models import bits
from remote import Remote
from samples import FORMATS, KEY
from test_outputs import run_command, snapshot

from converters import ConversionError, convert, diff, environments, formats
from converters.engine.weights_file import WeightsFile
from converters.pipeline import output_files
from converters.pipeline.target import Target
from converters.tables import catalog
from converters.tensors import lazy
from converters.tensors.views import Assembled, Filled

SHARDS = ("--max-shard-size", "3kB")


@pytest.mark.parametrize("to", ["hf", "pt", "pd", "ms", "tf"])
@pytest.mark.parametrize("case", ["llama", "bert-masked-lm"])
def test_libraries_read_our_shards(case, to, tiny, framework, tmp_path):
    name, inputs = "pt" if to == "hf" else to, models.inputs(models.CASES[case][1])
    head = models.CASES[case][0]
    class_path = catalog.default_layout(models.family_of(case), name).class_of(head)
    results = []
    for folder, size in ((tmp_path / "whole", None), (tmp_path / "shards", "3kB")):
        convert(tiny(case), folder, to, max_shard_size=size)
        results.append(
            framework(name).run_folder(
                folder, class_path, inputs, *{"pt": [], "tf": [None, head]}.get(name, [None])
            )
        )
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
    assert (status, cause in message) == (2, True), message


def killed_midway(source, output, to, number=signal.SIGKILL):
    strike = (
        "import os; from converters.engine.weights_file import WeightsFile as W; write = W.write;"
        "W.write = lambda self, *args: "
        f"(write(self, *args), '00003' in self.name and os.kill(os.getpid(), {int(number)}))"
    )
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


def test_resuming_checks_plan_source_and_that_it_is_alone(bert, cli, tmp_path):
    hidden, command = (
        killed_midway(bert, tmp_path / "out", "pd"),
        (bert, tmp_path / "out", "--to=pd", *SHARDS),
    )
    with open(hidden / "lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "another conversion" in cli(*command)[2]
    assert "has changed" in cli(*command, "--resume", "--dtype=float16")[2]
    models.edit(bert, lambda tensors: tensors["embeddings.LayerNorm.bias"].fill(3))
    assert "has changed" in cli(*command, "--resume")[2]
    assert cli(*command)[0] == 0
    assert diff(bert, tmp_path / "out").ok


def test_too_little_room_is_refused_before_starting(tmp_path):
    huge = {"w": Filled("float32", (1 << 30, 1 << 20), 0)}
    job = output_files.plain_job(
        Target.of(tmp_path / "w.pt", "pt"), "torch", formats.writer("torch", "pt"), huge, False
    )
    with pytest.raises(ConversionError, match="Make room"):
        job.check(())


# Each worker dies by its own hand if it finds this file while it writes a shard, and takes the file with it.
PRELOAD = """
import os, pathlib
from converters.engine.weights import WeightsFile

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


@pytest.mark.slow
def test_a_cluster_writes_the_same_bytes_even_if_a_worker_is_killed(
    bert, cli, tmp_path, monkeypatch
):
    from distributed import LocalCluster

    convert(bert, source := bert / "secret.ckpt", "ms", encrypt="AES-GCM", key=KEY)
    (tmp_path / "preload.py").write_text(PRELOAD)
    (tmp_path / "key").write_text(KEY)
    options = ("--to=pd", "--dtype=float16", "--key-file", tmp_path / "key", *SHARDS)
    assert cli(source, tmp_path / "local", *options)[0] == 0
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        open(tmp_path / "log", "w") as log,
    ):
        command = [
            Path(sys.executable).with_name("dask"),
            "worker",
            cluster.scheduler_address,
            "--host=127.0.0.1",
        ]
        command += [
            "--no-nanny",
            "--no-dashboard",
            "--nthreads=1",
            "--preload",
            tmp_path / "preload.py",
        ]
        variables = os.environ | {"DIE_IF": str(tmp_path / "die")}
        workers = [subprocess.Popen(command, env=variables, stderr=log, cwd="/") for _ in range(2)]
        try:
            cluster.wait_for_workers(2, 60)
            for name in ("calm", "killed"):
                assert (
                    cli(
                        source, tmp_path / name, *options, "--scheduler", cluster.scheduler_address
                    )[0]
                    == 0
                )
                assert snapshot(tmp_path / name) == snapshot(tmp_path / "local")
                (tmp_path / "die").touch()
            assert sorted(worker.poll() or 0 for worker in workers) == [-9, 0]
            (tmp_path / "die").unlink()
            # A task that fails is logged with its arguments.
            models.edit(bert, lambda tensors: tensors["pooler.dense.bias"].fill(1e9))
            convert(bert, source, "ms", encrypt="AES-GCM", key=KEY, force=True)
            assert (
                "overflows"
                in cli(
                    source, tmp_path / "failed", *options, "--scheduler", cluster.scheduler_address
                )[2]
            )
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert "overflows" in (tmp_path / "log").read_text()
    assert KEY not in (tmp_path / "log").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("format_name", FORMATS)
def test_memory_does_not_follow_a_tensors_size(format_name, tmp_path, monkeypatch):
    monkeypatch.setattr(lazy, "CHUNK_BYTES", 1 << 18)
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
    rows, (name, to) = 16400, FORMATS[format_name]
    big = Assembled(
        (2 * rows, 1 << 15),
        [((rows * half, 0), Filled("float32", (rows, 1 << 15), 3 + half)) for half in (0, 1)],
    )
    assert big.nbytes > 4 << 30
    WeightsFile(
        name, formats.writer(format_name, to), {"big": big, "after": Filled("float32", (2, 2), 7)}
    ).write(tmp_path, lambda count: None)
    # In a process of its own, as the frameworks keep several copies' worth of memory afterwards.
    with closing(Remote(environment(to), environments.variables(environment(to).python))) as remote:
        assert remote.corners(tmp_path / name) == {
            "big": (big.shape, 3, 4),
            "after": ((2, 2), 7, 7),
        }
    assert (
        formats.read(tmp_path / name)
        .tensors["big"]
        .values((slice(2 * rows - 1, 2 * rows), slice(0, 1)))
        == 4
    )
    shutil.rmtree(tmp_path)
