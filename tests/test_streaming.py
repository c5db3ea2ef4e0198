"""Headers and weights that are read from the Hub by ranges, against a server on loopback."""

import itertools
import json
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import models
import numpy as np
import pytest
from hub_server import Answer, refusal
from running import command, remains, snapshot
from safetensors.numpy import save_file
from test_hub import MODEL, OFFLINE, assert_refused, install_older, server, user  # noqa: F401

from converters import ConversionError, convert, diff, inspect
from converters.pipeline.download_errors import diagnose
from converters.pipeline.hub_ranges import WAITS
from converters.pipeline.hub_storage import BLOCK_BYTES

# ruff: noqa: F811
TRAINING = Path(__file__).parent / "data" / "training"
SIZES = {"hidden_size": 384, "intermediate_size": 1000, "vocab_size": 12_000}
SHARDS = ("--max-shard-size", "4MB")
TOKEN = "hf_a_token_that_only_the_hub_may_see"
NO_WAITING = """
    from converters.pipeline import hub_ranges
    hub_ranges.WAITS = [0] * len(hub_ranges.WAITS)
"""


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    """A BERT of about 30 MB, in one file and in shards. Tests must not change them."""
    root = tmp_path_factory.mktemp("streamed")
    case = models.CASES["bert"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(models.CASES, "larger", models.Tiny(case.head, case.config | SIZES))
        whole = models.save("larger", root / "whole")
    convert(whole, root / "sharded", "hf", max_shard_size="5MB")
    (root / "sharded" / "usage.py").unlink()
    assert weight_bytes(whole) > 25e6
    yield {"whole": whole, "sharded": root / "sharded"}
    shutil.rmtree(root)


@pytest.fixture
def model(server, forms):
    server.publish(MODEL, forms["sharded"])
    return forms["sharded"]


def weight_bytes(folder):
    return sum(path.stat().st_size for path in folder.glob("*.safetensors"))


def cached_bytes(user):
    return sum(path.lstat().st_size for path in user.cache.parent.rglob("*") if path.is_file())


def stream(user, *flags, to="pd", **options):
    arguments = command(MODEL, user.output, "--to", to, "--stream", *flags, before=NO_WAITING)
    return user.python(*arguments[1:], **options)


def assert_as_from_disk(done, user, source, to="pd", **options):
    assert done.returncode == 0, done.stderr
    convert(source, user.folder / "expected", to, force=True, **options)
    assert snapshot(user.output) == snapshot(user.folder / "expected")


def assert_nothing_written(done, user, words):
    assert_refused(done, words)
    assert not user.output.exists()
    assert not remains(user.folder)


@pytest.mark.parametrize("form", ["whole", "sharded"])
def test_inspecting_and_a_dry_run_read_only_headers(form, user, server, forms):
    server.publish(MODEL, forms[form])
    files = len(list(forms[form].glob("*.safetensors")))
    found = json.loads(user.run("inspect", MODEL, "--json").stdout)
    assert found == inspect(forms[form]).to_dict() | {"path": MODEL}
    assert len(server.deliveries) == files
    assert sum(path.endswith(".safetensors") for path in server.requests) == files

    plan = json.loads(user.run(MODEL, user.output, "--to=pd", "--dry-run", "--json").stdout)
    local = convert(forms[form], user.output, "pd", dry_run=True).to_dict()
    assert plan | {"source": ""} == local | {"source": ""}
    assert server.delivered_bytes <= 2 * files * BLOCK_BYTES
    assert cached_bytes(user) < 100_000


def test_the_same_in_python(user, server, model):
    script = f"""if True:
        from converters import convert, inspect
        print(inspect({MODEL!r}).family, convert({MODEL!r}, "out", "pd", dry_run=True).layout)
        convert({MODEL!r}, {str(user.output)!r}, "pd", stream=True)
    """
    done = user.python("-c", script)
    assert done.stdout.split() == ["bert", "paddlenlp"]
    assert_as_from_disk(done, user, model)
    assert cached_bytes(user) < 100_000


def test_a_large_tokenizer_is_carried_and_not_kept(user, server, forms, tmp_path):
    folder = shutil.copytree(forms["sharded"], tmp_path / "model")
    (folder / "vocab.txt").write_text("".join(f"word{index}\n" for index in range(100_000)))
    server.publish(MODEL, folder)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    variables = {"TMPDIR": str(scratch)}
    assert user.run("inspect", MODEL, variables=variables).returncode == 0
    assert user.run(MODEL, "out", "--to=hf", "--dry-run", variables=variables).returncode == 0
    assert_as_from_disk(stream(user, to="hf", variables=variables), user, folder, "hf")
    assert (user.output / "vocab.txt").stat().st_size > 900_000
    assert cached_bytes(user) < 100_000
    assert not list(scratch.iterdir())


def test_hashes_and_statistics_keep_no_copy_either(user, server, model):
    found = json.loads(user.run("inspect", MODEL, "--hash", "--json").stdout)
    assert found["tensors"] == inspect(model, hash=True).tensors
    assert server.delivered_bytes < 1.05 * weight_bytes(model)
    found = json.loads(user.run("inspect", MODEL, "--stats", "--json").stdout)
    assert found["tensors"] == inspect(model, stats=True).tensors
    assert cached_bytes(user) < 100_000


def test_the_headers_of_many_shards_are_fetched_together(user, server, bert, tmp_path):
    convert(bert, tmp_path / "shards", "hf", max_shard_size=1)
    server.publish(MODEL, tmp_path / "shards")
    count = itertools.count()
    eight = threading.Barrier(8, timeout=30)

    def hold_the_first_eight(answer, name, start):
        if next(count) < 8:
            eight.wait()

    server.tamper = hold_the_first_eight
    assert user.run("inspect", MODEL).returncode == 0
    assert not eight.broken
    assert len(server.deliveries) == len(inspect(bert).tensors) > 30


@pytest.mark.parametrize("fault", ["a wrong config", "an output that exists", "no room"])
def test_a_conversion_refuses_before_it_downloads(fault, user, server, forms, tmp_path):
    folder = shutil.copytree(forms["whole"], tmp_path / "model")
    before = ""
    if fault == "a wrong config":
        models.edit_config(folder, num_hidden_layers=7)
        words = "not every tensor is accounted for"
    elif fault == "an output that exists":
        convert(folder, user.output, "pd")
        words = "--force"
    else:
        before = "import shutil; shutil.disk_usage = lambda _: shutil._ntuple_diskusage(9, 8, 1)"
        words = "Make room"
    server.publish(MODEL, folder)
    assert_refused(user.python(*command(MODEL, user.output, "--to=pd", before=before)[1:]), words)
    assert server.delivered_bytes <= BLOCK_BYTES


@pytest.mark.parametrize(
    ("form", "to", "dtype"),
    [
        ("whole", "ms", None),
        ("whole", "pd", None),
        ("whole", "tf", None),
        ("sharded", "pt", None),
        ("sharded", "of", None),
        ("sharded", "pd", "float16"),
    ],
)
def test_streaming_gives_the_same_bytes_and_fetches_each_once(form, to, dtype, user, server, forms):
    server.publish(MODEL, forms[form])
    done = stream(user, *([f"--dtype={dtype}"] if dtype else []), to=to)
    assert_as_from_disk(done, user, forms[form], to, dtype=dtype)
    assert server.delivered_bytes < 1.05 * weight_bytes(forms[form])
    assert cached_bytes(user) < 100_000


def test_a_large_transposed_matrix_is_fetched_once(user, server, tmp_path):
    folder = tmp_path / "model"
    folder.mkdir()
    matrix = np.arange(4100 * 4000, dtype=np.float32).reshape(4100, 4000)
    save_file({"w": matrix}, folder / "model.safetensors")
    table = tmp_path / "table.yaml"
    table.write_text(
        "version: 1\nfrom_framework: pt\nframework: pt\n"
        "rules:\n  - {from: w, to: w, ops: [{permute: [1, 0]}]}\n"
    )
    server.publish(MODEL, folder)
    done = user.run(MODEL, "w.npz", "--mapping", table, "--stream")
    assert done.returncode == 0, done.stderr
    assert np.array_equal(np.load(user.folder / "w.npz")["w"], matrix.T)
    assert server.delivered_bytes < 1.05 * matrix.nbytes
    assert len(server.deliveries) < 20


def test_small_tensors_come_many_at_a_time(user, server, tmp_path):
    folder = tmp_path / "model"
    folder.mkdir()
    tensors = {f"t.{index}": np.full(100, index, np.float32) for index in range(5000)}
    save_file(tensors, folder / "model.safetensors")
    server.publish(MODEL, folder)
    assert user.run(MODEL, "w.safetensors", "--raw", "--stream").returncode == 0
    assert diff(folder, user.folder / "w.safetensors").ok
    assert server.delivered_bytes < 1.2 * weight_bytes(folder)
    assert len(server.deliveries) < 30


def test_any_range_from_several_threads(user, server, forms):
    commit = server.publish(MODEL, forms["whole"])
    script = f"""if True:
        import random
        from concurrent.futures import ThreadPoolExecutor
        from pathlib import Path
        from converters.pipeline import hub_storage
        from converters.pipeline.hub_ranges import Address, RangeReader

        hub_storage.BLOCK_BYTES, hub_storage.KEPT_BLOCKS = 8, 3
        path = Path({str(forms["whole"] / "model.safetensors")!r})
        address = Address(model_id={MODEL!r}, commit={commit!r}, name=path.name)
        file, content = hub_storage.HubFile(path, RangeReader(address)), path.read_bytes()
        places = range(len(content) - 30, len(content) + 1)
        ranges = [(start, stop) for start in places for stop in places if start <= stop]
        random.Random(0).shuffle(ranges)
        with ThreadPoolExecutor(4) as pool:
            found = pool.map(lambda pair: file.read(pair[0], pair[1] - pair[0]), ranges)
            print(list(found) == [content[start:stop] for start, stop in ranges])
    """
    assert user.python("-c", script).stdout == "True\n"


def check_dropped_connections(user, server, model):
    """Every other answer stops early: before its body, or far into it."""
    count = itertools.count()

    def drop(answer, name, start):
        answer.dropped_after = [0, None, len(answer.body) * 3 // 4, None][next(count) % 4]

    server.tamper = drop
    server.deliveries.clear()
    assert_as_from_disk(stream(user, "--force"), user, model)
    assert server.delivered_bytes < 1.1 * weight_bytes(model)  # so it went on where it stopped


@pytest.mark.parametrize("redirects", [True, False])
def test_dropped_connections(redirects, user, server, model):
    server.redirects = redirects
    check_dropped_connections(user, server, model)


def test_there_is_no_bound_on_drops_while_bytes_arrive(user, server, model):
    def drop(answer, name, start):
        answer.dropped_after = 300_000

    server.tamper = drop
    assert_as_from_disk(stream(user), user, model)


def test_passing_errors_are_waited_out(user, server, model):
    faults = [refusal(503), refusal(429), refusal(500), Answer(200, {}, b"the whole file")]
    server.tamper = lambda answer, name, start: faults.pop() if start and faults else None
    of_the_hub = [refusal(429), refusal(502)]
    server.intercept = lambda path: (
        of_the_hub.pop() if path.endswith(".safetensors") and of_the_hub else None
    )
    assert_as_from_disk(stream(user), user, model)
    assert faults == of_the_hub == []


def test_the_tries_are_bounded(user, server, forms):
    server.publish(MODEL, forms["whole"])

    def drop(answer, name, start):
        answer.dropped_after = 0

    server.tamper = drop
    done = stream(user)
    assert_nothing_written(done, user, "Check the network")
    assert len(server.deliveries) == len(WAITS) + 1


def spoiled(answer, how):
    first, last, size = map(int, answer.headers["Content-Range"][6:].replace("/", "-").split("-"))
    headers, body = {
        "another place": ({"Content-Range": f"bytes {first - 4}-{last - 4}/{size}"}, answer.body),
        "another size": ({"Content-Range": f"bytes {first}-{last}/{size + 4}"}, answer.body),
        "no place": ({}, answer.body),
        "a short body": (answer.headers, answer.body[4:]),
        "a long body": (answer.headers, bytes(4) + answer.body),
        "compressed": (answer.headers | {"Content-Encoding": "gzip"}, answer.body),
    }[how]
    return Answer(206, headers, body)


WRONG_RANGES = [
    *("another place", "another size", "no place", "a short body", "a long body", "compressed")
]


def check_wrong_range(how, user, server):
    server.tamper = lambda answer, name, start: spoiled(answer, how) if start else None
    assert_nothing_written(stream(user), user, "the server sent a wrong range")


@pytest.mark.parametrize("how", WRONG_RANGES)
def test_a_wrong_range_is_never_taken(how, user, server, model):
    check_wrong_range(how, user, server)


def test_a_server_that_ignores_ranges(user, server, model):
    server.tamper = lambda answer, name, start: Answer(200, {}, (model / name).read_bytes())
    assert_nothing_written(stream(user), user, "does not serve parts of a file. Drop --stream")
    done = user.run(MODEL, user.output, "--to=pd")
    assert_as_from_disk(done, user, model)
    assert "Warning" not in done.stderr
    shutil.rmtree(user.cache)
    done = user.run("inspect", MODEL)
    assert (done.returncode, "are downloaded whole" in done.stderr) == (0, True)


def test_a_file_that_changes_under_its_commit(user, server, forms):
    files = server.commits[MODEL, server.publish(MODEL, forms["whole"])]

    def change(answer, name, start):
        files[name] = files[name][:-4] + bytes(4)
        server.signed.clear()

    server.tamper = change
    assert_nothing_written(stream(user), user, "the file changed on the server")


def check_token_and_expiry(user, server, model):
    count = itertools.count(1)
    server.tamper = lambda answer, name, start: None if next(count) % 10 else server.signed.clear()
    server.token = TOKEN
    assert_refused(stream(user, "--force"), "it is private")
    server.requests.clear()
    done = stream(user, "--force", variables={"HF_TOKEN": TOKEN})
    assert_as_from_disk(done, user, model)
    assert TOKEN not in done.stdout + done.stderr
    assert (server.authorizations, server.cdn.authorizations) == ({f"Bearer {TOKEN}"}, set())
    signings = sum(path.endswith(".safetensors") for path in server.requests)
    assert signings > len(list(model.glob("*.safetensors")))
    server.token = None


def test_a_private_model_whose_signed_urls_expire(user, server, model):
    check_token_and_expiry(user, server, model)


def test_a_private_model_that_the_hub_serves_itself(user, server, model):
    server.token, server.redirects = TOKEN, False
    assert_as_from_disk(stream(user, variables={"HF_TOKEN": TOKEN}), user, model)


def test_gated_weights_are_refused_at_once(user, server, forms):
    server.publish(MODEL, forms["whole"])
    server.intercept = lambda path: refusal(403, "GatedRepo") if "safetensors" in path else None
    assert_nothing_written(stream(user), user, "is gated")
    assert sum("safetensors" in path for path in server.requests) == 1


def interrupt(user, server, model, *flags):
    """The network fails for good when most of the model has been read."""
    most = 0.9 * weight_bytes(model)
    server.tamper = lambda *_: refusal(503) if server.delivered_bytes > most else None
    done = stream(user, *SHARDS, *flags)
    assert_refused(done, "server error")
    assert "shards are kept. To go on, add --resume." in done.stderr
    server.tamper = lambda *_: None
    server.deliveries.clear()


@pytest.mark.parametrize("meanwhile", ["nothing", "a shard is downloaded"])
def test_resuming(meanwhile, user, server, model):
    interrupt(user, server, model)
    if meanwhile == "a shard is downloaded":
        user.download(f"snapshot_download({MODEL!r}, allow_patterns='*00002-of*')")
        server.deliveries.clear()
    done = stream(user, *SHARDS, "--resume")
    assert_as_from_disk(done, user, model, max_shard_size=SHARDS[1])
    assert server.delivered_bytes < 0.5 * weight_bytes(model)


def test_an_interruption_says_how_to_go_on(user, server, model):
    on_the_second_shard = """
        from converters.engine import resuming
        complete = resuming.complete
        def interrupted(shard, *arguments):
            if "00002-of" in shard.name:
                signal.raise_signal(signal.SIGTERM)
            complete(shard, *arguments)
        resuming.complete = interrupted
    """
    flags = ["--to=pd", "--stream", *SHARDS]
    done = user.python(*command(MODEL, user.output, *flags, before=on_the_second_shard)[1:])
    assert done.returncode == 130
    assert re.fullmatch(r"1 of \d+ shards are kept. .* --resume.\nInterrupted.\n", done.stderr)


def test_resuming_a_merge(user, server, model):
    flags = ["--from-layout=hf", "--exclude=embeddings", "--merge", MODEL, "embeddings"]
    interrupt(user, server, model, *flags)
    done = stream(user, *SHARDS, *flags, "--resume")
    assert f"Left out: {MODEL}: " in done.stdout
    assert "(not matched by --merge)" in done.stdout
    assert_as_from_disk(done, user, model, max_shard_size=SHARDS[1])
    assert server.delivered_bytes < 0.5 * weight_bytes(model)


def test_resuming_after_the_branch_has_moved(user, server, model, forms, tmp_path):
    commit = server.branches[MODEL, "main"]
    interrupt(user, server, model)
    tuned = shutil.copytree(forms["whole"], tmp_path / "tuned")
    models.edit(tuned, lambda weights: weights.update({key: -weights[key] for key in weights}))
    convert(tuned, tmp_path / "shards", "hf", max_shard_size="5MB")
    server.publish(MODEL, tmp_path / "shards")
    assert_refused(stream(user, *SHARDS, "--resume"), f"Go on with --revision {commit},")
    done = stream(user, *SHARDS, "--resume", "--revision", commit)
    assert_as_from_disk(done, user, model, max_shard_size=SHARDS[1])
    assert server.delivered_bytes < 0.5 * weight_bytes(model)


def test_a_branch_that_moves_during_the_stream(user, server, model, bert):
    count, first_commit = itertools.count(), server.branches[MODEL, "main"]

    def move(answer, name, start):
        if next(count) == 0:
            server.publish(MODEL, bert)
            server.signed.clear()

    server.tamper = move
    assert_as_from_disk(stream(user), user, model)
    assert server.branches[MODEL, "main"] != first_commit


def test_a_cluster_streams_with_its_own_token(user, server, model):
    from distributed import LocalCluster

    server.token = TOKEN
    count = itertools.count()

    def drop(answer, name, start):
        answer.dropped_after = None if next(count) % 3 else len(answer.body) // 2

    server.tamper = drop
    variables = {"HF_TOKEN": TOKEN}
    record_tasks = """
        import cloudpickle, distributed
        submit = distributed.Client.submit
        def recording(client, *task, **options):
            with open("tasks", "ab") as file:
                cloudpickle.dump(task, file)
            return submit(client, *task, **options)
        distributed.Client.submit = recording
    """
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        start = [Path(sys.executable).with_name("dask"), "worker", cluster.scheduler_address]
        start += ["--host=127.0.0.1", "--no-nanny", "--no-dashboard", "--nthreads=2"]
        worker = subprocess.Popen(start, env=user.variables | variables, cwd="/")
        try:
            flags = ("--to=pd", "--stream", *SHARDS, "--scheduler", cluster.scheduler_address)
            arguments = command(MODEL, user.output, *flags, before=record_tasks)
            done = user.python(*arguments[1:], variables=variables)
        finally:
            worker.kill()
            worker.wait()
    assert_as_from_disk(done, user, model, max_shard_size=SHARDS[1])
    tasks = (user.folder / "tasks").read_bytes()
    assert (TOKEN.encode() in tasks, b"Signature" in tasks) == (False, False)
    assert len(tasks) < 100_000
    assert cached_bytes(user) < 100_000


def test_a_refusal_carries_neither_the_token_nor_a_signed_url(user, server, model):
    """Dask sends a worker's error to the client, with those that led to it."""
    server.token = TOKEN
    script = f"""if True:
        from converters import ConversionError, inspect
        try:
            inspect({MODEL!r})
        except ConversionError as error:
            print(error.__context__, error.__cause__, error)
    """
    server.intercept = lambda path: refusal(403) if path.endswith(".safetensors") else None
    said = user.python("-c", script, variables={"HF_TOKEN": TOKEN}).stdout
    assert said.startswith(f"None None {MODEL}, model-")
    assert "forbidden" in said
    error = OSError("Max retries exceeded with url: /blob?Expires=1&Signature=abc (Caused by...)")
    assert "Signature" not in diagnose(error, None).cause


@pytest.mark.parametrize("case", ["fp8_block", "bnb_nf4_double", "gptq_int4"])
def test_dequantising(case, user, server):
    server.publish(MODEL, TRAINING / case)
    done = stream(user, "--dequantize", to="hf")
    assert_as_from_disk(done, user, TRAINING / case, "hf", dequantize=True)
    assert not list(user.cache.rglob("*.safetensors"))


@pytest.mark.parametrize("on_the_hub", ["base", "adapter", "both"])
def test_an_adapter(on_the_hub, user, server):
    base, adapter = TRAINING / "peft_base", TRAINING / "peft_adapter"
    server.publish(MODEL, base)
    server.publish("someone/adapter", adapter)
    source = base if on_the_hub == "adapter" else MODEL
    lora = ("--lora", adapter if on_the_hub == "base" else "someone/adapter")
    assert user.run("inspect", source, *lora).returncode == 0
    done = user.run(source, user.output, "--to=pd", "--stream", *lora)
    assert_as_from_disk(done, user, base, lora=adapter)
    assert not list(user.cache.rglob("*.safetensors"))


def test_what_the_cache_has_is_read_from_there(user, server, model):
    user.download(f"snapshot_download({MODEL!r}, allow_patterns='*00001-of*')")
    server.deliveries.clear()
    assert_as_from_disk(stream(user), user, model)
    assert not any("00001-of" in delivery.name for delivery in server.deliveries)

    user.download(f"snapshot_download({MODEL!r})")
    server.publish(MODEL, model)  # another commit with the same weights
    server.deliveries.clear()
    for variables in ({}, OFFLINE):
        assert_as_from_disk(stream(user, "--force", variables=variables), user, model)
        assert user.run("inspect", MODEL, variables=variables).returncode == 0
    assert server.deliveries == []


def test_a_look_at_a_later_commit_leaves_the_earlier_usable_offline(user, server, model, bert):
    assert user.run(MODEL, "earlier", "--to=hf").returncode == 0
    server.publish(MODEL, bert)
    assert user.run("inspect", MODEL).returncode == stream(user).returncode == 0
    assert user.run("diff", MODEL, model, variables=OFFLINE).returncode == 0


def test_a_model_with_no_safetensors(user, server, bert, tmp_path):
    convert(bert, bert / "pytorch_model.bin", "pt")
    (bert / "model.safetensors").unlink()
    server.publish(MODEL, bert)
    assert_nothing_written(stream(user), user, "pytorch_model.bin is not one. Drop --stream")
    assert not list(user.cache.rglob("*.bin"))
    done = user.run("inspect", MODEL)
    assert (done.returncode, "are downloaded whole" in done.stderr) == (0, True)


def test_what_cannot_go_with_streaming(cli, bert, tmp_path):
    with pytest.raises(ConversionError, match="--stream is for a model on the Hub"):
        convert(bert, tmp_path / "out", "pd", stream=True)
    status, _, error = cli(bert, tmp_path / "out", "--to=pd", "--stream", "--verify")
    assert (status, "needs its files. Drop --stream" in error) == (2, True)


@pytest.mark.parametrize("flags", [{}, {"stream": True}, {"revision": "main"}])
@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("tiny-bert", "give its whole id"),
        ("local/tiny-bert", "because local exists here"),
        ("https://hub.example/someone/tiny-bert", "give only its id"),
        ("hf://someone/tiny-bert", "give only its id"),
        ("someone/tiny-bert@main", "give only its id"),
        ("someone/tiny-bert/", "give only its id"),
        (Path("someone/tiny-bert"), "give its id as a str"),
    ],
)
def test_what_is_nearly_a_hub_id(source, words, flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("local").mkdir()
    with pytest.raises(ConversionError, match=words) as refused:
        convert(source, "out", "pd", **flags)
    assert str(refused.value).startswith(f"{source}: ")


@pytest.mark.network
@pytest.mark.parametrize("version", ["0.24.0", "0.36.2"])
def test_older_versions_of_huggingface_hub(version, user, server, model):
    install_older(version, user)
    check_wrong_range("another place", user, server)
    check_dropped_connections(user, server, model)
    check_token_and_expiry(user, server, model)
    assert cached_bytes(user) < 100_000
