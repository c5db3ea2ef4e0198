"""The package's shape: what imports what, what is public, and what ships."""

import ast
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import models
import pytest

import converters
from converters import environments, formats
from converters.frameworks import compact, known
from converters.tables import catalog
from converters.tensors import kernel

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "converters"
FRAMEWORKS = {
    "torch",
    "transformers",
    "timm",
    "tensorflow",
    "keras",
    "keras_hub",
    "mindspore",
    "paddle",
    "paddlenlp",
    "oneflow",
}
# Release 0.1.0 built these in every framework.
FIRST_FAMILIES = {"albert", "bert", "electra", "gpt2", "llama", "resnet", "t5", "vit"}
# From the bottom up. A part may import only from the layers below its own.
LAYERS = [
    {"frameworks", "errors", "limits"},
    {"text"},
    {"remedies"},
    {"tensors", "environments"},
    {"tables", "formats"},
    {"planning"},
    {"engine", "processing", "optimizers"},
    {"pipeline"},
    {"live"},
    {"pairing"},
    {"verification"},
    {"api"},
    {"__init__"},
    {"cli"},
    {"__main__"},
]
# Layers that a part must do without, though they lie below it.
KEPT_APART = {"planning": {"formats"}, "engine": {"tables", "planning"}}


def imports(path):
    """The libraries that a module imports, and the package's own top-level parts."""
    libraries, parts = set(), set()
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            libraries |= {alias.name.split(".")[0] for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            libraries.add(node.module.split(".")[0])
        elif isinstance(node, ast.ImportFrom) and path.parents[node.level - 1] == PACKAGE:
            parts |= (
                {node.module.split(".")[0]} if node.module else {alias.name for alias in node.names}
            )
    return libraries, parts


def test_import_directions():
    for path in PACKAGE.rglob("*.py"):
        part, (libraries, parts) = (
            path.relative_to(PACKAGE).parts[0].removesuffix(".py"),
            imports(path),
        )
        assert part == "frameworks" or not libraries & FRAMEWORKS, path
        height = next(height for height, layer in enumerate(LAYERS) if part in layer)
        allowed = set().union(*LAYERS[:height]) - KEPT_APART.get(part, set())
        assert parts - {part} <= allowed, path


def words_in_code(path):
    """Those in a module's names and texts. Messages and comments may give examples."""
    tree = ast.parse(path.read_text())
    texts = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            texts.append(node.value)
        texts += [getattr(node, field, None) for field in ("id", "attr", "name", "arg")]
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", " ".join(filter(None, texts)))
    return set(re.findall(r"[a-z0-9]+", spaced.lower()))


def test_the_engine_knows_no_family():
    # NumPy clips, and training scripts call their optimizer `opt`.
    names = {re.split(r"[-_]", family)[0] for family in models.FAMILIES} - {"clip", "opt"}
    for path in PACKAGE.rglob("*.py"):
        if "frameworks" not in path.relative_to(PACKAGE).parts:
            assert not words_in_code(path) & names, path


def test_no_raw_yaml_leaves_the_tables():
    for path in PACKAGE.rglob("*.py"):
        if path.parent.name != "tables":
            assert not re.search(r"\bSection\b|import yaml", path.read_text()), path


def test_no_class_name_has_two_meanings():
    places = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.parse(path.read_text()).body:
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(path.name)
    assert {name: files for name, files in places.items() if len(files) > 1} == {}


def test_no_two_modules_differ_only_by_a_suffix():
    by_stem = defaultdict(set)
    for path in PACKAGE.rglob("[!_]*.py"):
        by_stem[re.sub(r"(e?s|e|ings?|ers?)$", "", path.stem)].add(path.stem)
    assert [names for names in by_stem.values() if len(names) > 1] == []


def test_every_package_ships():
    listed = re.findall(r'^    "(converters[.\w]*)",$', (ROOT / "pyproject.toml").read_text(), re.M)
    packages = {".".join(path.parent.relative_to(ROOT).parts) for path in PACKAGE.rglob("*.py")}
    assert packages - set(listed) == set()


def test_what_the_tables_may_name_exists():
    assert set(known.COMPACT_MODELS) == set(compact.FORWARDS)
    for name in known.WRITTEN_FORMATS:
        assert formats.writer(name, "pt").description


def test_the_public_names():
    assert set(converters.__all__) == {
        *(
            "convert",
            "convert_weights",
            "load_config",
            "MODEL_CLASSES",
            "LOAD_WEIGHTS_MAPS",
            "ConversionError",
        ),
        *("open_checkpoint", "inspect", "diff", "verify", "automap", "load_into", "record"),
    }
    assert all(
        callable(getattr(converters, name)) for name in converters.__all__ if not name.isupper()
    )


def targets_of(family):
    frameworks = {layout.framework for layout in catalog.layouts(family).values()}
    return frameworks | {"hf"} if "pt" in frameworks else frameworks


def test_the_registries_are_full_and_need_no_framework():
    targets = {"hf", "pt", "tf", "ms", "pd", "of"}
    assert set(converters.MODEL_CLASSES) == set(converters.LOAD_WEIGHTS_MAPS) == targets
    for to in targets:
        framework = "pt" if to == "hf" else to
        built = {family for family in models.FAMILIES if framework in models.runnable(family)}
        assert set(converters.MODEL_CLASSES[to]) == built >= FIRST_FAMILIES
        loaders = {family: set(by) for family, by in converters.LOAD_WEIGHTS_MAPS[to].items()}
        served = {family: targets_of(family) for family in models.FAMILIES}
        assert loaders == {family: sources for family, sources in served.items() if to in sources}
        assert all(loaders[family] == targets for family in models.FAMILIES)
    assert not FRAMEWORKS & sys.modules.keys()


def test_a_builder_without_its_framework_names_the_extra():
    with pytest.raises(converters.ConversionError, match=r"\[pd\]"):
        converters.MODEL_CLASSES["pd"]["bert"]("bert-base")


TRANSPOSING = """
import numpy as np
import converters
from converters.tensors import copying, kernel

assert converters.convert_weights
matrix = np.arange(300 * 200, dtype=np.float32).reshape(300, 200)
assert np.array_equal(copying.contiguous(matrix.T), matrix.T)
print(kernel.description())
"""


@pytest.mark.parametrize("name", environments.ENVIRONMENTS)
def test_one_build_of_the_kernel_serves_every_frameworks_environment(name, environment):
    command = [environment(name).python, "-c", TRANSPOSING]
    said = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    assert said.strip() == kernel.description()


@pytest.mark.network
@pytest.mark.parametrize("has_compiler", [True, False], ids=["compiler", "no compiler"])
@pytest.mark.parametrize("way", ["wheel", "git"])
@pytest.mark.parametrize("version", ["3.10", "3.13"])
def test_installed_outside_the_checkout(version, way, has_compiler, tmp_path):
    if has_compiler and not shutil.which("cc"):
        pytest.skip("this machine has no C compiler")
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    if not has_compiler:
        variables["CC"] = str(tmp_path / "no-compiler")

    def run(*arguments, **options):
        return subprocess.run(arguments, check=True, env=variables, **options)

    clone, uv = tmp_path / "clone", Path(sys.executable).with_name("uv")
    built = ("build", "out", "*.egg-info", "__pycache__", "*.so")
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", *built))
    if way == "wheel":  # by way of the source archive, which must then lack nothing
        run(uv, "build", "--quiet", cwd=clone)
    else:
        for arguments in (
            ["init"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "test"],
        ):
            run("git", *arguments, cwd=clone, stdout=subprocess.DEVNULL)
    environments.create(tmp_path / "venv", version)
    run(
        uv,
        "pip",
        "install",
        "--quiet",
        "--python",
        tmp_path / "venv",
        next(clone.glob("dist/*.whl"), f"git+{clone.as_uri()}"),
    )
    shutil.rmtree(clone)
    said = run(tmp_path / "venv/bin/convert", "--version", capture_output=True, text=True).stdout
    assert ("(compiled kernel" if has_compiler else "(NumPy") in said
    run(
        tmp_path / "venv/bin/convert",
        "sentence-transformers/all-MiniLM-L6-v2",
        "out",
        "--to",
        "pd",
        cwd=tmp_path,
    )
    run(
        tmp_path / "venv/bin/weightport",
        "diff",
        "sentence-transformers/all-MiniLM-L6-v2",
        "out",
        cwd=tmp_path,
    )
    assert (tmp_path / "out/model_state.pdparams").stat().st_size > 90e6
    shutil.rmtree(tmp_path)
