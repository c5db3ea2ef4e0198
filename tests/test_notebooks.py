"""The example notebooks, in a kernel that has PyTorch and Keras."""

import json
from pathlib import Path

import nbclient
import nbformat
import pytest

from converters import environments

ROOT = Path(__file__).parent.parent


@pytest.mark.network
@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.ipynb")), ids=lambda path: path.stem)
def test_notebook(path, environment, tmp_path, monkeypatch):
    python = environment("tf").python
    extras = tmp_path / "ipykernel"
    environments.uv(["pip", "install", "--python", python, "--target", extras, "ipykernel"])
    kernel = tmp_path / "kernels" / "frameworks"
    kernel.mkdir(parents=True)
    spec = {
        "argv": [str(python), "-m", "ipykernel_launcher", "-f", "{connection_file}"],
        "display_name": "frameworks",
        "env": {"PYTHONPATH": f"{ROOT}:{extras}"},
    }
    (kernel / "kernel.json").write_text(json.dumps(spec))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    notebook = nbformat.read(path, 4)
    nbclient.NotebookClient(
        notebook, kernel_name="frameworks", resources={"metadata": {"path": tmp_path}}
    ).execute()
    pages = [
        output.get("data", {}).get("text/html", "")
        for cell in notebook.cells
        for output in cell.get("outputs", ())
    ]
    assert any("<svg" in page and "The models agree" in page for page in pages)
