"""The extras, and installing and removing environments, tried on one with a single small pin."""

import hashlib
import platform
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from filelock import FileLock

from converters import environments


@pytest.fixture
def small(tmp_path, monkeypatch):
    monkeypatch.setenv("WEIGHTPORT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "small.txt").write_text("six\n")
    here = f"{sys.platform} {platform.machine()}"
    return environments.Environment("small", "3.11", (here,), pins_folder=tmp_path)


def imports_filelock(environment):
    command = [environment.python, "-c", "import filelock"]
    return subprocess.run(command, capture_output=True).returncode == 0


def stamp_as_the_first_release_did(environment):
    described = (
        f"(Environment(name='small', python_version='3.11', platforms={environment.platforms}, "
        "locked=False, build_needs=()), ('ml_dtypes', 'h5py', 'PyYAML', 'crc32c'))six\n"
    )
    (environment.folder / "pins.sha256").write_text(hashlib.sha256(described.encode()).hexdigest())


@pytest.mark.network
def test_an_environment_of_the_first_release_is_added_to_and_not_rebuilt(small):
    environments.create(small.folder, "3.11")
    stamp_as_the_first_release_did(small)
    (small.folder / "gigabytes").touch()
    assert small.is_ready
    assert not imports_filelock(small)
    small.install()
    assert imports_filelock(small)
    assert (small.folder / "gigabytes").exists()


@pytest.mark.network
def test_two_installs_at_once_give_one_environment(small):
    script = (
        "import sys, pathlib; from converters.environments import Environment;"
        f"Environment('small', '3.11', {small.platforms}, pins_folder=pathlib.Path(sys.argv[1]))"
        ".install()"
    )
    command = [sys.executable, "-c", script, small.pins_folder]
    processes = [subprocess.Popen(command) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert small.is_ready
    assert imports_filelock(small)


def test_removing_waits_for_an_install(small):
    small.folder.mkdir(parents=True)
    removing = threading.Thread(target=small.remove)
    with FileLock(small.folder.with_name("small.lock")):
        removing.start()
        removing.join(0.2)
        assert small.folder.exists()
    removing.join()
    assert not small.folder.exists()


def test_the_cache_can_be_named_from_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("WEIGHTPORT_CACHE", "~/models")
    assert environments.cache_folder() == tmp_path / "models"


def package_names(requirements):
    return set(re.findall(r"^[\w-]+(?===)", requirements, flags=re.MULTILINE))


@pytest.mark.network
@pytest.mark.parametrize("name", ["ms", "of"])
def test_an_extra_brings_what_its_environment_pins(name, environment, tmp_path):
    pinned = environment(name)
    project = Path(__file__).parent.parent / "pyproject.toml"
    resolved = tmp_path / "resolved.txt"
    command = ["pip", "compile", project, "--extra", name, "--python", pinned.python]
    environments.uv([*command, "--build-constraint", pinned.pins, "--output-file", resolved])
    only_for_building = package_names("\n".join(pinned.build_needs))
    needed = package_names(pinned.pins.read_text()) - only_for_building
    assert {"mindone", "flowvision"} & needed
    assert needed <= package_names(resolved.read_text())


def test_a_library_with_no_build_does_not_hold_up_its_framework(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    assert [part.name for part in environments.all_of("ms")] == ["ms"]
