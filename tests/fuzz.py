"""Seeded mutations of a small file for each parser, under caps on memory and time.

`make fuzz` runs 2,000 for each parser of ours, and then 750 of each file of fuzz_processes.py.
`python tests/fuzz.py COUNT NAME...` runs only some.
"""

import json
import pickle
import random
import resource
import shutil
import signal
import struct
import sys
import tempfile
import traceback
import zipfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import decoded_seeds
import fuzz_processes
import models
import numpy as np
import rank_files
import samples

from converters import ConversionError, convert, inspect
from converters.formats import leveldb, protobuf
from converters.formats.hdf5_order import GroupOrders
from converters.formats.pickles import encoder
from converters.formats.pickles.inert import Call, Global, NewObject, Persistent
from converters.formats.torch import LEGACY_MAGIC
from converters.pipeline.opening import open_path
from converters.tables.resources import MAPPINGS
from converters.tensors.storage import File

MEMORY_BYTES = 2 << 30
SECONDS = 20
PARSER_MUTATIONS = 2000
PROCESS_MUTATIONS = 750


@dataclass
class Subject:
    """Sound bytes, how to put a mutation of them in place, and how to have it parsed."""

    sound: bytes
    store: Callable[[bytes], object]
    parse: Callable[[], object]


def _inspecting(path):
    return lambda: repr(inspect(path, hash=True, stats=True, key=samples.KEY))


def _damaging(file, parse=None):
    return Subject(file.read_bytes(), file.write_bytes, parse or _inspecting(file))


def _written(format_name, part=None):
    def seed(folder):
        path = samples.write(folder, samples.small(), format_name)
        return _damaging(folder / part if part else path, _inspecting(path))

    return seed


def _file(name, content):
    def seed(folder):
        (folder / name).write_bytes(content())
        return _damaging(folder / name)

    return seed


def _converted(**options):
    def seed(folder):
        convert(
            samples.write(folder, samples.small()),
            folder / "w.ckpt",
            "ms",
            raw=True,
            key=samples.KEY,
            **options,
        )
        return _damaging(folder / "w.ckpt")

    return seed


def _torch_legacy():
    storage = Persistent(("storage", Global("torch.FloatStorage"), "0", "cpu", 6, None))
    tensor = Call("torch._utils._rebuild_tensor_v2", (storage, 0, (2, 3), (3, 1), False, {}))
    pickles = [
        b"\x80\x02" + LEGACY_MAGIC + b".",
        *(pickle.dumps(item, 2) for item in (1001, {"little_endian": True})),
    ]
    return b"".join(
        [
            *pickles,
            encoder.dumps({"model": {"w": tensor}}),
            pickle.dumps(["0"], 2),
            struct.pack("<q", 6),
            bytes(24),
        ]
    )


def _paddle(protocol):
    arrays = {
        "w@@.0": np.ones(3),
        "w@@.1": np.ones(3),
        "f": np.ones((2, 3), order="F"),
        "opt": {"m": ("m", np.ones(2))},
    }
    return pickle.dumps(
        arrays
        | {"UnpackBigParamInfor@@": {"w": {"OriginShape": (2, 3), "slices": ["w@@.0", "w@@.1"]}}},
        protocol,
    )


def _oneflow_file():
    state = {
        "data": Call(
            "numpy.core.multiarray._reconstruct",
            (),
            (1, (2,), Call("numpy.dtype", ("u1",), (3, "|")), False, "ab"),
        )
    }
    tensor = NewObject(
        "oneflow.Tensor", (), state | {"dtype": Call("oneflow._oneflow_internal.dtype", (), 7)}
    )
    return encoder.dumps({"protocol_version": 1, "__oneflow__": None, "data": {"w": tensor}})


