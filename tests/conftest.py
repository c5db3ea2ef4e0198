import os
import shutil
from contextlib import closing
from functools import cache, partial

import environments
import models
import overlays
import pytest
import room
import tiers
from hypothesis import settings
from remote import Frameworks, Remote
from samples import KEY

from converters.cli import main
from converters.pipeline import carrying
from converters.pipeline.preparing import source_under
from converters.verification.checkpoints import Options, verify_checkpoints
from converters.verification.processes import Workers

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "environment" in item.fixturenames:
            item.add_marker(pytest.mark.framework)
    tiers.mark(items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"nothing may be skipped under CI: {report.longrepr}"
    return report


def pytest_runtest_logfinish():
    room.make()


@pytest.fixture(scope="session")
def environment():
    def ready(name):
        found = environments.ENVIRONMENTS[name]
        if found.unsupported:
            pytest.skip(found.unsupported)
        found.install()
        return found

    return ready


@pytest.fixture(scope="session")
def framework(environment):
    with closing(Frameworks(environment)) as frameworks:
        yield frameworks


@pytest.fixture(scope="session")
def sentence_transformers(environment):
    """A process of PyTorch's that also has sentence-transformers."""
    pt = environment("pt")
    overlay = overlays.overlay(pt, *overlays.SENTENCE_TRANSFORMERS)
    with closing(Remote(pt, environments.variables(pt.python), [overlay])) as remote:
        yield remote


@pytest.fixture(scope="session")
def with_text(environment):
    """Calls in_frameworks/tokenizing.py with tensorflow-text, which pip installs with keras-hub."""
    tf = environment("tf")
    overlay = overlays.overlay(tf, "tensorflow-text==2.22.0")
    with closing(Remote(tf, environments.variables(tf.python), [overlay])) as remote:
        yield partial(remote.call, "tokenizing")


@pytest.fixture(scope="session")
def workers(environment):
    """The processes of `verify`, kept from test to test."""

    class Installing(Workers):
        def get(self, side, name, library):
            library = "timm" if library == "torchvision" else library
            environment(library if library in environments.ENVIRONMENTS else name)
            worker = super().get(side, name, library)
            key = side, name, worker.python
            room.note_use(worker._process, lambda: self._running.pop(key).close())
            return worker

    with closing(Installing({}, 600)) as kept:
        yield kept


@pytest.fixture
def check(workers):
    """`verify` on two checkpoints, in the processes that are kept."""

    def run(source, output, **options):
        return verify_checkpoints(
            source_under(source, None, KEY),
            source_under(output, None, KEY),
            Options(**options),
            workers,
        )

    return run


@pytest.fixture(scope="session")
def tiny(tmp_path_factory):
    """tiny("bert") is a Hugging Face folder with that case's model. Tests must not change it."""
    root = tmp_path_factory.mktemp("tiny")
    yield cache(lambda name: models.save(name, root / name))
    shutil.rmtree(root)


@pytest.fixture
def facts(monkeypatch):
    """What the latest conversion carried beside the weights, as the usage lines see it."""
    seen = {}
    side_files = carrying.side_files

    def watched(*arguments, **options):
        files = side_files(*arguments, **options)
        seen.update(files.facts)
        return files

    monkeypatch.setattr(carrying, "side_files", watched)
    return seen


@pytest.fixture
def bert(tiny, tmp_path):
    return shutil.copytree(tiny("bert"), tmp_path / "bert")


@pytest.fixture
def cli(capsys):
    """Runs the command line, and gives its status, standard output and standard error."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run
