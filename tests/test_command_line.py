"""The command line among odd paths, failing streams and signals, and its flags."""

import json
import os
import re
import signal
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import numpy as np
import pytest
import samples

from converters import ConversionError, convert, diff, inspect, open_checkpoint
from converters.cli.grammar import FRAMEWORK_HELP
from converters.frameworks.known import TARGETS
from converters.planning import wrappers
from converters.tensors.dtypes import numpy_dtype
from converters.text import parse_size

COMMAND = [sys.executable, "-m", "converters"]


@pytest.fixture(autouse=True)
def buffered_streams(monkeypatch):
    """As users have them. Unbuffered, a stream has nothing left to fail on when Python exits."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


@pytest.fixture
def small(tmp_path):
    return samples.write(tmp_path, samples.small(), "torch")


def in_shell(arguments, redirection, **options):
    script = f'exec "$@" {redirection}'
    command = ["bash", "-c", script, "bash", *COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def after(setup, *arguments, flags=()):
    """Run the command line in a process that has first run `setup`."""
    script = f"{setup}\nimport sys\nfrom converters.cli import main\nsys.exit(main())"
    command = [sys.executable, *flags, "-c", script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


BAD_PATHS = {
    "a tilde that is no user's": "~model",
    "NUL": "a\0b",
    "NUL in a user's name": "~a\0b/c",
    "a long name": "x" * 300,
    "a long path": "x/" * 3000 + "x",
    "undecodable": os.fsdecode(b"caf\xe9"),
    "half a surrogate pair": "a\ud800",
    "a loop": "loop",
    "under a loop": "loop/x",
    "under a file": "w.pt/x",
}
# Each place where a path is taken. It is given with each suffix, or with none.
READ = [
    ("{}", "out.pt", "--raw"),
    ("bert", "out.pt", "--config", "{}"),
    ("bert", "out.pt", "--mapping", "{}"),
    ("bert", "out.pt", "--key-file", "{}"),
    ("bert", "out.pt", "--merge", "{}", "pooler"),
    ("inspect", "{}"),
    ("diff", "w.pt", "{}"),
    ("verify", "bert", "{}"),
    ("verify", "bert", "bert", "--python", "pt={}"),
    ("automap", "{}", "w.pt"),
]
WRITTEN = [
    ("bert", "{}", "--to", "pd"),
    ("bert", "{}.pt", "--force"),
    ("bert", "{}.weights.h5"),
    ("bert", "--dump_path", "{}.tf", "--to", "tf"),
    ("automap", "bert", "bert", "--from=pt", "--to=pt", "-o", "{}.yaml"),
]


@pytest.fixture
def among_bad_paths(bert, small, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("loop", "loop.pt", "loop.weights.h5", "loop.tf", "loop.yaml"):
        Path(name).symlink_to(name)


@pytest.mark.parametrize("kind", BAD_PATHS)
def test_any_path_to_read_is_refused_plainly(kind, among_bad_paths, cli):
    for template in READ:
        status, _, error = cli(*(part.format(BAD_PATHS[kind]) for part in template))
        assert (status, "unexpected" in error) == (2, False), (template, error)


@pytest.mark.parametrize("kind", BAD_PATHS)
def test_any_path_to_write_is_written_or_refused_plainly(kind, among_bad_paths, cli):
    is_possible = kind in ("a tilde that is no user's", "undecodable")
    for template in WRITTEN:
        status, _, error = cli(*(part.format(BAD_PATHS[kind]) for part in template))
        assert (status, "unexpected" in error) == (0 if is_possible else 2, False), (
            template,
            error,
        )
    if is_possible:
        for suffix in ("", ".pt", ".weights.h5"):
            assert cli("diff", "bert", BAD_PATHS[kind] + suffix)[0] == 0


def test_a_checkpoint_in_a_pipe_is_refused_as_such(cli, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    status, _, error = cli("inspect", tmp_path / "pipe")
    assert (status, "a pipe" in error) == (2, True)


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["env", "list", "--json"]])
def test_standard_output_on_a_full_disk(arguments):
    done = in_shell(arguments, ">/dev/full")
    assert done.returncode == 2
    assert done.stderr.startswith("error: standard output: No space left on device.")
    assert done.stderr.count("\n") == 1


@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-", ">/dev/full 2>&1", "<&- >&- 2>&-"])
@pytest.mark.parametrize("arguments", [["--no-such-flag"], ["inspect", "./missing", "--json"]])
@pytest.mark.slow
def test_a_refusal_exits_2_though_it_cannot_be_printed(arguments, redirection):
    done = in_shell(arguments, redirection)
    assert (done.returncode, done.stderr, "error:" in done.stdout) == (2, "", False)


def test_closed_streams_do_not_stop_a_conversion(small, tmp_path):
    assert in_shell([small, tmp_path / "out.npz", "--raw"], "<&- >&- 2>&-").returncode == 0
    assert diff(small, tmp_path / "out.npz").ok
    done = in_shell(["--help"], ">&-")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_pipe_with_no_reader_leaves_the_status(small, tmp_path):
    other = samples.write(tmp_path, {"other": np.zeros(1)}, "npz")
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        for arguments, status in ((["--help"], 0), (["diff", small, other], 1)):
            done = subprocess.run([*COMMAND, *arguments], stdout=pipe, stderr=subprocess.PIPE)
            assert (done.returncode, done.stderr) == (status, b"")


def test_an_unexpected_error_exits_2_and_shows_its_traceback_on_request(small):
    bug = "from converters.api import comparison; comparison.same_bits = lambda a, b: 1 / 0"
    done = after(bug, "diff", small, small, "--json")
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (2, False)
    assert "unexpected ZeroDivisionError" in done.stderr
    assert "PYTHONDEVMODE=1" in done.stderr
    assert "Traceback" not in done.stderr
    done = after(bug, "diff", small, small, flags=["-X", "dev"])
    assert (done.returncode, "comparison.py" in done.stderr) == (2, True)


HANG_UP_MIDWAY = """
import os, signal
from converters.engine.fill import ThreadedFiller
signal.signal(signal.SIGHUP, signal.{disposition})
advance = ThreadedFiller.advance
def hang_up(*arguments):
    os.kill(os.getpid(), signal.SIGHUP)
    return advance(*arguments)