def _inference(suffix, damaged):
    description = protobuf.number_field(1, 5) + protobuf.number_field(2, 2)
    kind = protobuf.number_field(1, 7) + protobuf.bytes_field(
        3, protobuf.bytes_field(1, description)
    )
    variable = (
        protobuf.bytes_field(1, b"w") + protobuf.bytes_field(2, kind) + protobuf.number_field(3, 1)
    )
    operation = {"#": "p", "A": [0, 1, 1, "w"], "O": {"TT": {"D": [{}, [2]]}}}
    programs = {
        ".json": json.dumps(
            {"program": {"regions": [{"blocks": [{"ops": [operation]}]}]}}
        ).encode(),
        ".pdmodel": protobuf.bytes_field(1, protobuf.bytes_field(3, variable)),
    }

    def seed(folder):
        (folder / f"w{suffix}").write_bytes(programs[suffix])
        (folder / "w.pdiparams").write_bytes(
            bytes(16) + struct.pack("<i", len(description)) + description + bytes(8)
        )
        return _damaging(folder / f"w{damaged}", _inspecting(folder / "w.pdiparams"))

    return seed


def _compressed_npz(folder):
    np.savez_compressed(folder / "w.npz", **samples.small())
    return _damaging(folder / "w.npz")


def _behind_checksums(format_name):
    """Damage what a checksum covers and put the checksum right, to reach the parser behind it."""

    def seed(folder):
        path = samples.write(folder, samples.small(), format_name)
        if format_name == "bundle":
            index = path.with_suffix(".ckpt.index")
            entries = leveldb.read(leveldb.File(index))
            whole = protobuf.bytes_field(7, protobuf.bytes_field(1, b"") * 2)
            entries[b"part"] = entries[b"fc/weight"] + whole
            entries[b"\x00part\x00\x01\x01\x02\x80\x7f\x80\x7f"] = entries[b"fc/weight"]
            return Subject(
                entries[b"part"],
                lambda data: index.write_bytes(leveldb.encode(entries | {b"part": data})),
                _inspecting(path),
            )
        return _damaging_first_member(path, _inspecting(path))

    return seed


def _damaging_first_member(path, parse):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    first = next(iter(members))

    def store(data):
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in (members | {first: data}).items():
                archive.writestr(name, content)

    return Subject(members[first], store, parse)


def _joining(folder):
    """Reads every tensor of a folder of ranks, and the optimizer's."""

    def parse():
        checkpoint = open_path(folder)
        state = checkpoint.optimizer().state if checkpoint.optimizer else {}
        for tensors in (checkpoint.tensors, *state.values()):
            for tensor in tensors.values():
                tensor.numpy()

    return parse


def _ranks(case, pattern):
    def seed(folder):
        shutil.copytree(rank_files.SAVED / case, folder, dirs_exist_ok=True)
        if case == "mindspore_ranks":
            shutil.copy(rank_files.STRATEGY, folder / "strategy.ckpt")
        (path,) = folder.glob(pattern)
        if path.suffix == ".pt":
            return _damaging_first_member(path, _joining(folder))
        if path.suffix == ".safetensors":
            data = path.read_bytes()
            end = 8 + int.from_bytes(data[:8], "little")

            def store(header):
                path.write_bytes(len(header).to_bytes(8, "little") + header + data[end:])

            return Subject(data[8:end], store, _joining(folder))
        return _damaging(path, _joining(folder))

    return seed


def _json_strategy(folder):
    for rank in range(4):
        (folder / f"rank_{rank}").mkdir()
        arrays = {"w": samples.noise("float32", (2, 3), rank)}
        samples.write(folder / f"rank_{rank}", arrays, "mindspore")
    layout = {"dev_matrix": [2, 2], "tensor_map": [[-1], [0]], "field": 0}
    layout |= {"opt_weight_shard_step": 2, "opt_weight_shard_size": -1}
    (folder / "strategy.json").write_text(json.dumps({"parallel_layout_item": {"0-w": layout}}))
    return _damaging(folder / "strategy.json", _joining(folder))


