"""The Hub as users have it, against a server on loopback.

huggingface_hub reads its settings when it is imported, so each use is a process of its own.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import models
import pytest
from hub_server import HubServer, move_to_shared_store, refusal

from converters import ConversionError, convert, diff, inspect, open_checkpoint
from converters.pipeline.download_errors import diagnose
from converters.pipeline.opening import is_hub_id

MODEL = "someone/tiny-bert"
VOCABULARY = "[PAD]\n[UNK]\nhello\n"
OFFLINE = {"HF_HUB_OFFLINE": "1"}


class User:
    """Someone with an empty cache, and with huggingface_hub's default settings."""

    def __init__(self, folder, server):
        self.folder = folder
        self.cache = folder / "home" / "hub"
        self.output = folder / "out"
        dropped = ("HF_", "HUGGINGFACE_", "TRANSFORMERS_")
        self.variables = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(dropped) and not name.lower().endswith("_proxy")
        }
        self.variables |= {"HF_ENDPOINT": server.url, "HF_HOME": str(self.cache.parent)}

    def python(self, *arguments, variables=None, **options):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder,
            env=self.variables | (variables or {}),
            capture_output=True,
            text=True,
            timeout=300,
            **options,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def run(self, *arguments, **options):
        return self.python("-m", "converters", *arguments, **options)

    def convert(self, *flags, **options):
        return self.run(MODEL, self.output, "--to", "hf", "--force", *flags, **options)

    def download(self, call):
        """Fill the cache as another program would, with a function of huggingface_hub."""
        script = f"from huggingface_hub import hf_hub_download, snapshot_download; {call}"
        assert self.python("-c", script).returncode == 0

    def snapshot(self, commit):
        return self.cache / "models--someone--tiny-bert" / "snapshots" / commit


@pytest.fixture
def server():
    running = HubServer()
    yield running
    running.stop()


@pytest.fixture
def user(server, tmp_path):
    (tmp_path / "user").mkdir()
    return User(tmp_path / "user", server)


@pytest.fixture
def commit(server, bert):
    """The model is on the Hub, with a tokenizer."""
    (bert / "vocab.txt").write_text(VOCABULARY)
    (bert / "README.md").write_text("A model card")
    return server.publish(MODEL, bert)


@pytest.fixture
def tuned(bert, tmp_path):
    """Another state of the model, with another vocabulary."""
    folder = shutil.copytree(bert, tmp_path / "tuned")
    name = "pooler.dense.bias"
    models.edit(folder, lambda weights: weights.update({name: weights[name] + 1}))
    (folder / "vocab.txt").write_text(VOCABULARY + "tuned\n")
    assert not diff(bert, folder).ok
    return folder


def assert_holds(output, model):
    assert diff(output, model).ok
    assert (output / "vocab.txt").read_text() == (model / "vocab.txt").read_text()


def assert_refused(done, words):
    assert (done.returncode, words in done.stderr) == (2, True), done.stderr


def test_the_default_cache_with_its_shared_store(user, server, commit, bert):
    user.download(f"snapshot_download({MODEL!r})")
    for name in ("model.safetensors", "config.json", "vocab.txt"):
        move_to_shared_store(user.snapshot(commit) / name, user.cache)
    assert user.convert().returncode == 0
    assert_holds(user.output, bert)
    convert(user.snapshot(commit), user.folder / "by-path", "hf")
    assert_holds(user.folder / "by-path", bert)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["HF_HUB_DISABLE_SYMLINKS", "HF_HUB_CACHE"])
def test_other_caches(name, user, commit, bert):
    (user.folder / "disk").mkdir()
    (user.folder / "linked").symlink_to("disk")
    value = str(user.folder / "linked") if name == "HF_HUB_CACHE" else "1"
    for variables in ({name: value}, {name: value} | OFFLINE):
        done = user.convert(variables=variables)
        assert (done.returncode, "Warning" in done.stderr) == (0, False), done.stderr
        assert_holds(user.output, bert)


@pytest.mark.parametrize(
    "target",
    ["token", "hub/notes.txt", "hub/blobs/notes.txt", "hub/models--another--model/blobs/abc"],
)
def test_a_snapshot_cannot_lead_to_other_files_near_the_cache(target, bert, tmp_path):
    cache = tmp_path / "home" / "hub"
    snapshot = shutil.copytree(bert, cache / "models--a--b" / "snapshots" / "abc")
    blob = cache / "models--a--b" / "blobs" / "abc"
    blob.parent.mkdir()
    (snapshot / "model.safetensors").rename(blob)
    (snapshot / "model.safetensors").symlink_to(blob)
    move_to_shared_store(snapshot / "model.safetensors", cache)
    assert diff(snapshot, bert).ok

    private = cache.parent / target
    private.parent.mkdir(parents=True, exist_ok=True)
    private.write_text("private")
    (snapshot / "vocab.txt").unlink(missing_ok=True)
    (snapshot / "vocab.txt").symlink_to(private)
    with pytest.raises(ConversionError, match=r"'vocab\.txt' leads outside"):
        convert(snapshot, tmp_path / "out", "hf")