ThreadedFiller.advance = hang_up
"""


def test_a_hangup_cleans_up(bert, tmp_path):
    done = after(HANG_UP_MIDWAY.format(disposition="SIG_DFL"), bert, tmp_path / "out", "--to=pd")
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")
    assert list(tmp_path.iterdir()) == [bert]


def test_a_hangup_stays_ignored_under_nohup(bert, tmp_path):
    done = after(HANG_UP_MIDWAY.format(disposition="SIG_IGN"), bert, tmp_path / "out", "--to=pd")
    assert done.returncode == 0
    assert diff(bert, tmp_path / "out").ok


def test_the_callers_signal_handlers_are_put_back(cli):
    before = [signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGHUP)]
    cli("--help")
    assert [signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGHUP)] == before


@pytest.mark.parametrize(
    ("loops", "said"), [("AVX2", "compiled kernel, AVX2"), (None, "NumPy, no compiled kernel")]
)
def test_the_version_says_what_does_the_arithmetic(loops, said, cli, monkeypatch):
    monkeypatch.setattr("converters.tensors.kernel.LOOPS", loops)
    assert cli("--version") == (0, f"weightport {metadata.version('weightport')} ({said})\n", "")


def test_help_imports_nothing_heavy():
    done = after("import atexit, sys; atexit.register(lambda: print(*sys.modules))", "--help")
    imported = set(done.stdout.splitlines()[-1].split())
    assert "converters.cli" in imported
    heavy = {"numpy", "yaml", "huggingface_hub", "importlib.metadata", "logging", "dataclasses"}
    assert not imported & {*heavy, "html", "filelock"}


def test_the_help_names_every_target():
    assert set(TARGETS) <= set(re.findall(r"\w+", FRAMEWORK_HELP))


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float64"])
def test_diff_of_a_large_tensor_and_its_cast(dtype, cli, tmp_path):
    values = np.random.default_rng(0).random((6000, 768), np.float32)
    cast = values.astype(numpy_dtype(dtype))
    a = samples.write(tmp_path, {"w": values}, name="a.safetensors")
    b = samples.write(tmp_path, {"w": cast}, name="b.safetensors")
    assert cli("diff", a, b, "--atol", "0.01")[0] == 0
    cast[-1, -1] = float(values[-1, -1]) + 3
    c = samples.write(tmp_path, {"w": cast}, name="c.safetensors")
    (difference,) = diff(a, c, atol=0.01).differences
    assert difference["detail"].startswith("1 of 4,608,000 differ")


class Counting:
    """Adds up the lengths of the names that it is asked for."""

    characters = 0

    def __contains__(self, name):
        self.characters += len(name)
        return name == "fc.weight"


class CountingSet(Counting, frozenset):
    pass


@pytest.mark.parametrize("make", [Counting, lambda: CountingSet({"fc.weight"})])
def test_finding_a_lead_is_linear_in_a_names_length(make):
    def work(length):
        expected = make()
        names = ["a." * (length // 2) + "b", "module.net/fc.weight", "fc.weight"]
        assert wrappers.leads(names, expected) == {"module.net/": 1, "": 1}
        return expected.characters

    assert work(4000) < 2.1 * work(2000)


def test_inspect_of_long_dotted_names(tmp_path):
    arrays = {f"{number}.{'a.' * 1997}w": np.zeros(1, np.float32) for number in range(200)}
    inspection = inspect(samples.write(tmp_path, arrays))
    assert (inspection.family, len(inspection.tensors)) == (None, 200)


def test_pth_tar_is_a_torch_file(bert, cli, tmp_path):
    assert cli(bert, tmp_path / "x.pth.tar")[0] == 0
    assert (tmp_path / "x.pth.tar").is_file()
    assert inspect(tmp_path / "x.pth.tar").format == "pt"
    assert diff(bert, tmp_path / "x.pth.tar").ok


def test_the_key_may_come_from_a_pipe(bert, tmp_path):
    output = tmp_path / "out.ckpt"
    arguments = [bert, output, "--to=ms", "--encrypt=AES-GCM"]
    assert in_shell(arguments, f"--key-file <(echo {samples.KEY})").returncode == 0
    assert diff(bert, output, key=samples.KEY).ok
    with pytest.raises(ConversionError, match="needs a key"):
        open_checkpoint(output)


def test_an_endless_key_file_is_refused(small, cli):
    status, _, error = cli("inspect", small, "--key-file", "/dev/zero")
    assert (status, "past the limit" in error) == (2, True)


@pytest.mark.parametrize(
    "flag",
    [
        *("--tolerance=0", "--tolerance=1e-3", "--timeout=600", "--timeout=0", "--stock"),
        *("--python=pt=python", "--inputs=x.npz", "--report=x.html"),
    ],
)
def test_the_flags_of_verify_need_it(flag, bert, cli, tmp_path):
    status, _, error = cli(bert, tmp_path / "out.pt", flag)
    assert (status, f"{flag.partition('=')[0]} needs --verify" in error) == (2, True)
    assert not (tmp_path / "out.pt").exists()


@pytest.mark.parametrize(
    ("full", "short"),
    [
        *(("pytorch", "pt"), ("TensorFlow", "tf"), ("mindspore", "ms")),
        *(("paddle", "pd"), ("PaddlePaddle", "pd"), ("oneflow", "of")),
    ],
)
def test_the_frameworks_full_names(full, short, bert, cli, tmp_path):
    plan = (bert, tmp_path / "out", "--dry-run", "--json")
    by_full_name = cli(*plan, "--to", full, "--from", "pytorch")
    assert by_full_name[0] == 0
    assert by_full_name == cli(*plan, "--to", short, "--from", "pt")
    assert convert(bert, tmp_path / "out", full, dry_run=True).to == short
    listed = json.loads(cli("env", "list", full, "--json")[1])
    assert [entry["framework"] for entry in listed["environments"]] == [short]


def test_full_names_in_verify_and_automap(bert, cli):
    status, _, error = cli("verify", bert, bert, "--python", "pytorch=no-such-python")
    assert (status, "no-such-python: there is no such interpreter" in error) == (2, True)
    assert cli("automap", bert, bert, "--from", "pytorch", "--to", "torch")[0] == 0


def test_an_unknown_framework_is_refused_before_anything_is_written(bert, cli, tmp_path):
    for flags in (["--to", "jax"], ["--to", "pd", "--verify", "--python", "jax=python"]):
        status, _, error = cli(bert, tmp_path / "out", *flags)
        assert (status, "'jax'" in error) == (2, True)
    assert not (tmp_path / "out").exists()


def test_sizes():
    sizes = ["5GB", "1.5 kb", "512MiB", "2t", "7B", 7]
    assert list(map(parse_size, sizes)) == [5 * 10**9, 1500, 512 << 20, 2 * 10**12, 7, 7]
    for size in ("0", "0.1", "-1", "GB", "5iB", "1e9", ""):
        with pytest.raises(ConversionError, match="is not a size"):
            parse_size(size)