def _optimizer(name, to, damaged=None):
    def seed(folder):
        weight = np.ones((2, 3), np.float32)
        state = {"step": np.array(5, np.float32), "exp_avg": weight, "exp_avg_sq": weight}
        group = {"params": [0, 1], "lr": 0.1, "betas": (0.9, 0.99), "amsgrad": False}
        optimizer = {"state": {0: state}, "param_groups": [group]}
        weights = {"w": weight, "b": weight[0]}
        rank_files.torch_save(folder / "w.pt", {"model": weights, "optimizer": optimizer})

        def parse():
            output = folder / "out.pdparams"
            return convert(folder / name, output, raw=True, optimizer=True, dry_run=True)

        if to == "pt":
            return _damaging_first_member(folder / name, parse)
        convert(folder / "w.pt", folder / name, to, raw=True, optimizer=True)
        return _damaging(folder / (damaged or name), parse)

    return seed


def _group_order(folder):
    path = samples.write(folder, samples.small(), "keras3")
    return _damaging(path, lambda: GroupOrders(File(path)).of(("fc",)))


def _index(folder):
    samples.write(folder, samples.small())
    (folder / "model.safetensors.index.json").write_text(
        json.dumps({"weight_map": dict.fromkeys(samples.small(), "w.safetensors")})
    )
    return _damaging(folder / "model.safetensors.index.json", _inspecting(folder))


def _config(folder):
    source = models.save("llama-tied", folder / "model")
    return _damaging(
        source / "config.json", lambda: convert(source, folder / "out", "pd", dry_run=True)
    )


def _table(folder):
    source = models.save("t5", folder / "model")
    table = folder / "table.yaml"
    shipped = (MAPPINGS / "t5" / "keras-hub.yaml").read_bytes()
    table.write_bytes(shipped + b"family: t5\nextends: keras-hub\n")
    return _damaging(table, lambda: convert(source, folder / "out", mapping=table, dry_run=True))


# Each makes a Subject in a folder.
SEEDS = {
    "safetensors": _written("safetensors"),
    "shard index": _index,
    "torch zip": _written("torch"),
    "torch pickle": _behind_checksums("torch"),
    "torch legacy": _file("w.pt", _torch_legacy),
    "npz": _compressed_npz,
    "npy header": _behind_checksums("npz"),
    "mindspore": _written("mindspore"),
    "mindspore crc": _converted(crc=True),
    "mindspore gcm": _converted(encrypt="AES-GCM"),
    "mindspore cbc": _converted(encrypt="AES-CBC"),
    "paddle 2": _file("w.pdparams", lambda: _paddle(2)),
    "paddle 4": _file("w.pdparams", lambda: _paddle(4)),
    "pdiparams": _inference(".json", ".pdiparams"),
    "paddle json": _inference(".json", ".json"),
    "pdmodel": _inference(".pdmodel", ".pdmodel"),
    "oneflow pickle": _written("oneflow", "w/pickled_data"),
    "oneflow meta": _written("oneflow", "w/tensor_0/meta"),
    "oneflow file": _file("w.pth", _oneflow_file),
    "bundle table": _written("bundle", "w.ckpt.index"),
    "bundle entry": _behind_checksums("bundle"),
    "torch optimizer": _optimizer("w.pt", "pt"),
    "paddle optimizer": _optimizer("w.pdparams", "pd", "w.pdopt"),
    "mindspore optimizer": _optimizer("w.ckpt", "ms"),
    "hdf5 order": _group_order,
    "config": _config,
    "table": _table,
}
# Each of these opens several files, so `make test` tries fewer mutations of them.
RANK_SEEDS = {
    "dcp index": _ranks("dcp_optimizer", ".metadata"),
    "dcp pieces": _ranks("dcp", "__1_0.distcp"),
    "dcp safetensors": _ranks("dcp_safetensors", "shard-00002*"),
    "dtensor": _ranks("dtensor", "*rank_1.pt"),
    "zero 2 model": _ranks("zero2", "*/mp_rank*"),
    "zero 2 optimizer": _ranks("zero2", "*/zero_pp_rank_0*"),
    "zero 3 model": _ranks("zero3", "*/zero_pp_rank_0*"),
    "zero 3 optimizer": _ranks("zero3", "*/bf16_zero_pp_rank_0*"),
    "paddle index": _ranks("paddle_distcp", "0.metadata"),
    "meta params": _ranks("meta_llama3", "params.json"),
    "paddlenlp ranks": _ranks("paddlenlp_tp", "config.json"),
    "strategy": _ranks("mindspore_ranks", "strategy.ckpt"),
    "json strategy": _json_strategy,
}
DECODED_SEEDS = {
    name: lambda folder, seed=seed: Subject(*seed(folder))
    for name, seed in decoded_seeds.SEEDS.items()
}
ALL_SEEDS = SEEDS | RANK_SEEDS | DECODED_SEEDS
TELLING = [
    b"\0",
    b"\xff",
    b"\x7f",
    b"\x80",
    b"\xff" * 8,
    b"\xff\xff\xff\x7f",
    b"-1",
    b"9" * 12,
    b"[",
    b"{",
    b"null",
    b"../",
    b"\n",
    b"0",
]