def test_a_folder_named_blobs_is_not_yet_the_shared_store(bert, tmp_path):
    snapshot = shutil.copytree(bert, tmp_path / "models--a--b" / "snapshots" / "abc")
    lookalike = tmp_path / "blobs" / "ab" / ("ab" * 32)
    lookalike.parent.mkdir(parents=True)
    (snapshot / "model.safetensors").rename(lookalike)
    (snapshot / "model.safetensors").symlink_to(lookalike)
    with pytest.raises(ConversionError, match="leads outside"):
        inspect(snapshot)


def test_only_what_is_read_is_fetched_and_it_then_converts_offline(user, server, commit, bert):
    assert user.convert().returncode == 0
    assert not (user.snapshot(commit) / "README.md").exists()
    server.requests.clear()
    done = user.convert(variables=OFFLINE)
    assert (done.returncode, done.stderr, server.requests) == (0, "", [])
    assert_holds(user.output, bert)


@pytest.mark.slow
@pytest.mark.parametrize("network", ["offline mode", "refused"])
@pytest.mark.parametrize("fetched", ["as a snapshot", "file by file"])
def test_offline_without_the_tokenizer(network, fetched, user, server, commit, bert):
    names = ["model.safetensors", "config.json"]
    if fetched == "as a snapshot":
        user.download(f"snapshot_download({MODEL!r}, allow_patterns={names})")
        warning = "will lack the model's vocab.txt"
    else:
        user.download(f"[hf_hub_download({MODEL!r}, name) for name in {names}]")
        warning = "Beside the weights it holds config.json. If the model has other tokenizer"
    server.stop()
    done = user.convert(variables=OFFLINE if network == "offline mode" else {})
    said = done.stdout + done.stderr
    assert (done.returncode, warning in said, network in said) == (0, True, True), said
    assert ("may be out of date" in said) == (network == "refused")
    assert diff(user.output, bert).ok


