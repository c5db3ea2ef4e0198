"""Runs that are killed, or that meet one another, leave one whole output and nothing else."""

import errno
import fcntl
import itertools
import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest
import samples
from models import bits
from running import at_rename, command, remains, run_command, snapshot

from converters import ConversionError, convert
from converters.engine.publish import write_text

KILL = "os.kill(os.getpid(), signal.SIGKILL)"
CTRL_C = "raise KeyboardInterrupt"


@pytest.fixture
def sources(tmp_path):
    """Two checkpoints with the same names and other values."""
    paths = []
    for seed in (1, 2):
        arrays = {name: samples.noise("float32", (2, 3), seed) for name in ("a/w", "b/w")}
        paths.append(samples.write(tmp_path, arrays, name=f"{seed}.safetensors"))
    return paths


@pytest.fixture
def place(tmp_path):
    (tmp_path / "place").mkdir()
    return tmp_path / "place"


@contextmanager
def paused(number, *arguments, before=""):
    """Holds a conversion just ahead of a rename. It goes on to its end afterwards."""
    pause = before + at_rename(number, "print(flush=True); sys.stdin.read()")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command(*arguments, before=pause), **pipes) as process:
        assert process.stdout.readline() == b"\n"
        yield
        process.communicate()
    assert process.returncode == 0