def mutate(data, generator):
    data = bytearray(data)
    for _ in range(generator.choice([1, 1, 1, 2, 4])):
        at = generator.randrange(len(data) + 1)
        other = generator.randrange(len(data) + 1)
        length = generator.randint(1, 16)
        match generator.randrange(12):
            case 0:
                del data[at:]
            case 1:
                del data[at : at + length]
            case 2:
                data[at:at] = data[other : other + length]
            case 3:
                data[at:at] = generator.choice(TELLING)
            case 4 | 5 | 6:
                token = generator.choice(TELLING)
                data[at : at + len(token)] = token
            case 7 | 8:
                data[at : at + 1] = data[other : other + 1]
            case _:
                data[at : at + 1] = bytes(
                    byte ^ 1 << generator.randrange(8) for byte in data[at : at + 1]
                )
    return bytes(data)


def run(parser, count, folder, before_each=lambda: None):
    """Counts "read", "refused", and anything else under its traceback."""
    subject = ALL_SEEDS[parser](folder)
    subject.store(subject.sound)
    subject.parse()
    generator = random.Random(parser)
    outcomes = Counter()
    for _ in range(count):
        subject.store(mutate(subject.sound, generator))
        before_each()
        try:
            subject.parse()
            outcomes["read"] += 1
        except ConversionError:
            outcomes["refused"] += 1
        except Exception as error:
            place = traceback.format_tb(error.__traceback__)[-1].strip()
            outcomes[f"FAULT: {type(error).__name__} at {place}"] += 1
    return outcomes


def _allow(seconds):
    """Of processor time, so that a busy machine causes no fault. 0 stops the timer."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def _too_slow(*_):
    raise RuntimeError(f"no answer in {SECONDS} seconds")


def _outcomes(name, count, folder):
    if name in fuzz_processes.FILES:
        return fuzz_processes.run(name, int(count or PROCESS_MUTATIONS), folder)
    outcomes = run(name, int(count or PARSER_MUTATIONS), folder, lambda: _allow(SECONDS))
    _allow(0)
    return outcomes


def main(count=None, *names):
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGPROF, _too_slow)
    faults = 0
    for name in names or [*ALL_SEEDS, *fuzz_processes.FILES]:
        with tempfile.TemporaryDirectory() as folder:
            outcomes = _outcomes(name, count, Path(folder))
        print(name)
        for outcome, times in outcomes.most_common():
            print(f"{times:8} {outcome}", flush=True)
            if outcome.startswith("FAULT"):
                faults += times
    print(f"{faults} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
