"""Each layout in its library's own classes, against transformers in PyTorch."""

import shutil

import libraries
import models
import pytest
from libraries import LIBRARIES, Port, confirmable

from converters import convert, diff
from converters.tables import catalog

# The library's config cannot hold a tie, or the id of padding. So without our record the model
# is read as one that computes the same from tensors of other shapes.
STATED_OTHERWISE = {("distilbert-masked-lm", "paddlenlp"), ("roberta-settings", "keras-hub")}
STATED_OTHERWISE |= {(case, "paddlenlp") for case in ("bart", "mbart", "opt", "pegasus")}
STATED_OTHERWISE |= {("deberta-v2-own-head", "keras-hub")}  # which has one form of that head


@pytest.fixture
def port(case, layout, tiny, framework, tmp_path):
    return Port(case, layout, tiny(case), framework, tmp_path)


@pytest.mark.parametrize(("case", "layout"), confirmable())
def test_the_library_loads_it_and_computes_the_same(port, case, layout):
    assert LIBRARIES[layout].confirm(port) == models.bits(port.file)


@pytest.mark.parametrize(
    ("case", "layout"), [pair for pair in confirmable("timm") if pair[0].startswith("resnet")]
)
def test_timm_builds_it_and_torchvision_loads_it(port, framework, case, layout):
    port.check(*framework("timm").run_built(port.source, port.inputs, port.head))
    if case == "resnet":  # torchvision's resnet18
        port.check(*framework("timm").run_torchvision(port.file, port.inputs, classes=5))


def assert_same_model(port, resaved):
    for file in port.folder.glob("head.*"):  # of a head that the library has no class for
        shutil.copy(file, resaved)
    is_stated_otherwise = (port.case, port.layout) in STATED_OTHERWISE
    config = resaved / "config.json" if is_stated_otherwise else None
    assert diff(port.folder, resaved, config=config).ok


@pytest.mark.parametrize(("case", "layout"), confirmable("paddlenlp"))
def test_what_paddlenlp_saves_comes_back(port, framework, case, layout, tmp_path):
    framework("pd").resave(port.folder, port.class_path, tmp_path / "resaved")
    assert convert(tmp_path / "resaved", tmp_path / "back", "hf").head == port.head
    assert_same_model(port, tmp_path / "resaved")


@pytest.mark.parametrize(("case", "layout"), confirmable("keras-hub"))
def test_what_keras_hub_saves_comes_back(port, framework, case, layout, tmp_path):
    framework("tf").resave(port.folder, port.class_path, tmp_path / "resaved")
    assert_same_model(port, tmp_path / "resaved")


@pytest.mark.parametrize(("case", "layout"), confirmable("transformers4"))
def test_what_transformers4_saves_comes_back(port, framework, case, layout, tmp_path):
    framework("tf").resave_transformers4(port.folder, port.class_path, tmp_path / "resaved")
    assert convert(tmp_path / "resaved", tmp_path / "back", "hf").from_layout == "transformers4"
    assert diff(port.source, tmp_path / "resaved").ok


@pytest.mark.parametrize(("case", "layout"), confirmable("google", "openai"))
def test_tensorflow_1_checkpoints_are_read_bit_for_bit(port, framework, case, layout, tmp_path):
    class_name = libraries.transformers_class(port.family, port.head).rpartition(".")[2]
    read = framework("tf").read_with_transformers4(port.file, port.source, class_name)
    convert(port.source, tmp_path / "expected", "hf", head=port.head)
    expected = models.bits(tmp_path / "expected")
    if port.report.invented:  # Google's code always has a pooler
        read = {name: value for name, value in read.items() if "pooler." not in name}
    assert read == expected


def built_pairs():
    return [
        (case, layout)
        for case, layout in libraries.pairs()
        if layout in models.runnable(models.family_of(case)).values()
    ]


@pytest.mark.parametrize(("case", "layout"), built_pairs())
def test_builders_and_loaders(port, framework, case, layout, tmp_path):
    """MODEL_CLASSES computes what the config asks, whatever the library's class would."""
    name = port.table.framework
    # Filled from another framework's files, so that this is no mere reading back.
    others = [other for other in ("of", "ms") if other in models.runnable(port.family)]
    defaults = models.runnable(port.family)
    others = [other for other in others if (case, defaults[other]) not in models.REFUSED]
    tables = catalog.layouts(port.family)
    others = [other for other in others if tables[defaults[other]].has(port.head)]
    other = next((other for other in others if other != name), "hf")
    source = tmp_path / "other"
    as_source = models.source_layout(case) if other == "hf" else None
    convert(port.source, source, other, head=port.head, layout=as_source)
    remote = libraries.remote_for(framework, layout) if layout == "torchvision" else framework(name)
    library, outputs = remote.call(
        "in_any", "build_load_and_run", name, port.family, source, source, other, port.inputs
    )
    port.check_outputs(outputs)
    assert (library == "converters") == (port.table.builder == "compact" or layout == "timm")
