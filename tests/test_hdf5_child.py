"""The process in which HDF5 runs: it always ends, it is patient, and any caller can start it."""

import json
import multiprocessing
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import h5py
import numpy as np
import psutil
import pytest
import samples
from fuzz_processes import SAVED
from models import bits, described_arrays

from converters import ConversionError, convert, environments, formats, limits
from converters.formats import hdf5_client, hdf5_server, keras
from converters.tensors import lazy
from converters.tensors.storage import File

SOUND = SAVED / "keras2.h5"
# "thread" is the way of Windows, which works everywhere.
TIMERS = ["system", "thread"]


@pytest.fixture(autouse=True)
def no_children_are_shared():
    hdf5_client.end_idle_children()
    yield
    hdf5_client.end_idle_children()


@pytest.fixture(params=TIMERS)
def timer(request, monkeypatch):
    monkeypatch.setattr(hdf5_client, "HAS_PROCESSOR_TIMER", request.param == "system")
    monkeypatch.setattr(limits, "HDF5_STEP_SECONDS", 0.3)


@pytest.fixture
def hanging(tmp_path):
    return samples.with_flipped_bits(SOUND, tmp_path, 2472, 255)


@pytest.fixture
def compressed(tmp_path):
    arrays = {f"w{number}": samples.noise("float32", (90, 70), number) for number in range(6)}
    with h5py.File(tmp_path / "w.h5", "w") as file:
        for name, array in arrays.items():
            file.create_dataset(name, data=array, chunks=(16, 16), compression="gzip")
    return tmp_path / "w.h5", described_arrays(arrays)


def children():
    return [
        child for child in psutil.Process().children() if hdf5_server.__file__ in child.cmdline()
    ]


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_a_hang_is_ended(timer, hanging, monkeypatch):
    monkeypatch.setattr(limits, "HDF5_SILENT_SECONDS", 2)
    with pytest.raises(ConversionError, match="hangs on it"):
        formats.read(hanging)
    assert not children()


KILLED_PARENT = """
import signal, sys
from pathlib import Path
from converters import formats, limits
from converters.formats import hdf5_client, hdf5_server

path, timer = sys.argv[1:]
hdf5_client.HAS_PROCESSOR_TIMER = timer == "system"
limits.HDF5_STEP_SECONDS = limits.HDF5_SILENT_SECONDS = 2
signal.signal(signal.SIGPROF, signal.SIG_IGN)
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGPROF])
send = hdf5_server.send

def announcing(stream, fields, data):
    send(stream, fields, data)
    if data:  # the whole of so small a file
        print(flush=True)
        sys.stdin.read()

hdf5_server.send = announcing
formats.read(Path(path))
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hangs", "timer_name"), [(True, "system"), (True, "thread"), (False, "system")]
)
def test_the_child_ends_when_its_parent_is_killed(hangs, timer_name, hanging):
    command = [sys.executable, "-c", KILLED_PARENT, hanging if hangs else SOUND, timer_name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        (child,) = psutil.Process(parent.pid).children()
        parent.kill()
    try:
        wait_until(lambda: has_ended(child))
    finally:
        if not has_ended(child):
            child.kill()


class SlowFile(File):
    def view(self, offset, length):
        time.sleep(3 * limits.HDF5_STEP_SECONDS)
        return super().view(offset, length)


def test_a_slow_disk_is_no_hang(timer):
    assert len(keras.read(SlowFile(SOUND)).tensors) == 9


@pytest.mark.slow
def test_a_long_file_is_no_hang(timer, tmp_path, monkeypatch):
    path = samples.write(tmp_path, {f"{n}/vars/0": np.ones(1) for n in range(2000)}, "keras3")
    monkeypatch.setattr(limits, "HDF5_STEP_SECONDS", 0.15)
    assert len(formats.read(path).tensors) == 2000


def test_one_child_serves_many_files_and_is_replaced_if_it_dies(compressed):
    path, expected = compressed
    formats.read(SOUND)
    (first,) = children()
    assert bits(path) == expected
    assert children() == [first]
    first.send_signal(signal.SIGKILL)
    wait_until(lambda: has_ended(first))
    assert bits(path) == expected


def test_from_threads_beside_a_crash(compressed, tmp_path, monkeypatch):
    monkeypatch.setattr(lazy, "CHUNK_BYTES", 9000)
    path, expected = compressed
    crashing = samples.with_flipped_bits(SOUND, tmp_path, 14481, 255)
    with ThreadPoolExecutor(3) as pool:
        futures = [pool.submit(bits, each) for each in (path, crashing, path, path)]
    assert isinstance(futures.pop(1).exception(), ConversionError)
    assert [future.result() for future in futures] == [expected] * 3


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_in_forked_daemons_which_leave_our_child_alone(compressed):
    path, expected = compressed
    formats.read(SOUND)
    ours = children()
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map(bits, [path] * 4) == [expected] * 4
    assert bits(path) == expected
    assert children() == ours


def test_modules_in_the_working_folder_are_not_run(tmp_path, monkeypatch):
    (tmp_path / "h5py.py").write_text("raise ImportError('this was run')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", ["", *sys.path])
    assert len(formats.read(SOUND).tensors) == 9


def test_a_child_that_cannot_start_does_not_blame_the_file(tmp_path, monkeypatch):
    (tmp_path / "h5py.py").write_text("raise ImportError('no HDF5 here')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ConversionError, match=r"did not start.*no HDF5 here"):
        formats.read(SOUND)


@pytest.mark.slow
def test_in_dask_workers(compressed, tmp_path):
    from distributed import LocalCluster

    path, expected = compressed
    with LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
        address = cluster.scheduler_address
        convert(path, tmp_path / "out", "hf", raw=True, max_shard_size="60kB", scheduler=address)
    assert len(list((tmp_path / "out").glob("*.safetensors"))) == 3
    assert bits(tmp_path / "out") == expected


def _reading(sound, damaged):
    return (
        "import converters\n"
        f"try: converters.inspect({str(damaged)!r})\n"
        "except converters.ConversionError: print('refused', end=' ')\n"
        f"print(converters.open_checkpoint({str(sound)!r})['w0'].shape, end='')"
    )


@pytest.mark.network
def test_in_a_notebook(compressed, tmp_path, monkeypatch):
    import nbformat
    from nbclient import NotebookClient

    extras = tmp_path / "extras"
    environments.uv(["pip", "install", "--python", sys.executable, "--target", extras, "ipykernel"])
    spec = {
        "argv": [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "ours",
        "env": {"PYTHONPATH": str(extras)},
    }
    (tmp_path / "kernels" / "ours").mkdir(parents=True)
    (tmp_path / "kernels" / "ours" / "kernel.json").write_text(json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    crashing = samples.with_flipped_bits(SOUND, tmp_path, 14481, 255)
    cell = nbformat.v4.new_code_cell(_reading(compressed[0], crashing))
    notebook = NotebookClient(nbformat.v4.new_notebook(cells=[cell]), kernel_name="ours").execute()
    assert "".join(output.text for output in notebook.cells[0].outputs) == "refused (90, 70)"


@pytest.mark.parametrize("name", ["pt", "tf", "ms", "pd", "of"])
def test_in_each_frameworks_environment(name, environment, compressed, tmp_path):
    python = environment(name).python
    crashing = samples.with_flipped_bits(SOUND, tmp_path, 14481, 255)
    printed = subprocess.check_output(
        [python, "-c", _reading(compressed[0], crashing)],
        env=environments.variables(python) | {"PYTHONPATH": str(SAVED.parent.parent)},
        text=True,
    )
    assert printed == "refused (90, 70)"