@pytest.mark.parametrize("strike", [KILL, pytest.param(CTRL_C, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("arguments", "renames"),
    [
        (["w.pt", "--to=pt"], 1),
        (["w.ckpt", "--to=tf"], 5),
        pytest.param(["folder", "--to=of"], 13, marks=pytest.mark.slow),
        pytest.param(["folder", "--to=hf", "--max-shard-size=24"], 12, marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_the_old_output_outlives_a_strike_at_each_rename(
    arguments, renames, strike, sources, place, cli
):
    old, new = sources
    flags = [place / arguments[0], *arguments[1:], "--raw"]
    assert cli(old, *flags)[0] == 0
    before = snapshot(place)
    for number in itertools.count(1):
        done = run_command(new, *flags, "--force", before=at_rename(number, strike))
        if done.returncode == 0:
            break
        assert done.returncode == (-signal.SIGKILL if strike == KILL else 130), done.stderr
        if strike == KILL:
            assert "already exists" in cli(new, *flags)[2]
        visible = {
            name: data for name, data in snapshot(place).items() if ".weightport" not in name
        }
        assert visible == before
    assert number == renames + 1
    assert bits(flags[0]) == bits(new)
    assert not remains(place)


def kill_between_renames(sources, place):
    """Leaves the old bundle aside, and only the data file of the new one in its place."""
    convert(sources[0], place / "w.ckpt", "tf", raw=True)
    before = snapshot(place)
    flags = ("--to=tf", "--raw", "--force")
    run_command(sources[1], place / "w.ckpt", *flags, before=at_rename(5, KILL))
    assert not (place / "w.ckpt.index").exists()
    return before


@pytest.mark.slow
def test_putting_back_can_itself_be_killed(sources, place):
    before = kill_between_renames(sources, place)
    arguments = (sources[1], place / "w.ckpt", "--to=tf", "--raw")
    statuses = [run_command(*arguments, before=at_rename(2, KILL)).returncode for _ in range(3)]
    assert statuses == [-signal.SIGKILL, -signal.SIGKILL, 2]
    assert snapshot(place) == before


def test_putting_back_spares_a_file_that_came_since(sources, place):
    before = kill_between_renames(sources, place)
    (place / "w.ckpt.data-00000-of-00001").write_text("mine")
    with pytest.raises(ConversionError, match="cannot be put back"):
        convert(sources[1], place / "w.ckpt", "tf", raw=True, force=True)
    assert {b"mine", *before.values()} <= set(snapshot(place).values())


def test_a_damaged_journal_moves_nothing(sources, place):
    kill_between_renames(sources, place)
    (journal,) = place.glob(".weightport*/journal.json")
    journal.write_text(json.dumps({"leaving": ["../x"], "arriving": {"w.ckpt.index": ""}}))
    with pytest.raises(ConversionError, match=r"damaged.*replaced"):
        convert(sources[1], place / "w.ckpt", "tf", raw=True, force=True)
    assert (journal.parent / "replaced/w.ckpt.index").exists()


def test_a_dry_run_leaves_even_a_killed_runs_remains(sources, place):
    kill_between_renames(sources, place)
    before = snapshot(place)
    convert(sources[1], place / "w.ckpt", "tf", raw=True, dry_run=True)
    assert snapshot(place) == before


@pytest.mark.slow
def test_hidden_folders_do_not_pile_up(sources, place):
    for name in ("one.pt", "one.pt", "two.pt", "folder"):
        run_command(sources[0], place / name, "--to=pt", "--raw", before=at_rename(1, KILL))
        assert len(remains(place)) == 1
    write_text(place / "table.yaml", "", force=False)
    assert os.listdir(place) == ["table.yaml"]


def test_any_run_in_the_same_folder_puts_the_old_output_back(sources, place):
    before = kill_between_renames(sources, place)
    write_text(place / "table.yaml", "", force=False)
    assert snapshot(place) == before | {"table.yaml": b""}


@pytest.mark.parametrize(
    ("name", "to", "number", "exists"),
    [
        ("w.pt", "pt", 1, True),
        ("w.ckpt", "tf", 4, True),
        ("f", "of", 8, True),
        ("f", "of", 1, False),
    ],
)
@pytest.mark.slow
def test_a_second_run_is_refused(name, to, number, exists, sources, place, tmp_path):
    if exists:
        convert(sources[1], place / name, to, raw=True)
    (tmp_path / "link").symlink_to(place)
    with paused(number, sources[0], place / name, "--to", to, "--raw", "--force"):
        with pytest.raises(ConversionError, match="another conversion"):
            convert(sources[1], tmp_path / "link" / name, to, raw=True, force=True)
        convert(sources[1], place / "unrelated.safetensors", raw=True)
    assert bits(place / name) == bits(sources[0])
    assert not remains(place)


def test_a_text_shares_the_lock(sources, place):
    with (
        paused(1, sources[0], place / "w.safetensors", "--raw"),
        pytest.raises(ConversionError, match="another conversion"),
    ):
        write_text(place / "w.safetensors", "", force=True)


def test_a_folder_and_a_checkpoint_within_it_do_not_mix(sources, place):
    convert(sources[1], place, "tf", raw=True)
    with (
        paused(5, sources[0], place, "--to=tf", "--raw", "--force"),
        pytest.raises(ConversionError, match="another conversion"),
    ):
        convert(sources[1], place / "model.ckpt", "tf", raw=True, force=True)
    assert bits(place) == bits(sources[0])


def test_a_folder_that_is_made_meanwhile_gets_the_output(tiny, place):
    with paused(1, tiny("bert"), place / "out", "--to=hf", "--max-shard-size=3kB"):
        (place / "out").mkdir()
    assert bits(place / "out") == bits(tiny("bert"))
    assert not remains(place)


# Each turn fails if it meets another's mark.
TAKE_TURNS = """
import pathlib, sys
from converters.engine.locking import locked
place = pathlib.Path(sys.argv[1])
for _ in range(300):
    with locked(place / "hidden", patience=-1):
        (place / "mark").mkdir()
        (place / "mark").rmdir()
"""


@pytest.mark.slow
def test_removing_the_lock_lets_no_two_in(place):
    processes = [subprocess.Popen([sys.executable, "-c", TAKE_TURNS, place]) for _ in range(4)]
    assert [process.wait() for process in processes] == [0] * 4
    assert not os.listdir(place)


@pytest.mark.filterwarnings("ignore:flock not supported")
@pytest.mark.parametrize("number", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
@pytest.mark.slow
def test_a_file_system_without_flock(number, sources, place, monkeypatch):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(fcntl, "flock", refuse)
    without_flock = f"""
        import fcntl
        def refuse(*_):
            raise OSError({number}, "no flock")
        fcntl.flock = refuse
    """
    arguments = (sources[0], place / "w.safetensors", "--raw", "--force")
    with (
        paused(1, *arguments, before=without_flock),
        pytest.raises(ConversionError, match="another conversion"),
    ):
        convert(sources[1], place / "w.safetensors", raw=True, force=True)
    run_command(*arguments, before=without_flock + at_rename(1, KILL))
    convert(sources[1], place / "w.safetensors", raw=True, force=True)
    assert os.listdir(place) == ["w.safetensors"]