@pytest.mark.slow
@pytest.mark.parametrize("lost", ["config.json", "model-00002-of-*"])
def test_offline_without_a_file_that_the_model_needs(lost, user, server, bert, tmp_path):
    size = (bert / "model.safetensors").stat().st_size
    convert(bert, tmp_path / "shards", "hf", max_shard_size=size // 2)
    commit = server.publish(MODEL, tmp_path / "shards")
    assert user.convert().returncode == 0
    assert diff(user.output, bert).ok
    (file,) = user.snapshot(commit).glob(lost)
    file.unlink()
    assert_refused(user.convert(variables=OFFLINE), f"The cache lacks {file.name}")


@pytest.mark.slow
def test_a_tokenizer_that_the_hub_withholds_is_named(user, server, commit, bert):
    server.intercept = lambda path: refusal(403) if path.endswith("vocab.txt") else None
    done = user.convert()
    assert done.returncode == 0
    assert "will lack the model's vocab.txt, as access is forbidden" in done.stdout + done.stderr
    assert diff(user.output, bert).ok


@pytest.mark.slow
def test_a_revision_is_a_branch_or_a_commit(user, server, commit, bert, tuned):
    server.publish(MODEL, tuned, "refs/pr/1")
    for variables in ({}, OFFLINE):
        for revision, model in (("refs/pr/1", tuned), (commit, bert)):
            assert user.convert("--revision", revision, variables=variables).returncode == 0
            assert_holds(user.output, model)


@pytest.mark.slow
def test_every_command_takes_a_revision(user, server, bert, tuned):
    server.publish(MODEL, tuned, "v2")  # the model has no `main`
    flags = ("--revision", "v2")
    inspection = json.loads(user.run("inspect", MODEL, "--hash", "--json", *flags).stdout)
    assert inspection["tensors"] == inspect(tuned, hash=True).tensors
    assert user.run("diff", tuned, MODEL, *flags).returncode == 0
    assert user.run("diff", MODEL, bert, *flags).returncode == 1
    assert user.run("automap", MODEL, bert, "--from=pt", "--to=pt", *flags).returncode == 0
    # Getting as far as the interpreter shows that the model was opened.
    assert_refused(user.run("verify", MODEL, tuned, "--python=pt=none", *flags), "interpreter")
    script = f"import converters; print(len(converters.open_checkpoint({MODEL!r}, revision='v2')))"
    assert int(user.python("-c", script).stdout) == len(open_checkpoint(tuned))


@pytest.mark.slow
def test_all_files_are_of_one_commit_though_the_branch_moves(user, server, commit, bert, tuned):
    def push_after_the_first_request(path):
        if len(server.requests) == 2:
            server.publish(MODEL, tuned)

    server.intercept = push_after_the_first_request
    assert_refused(user.convert("--verify", "--python=pt=none"), "interpreter")
    assert_holds(user.output, bert)
    assert server.branches[MODEL, "main"] != commit
    assert server.requests[-1] == f"/api/models/{MODEL}/revision/{commit}"  # that of --verify


@pytest.mark.parametrize("command", [[], ["diff"], ["verify"], ["automap"]])
def test_a_revision_needs_a_hub_id(command, cli, bert, tmp_path):
    second = bert if command else tmp_path / "out.pt"
    status, _, error = cli(*command, bert, second, "--revision", "v2")
    assert (status, "no source is a Hub id" in error) == (2, True)
    assert not (tmp_path / "out.pt").exists()


@pytest.mark.parametrize("function", [inspect, open_checkpoint])
def test_a_revision_needs_a_hub_id_in_python(function, bert):
    with pytest.raises(ConversionError, match="no source is a Hub id"):
        function(str(bert), revision="v2")


@pytest.mark.slow
@pytest.mark.parametrize("revision", ["", "../x", "/x"])
def test_what_cannot_be_a_revision(revision, user, server, commit):
    assert_refused(user.convert("--revision", revision), "no name of a branch")
    assert server.requests == []


@pytest.mark.parametrize("name", ["gpt2", "bert-base-uncased"])
def test_an_id_without_its_owner_is_not_looked_up(name, user, server):
    assert_refused(user.run(name, "out", "--to", "pd"), "OWNER/NAME")
    assert server.requests == []


def test_what_is_taken_for_a_hub_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("runs").mkdir()
    Path("unmounted").symlink_to("nowhere")
    for name in ("timm/resnet18.a1_in1k", "Qwen/Qwen2.5-0.5B", "google-t5/t5-small"):
        assert is_hub_id(name)
    for name in (
        *("runs/best", "unmounted/best", "./a/b", "a/b/c", "a/b/", "/a", "~/a", "a--b/c", "a/b c"),
        *("a/b.pt", "a/B.PT", "a/model.ckpt-1000", "a/model.safetensors.index.json", Path("a/b")),
    ):
        assert not is_hub_id(name), name


def test_a_local_folder_that_hides_a_hub_id_is_named(user, server):
    (user.folder / "someone").mkdir()
    assert_refused(user.convert(), "because someone exists here")
    assert server.requests == []


FAILURES = {
    "does not accept your token": refusal(401, None, "Invalid credentials in Authorization header"),
    "no such model, or it is private": refusal(401),
    "is gated": refusal(403, "GatedRepo"),
    "access is forbidden": refusal(403),
    "no such model": refusal(404, "RepoNotFound"),
    "has no revision 'main'": refusal(404, "RevisionNotFound"),
    "rate limit": refusal(429),
    "server error (HTTP 503)": refusal(503),
}


def check_failure(cause, user, server):
    server.intercept = lambda path: FAILURES[cause]
    done = user.convert()
    assert_refused(done, cause)
    about_access = FAILURES[cause].status in (401, 403) or cause == "no such model"
    assert about_access or "HF_TOKEN" not in done.stderr
    assert not user.output.exists()


def check_network_failures(user, server):
    assert_refused(user.convert(variables=OFFLINE), "offline mode is on")
    server.intercept = lambda path: server.stopped.wait() and None
    assert_refused(user.convert(variables={"HF_HUB_ETAG_TIMEOUT": "1"}), "timed out")
    server.stop()
    assert_refused(user.convert(), "connection to the Hub was refused")


@pytest.mark.slow
@pytest.mark.parametrize("cause", FAILURES)
def test_each_answer_has_its_own_cause(cause, user, server):
    check_failure(cause, user, server)


@pytest.mark.slow
def test_each_failure_of_the_network_has_its_own_cause(user, server):
    check_network_failures(user, server)


@pytest.mark.slow
def test_a_gated_model_shows_its_listing_but_no_file(user, server, commit):
    server.intercept = lambda path: refusal(401, "GatedRepo") if "/resolve/" in path else None
    assert_refused(user.convert(), "is gated")


@pytest.mark.slow
def test_no_room_in_the_cache(user, commit):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    assert_refused(user.convert(preexec_fn=limit_file_size), "cache lacks free space")


def test_a_full_disk_is_known_from_hf_xets_words_too():
    for error in (
        OSError(28, "No space left on device"),
        RuntimeError("Data processing error: IO Error: No space left on device (os error 28)"),
    ):
        assert "cache lacks free space" in diagnose(error, None).cause


def install_older(version, user):
    uv = Path(sys.executable).with_name("uv")
    install = [uv, "pip", "install", "--quiet", "--python", sys.executable]
    subprocess.run(
        [*install, "--target", user.folder / "older", f"huggingface_hub=={version}"], check=True
    )
    user.variables["PYTHONPATH"] = str(user.folder / "older")
    in_use = user.python("-c", "import huggingface_hub; print(huggingface_hub.__version__)")
    assert in_use.stdout.strip() == version


@pytest.mark.network
@pytest.mark.parametrize("version", ["0.24.0", "0.36.2"])
def test_older_versions_of_huggingface_hub(version, user, server, commit, bert, tuned):
    install_older(version, user)
    for cause in FAILURES:
        check_failure(cause, user, server)
    server.intercept = lambda path: None
    server.publish(MODEL, tuned, "v2")
    for variables in ({}, OFFLINE):
        done = user.convert("--revision", "v2", variables=variables)
        assert done.returncode == 0, done.stderr
        assert_holds(user.output, tuned)
    check_network_failures(user, server)  # `main` is not in the cache
