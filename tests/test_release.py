"""What users stored with release 0.1.0 still gives what it gave then.

That release wrote the files in data/release-0.1.0/, and its results are in results.yaml there.
"""

import hashlib
import json
import shutil
from pathlib import Path

import models
import pytest
import yaml
from manifests import digest
from models import bits

from converters import ConversionError, convert, verify

STORED = Path(__file__).parent / "data" / "release-0.1.0"
RESULTS = yaml.safe_load((STORED / "results.yaml").read_text())


@pytest.mark.parametrize("name", RESULTS["tables"])
def test_a_table_gives_the_same_tensors_both_ways(name, tmp_path):
    expected = RESULTS["tables"][name]
    table = STORED / "tables" / f"{name}.yaml"
    source = STORED / "sources" / expected["source"]
    output = tmp_path / expected["output"]
    convert(source, output, mapping=table)
    assert digest(bits(output)) == expected["there"]
    config = source if source.is_dir() else None
    convert(output, tmp_path / "back.pt", mapping=table, reverse=True, config=config)
    assert digest(bits(tmp_path / "back.pt")) == expected["back"]


@pytest.mark.parametrize("name", RESULTS["folders"])
def test_a_converted_folder_comes_back_with_its_original_config(name, tmp_path):
    expected = RESULTS["folders"][name]
    report = convert(STORED / "folders" / name, tmp_path / "back", "hf")
    assert (report.head, report.from_layout) == (expected["head"], expected["layout"])
    assert digest(bits(tmp_path / "back")) == expected["back"]
    assert models.config_of(tmp_path / "back") == expected["config"]


def test_recordings_give_the_same_measures():
    expected = RESULTS["recordings"]
    result = verify(STORED / "recordings" / "run-pt.npz", STORED / "recordings" / "run-pd.npz")
    assert (result.ok, result.tolerance) == (expected["ok"], expected["tolerance"])
    errors = {block.name: block.error for block in result.blocks}
    assert errors == pytest.approx(expected["errors"], rel=1e-3)


def interrupt(name, weights, output):
    """Lay out what the release left when it was stopped after one shard. Returns that shard.

    Its fingerprint holds the source's path and file times, so it is worked out here by the
    release's formula, from the plan as the release hashed it.
    """
    stored = STORED / "interrupted" / name
    hidden = output.with_name(f".weightport-partial-{output.name}")
    shutil.copytree(stored / "new", hidden / "new")
    (hidden / "work").mkdir()
    (hidden / "lock").touch()
    status = weights.stat()
    files = [[str(weights.resolve()), status.st_size, status.st_mtime_ns, status.st_ctime_ns]]
    plan = json.loads((stored / "plan.json").read_text())
    fingerprint = hashlib.sha256(json.dumps([files, plan]).encode()).hexdigest()
    (hidden / "state.json").write_text(json.dumps({"version": 1, "fingerprint": fingerprint}))
    (shard,) = (hidden / "new").iterdir()
    return shard


@pytest.mark.parametrize("name", RESULTS["resume"])
def test_an_interrupted_conversion_goes_on(name, tmp_path):
    expected = RESULTS["resume"][name]
    source = STORED / "sources" / expected["source"]
    output = tmp_path / "out"
    shard = interrupt(name, source / "model.safetensors", output)
    written_at = shard.stat().st_mtime_ns
    convert(source, output, expected["to"], max_shard_size=expected["size"], resume=True)
    assert (output / shard.name).stat().st_mtime_ns == written_at
    assert {path.name for path in output.iterdir()} >= set(expected["files"])
    assert digest(bits(output)) == expected["tensors"]


def test_an_interrupted_conversion_does_not_go_on_under_another_plan(tmp_path):
    source = STORED / "sources" / "llama"
    interrupt("llama-pd", source / "model.safetensors", tmp_path / "out")
    size = RESULTS["resume"]["llama-pd"]["size"]
    with pytest.raises(ConversionError, match="has changed"):
        convert(source, tmp_path / "out", "pd", max_shard_size=size, dtype="float16", resume=True)
