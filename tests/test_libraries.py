"""Each layout in its library's own classes, against transformers in PyTorch."""

from functools import cache

import models
import numpy as np
import pytest

from converters import convert, diff, open_checkpoint
from converters.api.registry import describe
from converters.tables import catalog

TOLERANCE = {"ms": 5e-4}  # MindSpore's tanh on a CPU is off by up to 1e-4
SUFFIXES = {"pt": ".pt", "tf": ".weights.h5", "ms": ".ckpt", "pd": ".pdparams", "of": ""}


def layouts(*names):
    return [(case, layout) for case, layout in models.pairs() if layout in names]


@pytest.fixture(scope="session")
def reference(framework, tiny, tmp_path_factory):
    """Inputs for a case, and what transformers computes from them under a head."""

    @cache
    def compute(case, head):
        config = models.config_of(tiny(case))
        class_path, inputs = (
            catalog.layout(config["model_type"], "hf").class_of(head),
            models.inputs(config),
        )
        is_own_head = head == models.CASES[case][0]
        folder = tiny(case)
        if not is_own_head:
            convert(folder, folder := tmp_path_factory.mktemp("reference"), "hf", head=head)
        return inputs, framework("pt").run_folder(folder, class_path, inputs, strict=is_own_head)[0]

    return compute


class Port:
    """A case converted to a layout, as a folder."""

    def __init__(self, case, layout, tiny, reference, tmp_path):
        self.source, self.folder = tiny(case), tmp_path / "folder"
        self.table = catalog.layout(models.family_of(case), layout)
        self.report = convert(self.source, self.folder, layout=layout)
        self.head, self.class_path = self.report.head, self.table.class_of(self.report.head)
        self.inputs, self.expected = reference(case, self.head)
        # Without a warning, the library's class must be right as it ships.
        settings = describe(self.source, None).settings
        is_warned = any("has no class" not in warning for warning in self.report.warnings)
        self.remedy = (
            {"epsilon": settings["epsilon"], "tanh_gelu": settings.get("tanh_gelu")}
            if is_warned
            else None
        )

    def as_file(self):
        path = self.folder.with_name("file" + SUFFIXES[self.table.framework])
        convert(self.source, path, self.table.framework, layout=self.table.name)
        return path

    def check(self, outputs, samples):
        stored = np.concatenate(
            [array.ravel()[:20000] for array in open_checkpoint(self.folder).values()]
        )
        unloaded = [name for name, values in samples.items() if not np.isin(values, stored).all()]
        assert not unloaded
        expected = self.expected[: len(catalog.family(self.report.family).outputs(self.head)) or 1]
        expected = expected[:1] if self.report.invented and self.head == "base" else expected
        if self.head == "base" and "pixel_values" in self.inputs:
            expected, outputs = self.pooled_alike(outputs[0])
        assert len(outputs) >= len(expected)
        for theirs, ours in zip(expected, outputs):
            assert models.error(theirs, ours, self.inputs) < TOLERANCE.get(
                self.table.framework, 2e-5
            )

    def pooled_alike(self, output):
        """Libraries end an image backbone at different points."""
        if self.report.family == "vit":
            return [self.expected[0] if output.ndim == 3 else self.expected[0][:, 0]], [output]
        pixels = (1, 2) if self.table.name == "keras-hub" else tuple(range(2, output.ndim))
        return [self.expected[0].mean((2, 3))], [output.mean(pixels)]


@pytest.fixture
def port(case, layout, tiny, reference, tmp_path):
    return Port(case, layout, tiny, reference, tmp_path)


@pytest.mark.parametrize(("case", "layout"), layouts("hf", "transformers5"))
def test_transformers(port, framework, case, layout):
    port.check(*framework("pt").run_folder(port.folder, port.class_path, port.inputs))
    if (port.report.family, layout) != (
        "vit",
        "hf",
    ):  # load_state_dict wants the names of transformers5
        port.check(
            *framework("pt").run_file(
                port.as_file(), port.folder, port.class_path, port.inputs, port.remedy
            )
        )


@pytest.mark.parametrize(("case", "layout"), layouts("timm"))
def test_timm_and_torchvision(port, framework, case, layout):
    port.check(*framework("timm").run_folder(port.folder, port.inputs))
    port.check(*framework("timm").run_built(port.source, port.inputs))
    if case == "resnet":
        port.check(*framework("timm").run_torchvision(port.as_file(), port.inputs, 5))


@pytest.mark.parametrize(("case", "layout"), layouts("paddlenlp"))
def test_paddlenlp(port, framework, case, layout, tmp_path):
    port.check(*framework("pd").run_folder(port.folder, port.class_path, port.inputs, port.remedy))
    port.check(
        *framework("pd").run_file(
            port.as_file(), port.folder, port.class_path, port.inputs, port.remedy
        )
    )
    framework("pd").resave(port.folder, port.class_path, tmp_path / "resaved")
    assert convert(tmp_path / "resaved", tmp_path / "back", "hf").head == port.head
    assert diff(port.folder, tmp_path / "resaved").ok


@pytest.mark.parametrize(("case", "layout"), layouts("keras-hub"))
def test_keras_hub(port, framework, case, layout, tmp_path):
    arguments = port.class_path, port.inputs, port.remedy, port.head
    port.check(*framework("tf").run_folder(port.folder, *arguments))
    port.check(*framework("tf").run_file(port.as_file(), port.folder, *arguments))
    framework("tf").resave(port.folder, port.class_path, tmp_path / "resaved")
    assert diff(port.folder, tmp_path / "resaved").ok


@pytest.mark.parametrize(("case", "layout"), layouts("mindone"))
def test_mindone(port, framework, case, layout):
    port.check(
        *framework("ms").run_file(
            port.as_file(), port.folder, port.class_path, port.inputs, port.remedy
        )
    )
    if port.report.family not in (
        "vit",
        "electra",
    ):  # their from_pretrained crashes on a CPU, whatever it is given
        port.check(
            *framework("ms").run_folder(port.folder, port.class_path, port.inputs, port.remedy)
        )


@pytest.mark.parametrize(
    ("case", "layout"), layouts("mindcv", "flowvision", "paddle-vision", "paddleclas")
)
def test_vision_libraries(port, framework, case, layout):
    remote = framework("paddleclas" if layout == "paddleclas" else port.table.framework)
    port.check(
        *remote.run_file(port.as_file(), port.folder, port.class_path, port.inputs, port.remedy)
    )


@pytest.mark.parametrize(("case", "layout"), layouts("transformers4"))
def test_transformers4(port, framework, case, layout, tmp_path):
    port.check(
        *framework("tf").run_transformers4(
            port.folder, port.class_path, port.inputs, tmp_path / "resaved"
        )
    )
    assert convert(tmp_path / "resaved", tmp_path / "back", "hf").from_layout == "transformers4"
    assert diff(port.source, tmp_path / "resaved").ok


@pytest.mark.parametrize(
    ("case", "layout"),
    [(case, "google") for case in ("bert-pre-training", "albert-pre-training", "albert-groups")]
    + [("electra-pre-training", "google"), ("electra-masked-lm", "google"), ("gpt2", "openai")],
)
def test_tensorflow_1_checkpoints(case, layout, tiny, framework, tmp_path):
    convert(tiny(case), tmp_path / "model.ckpt", layout=layout)
    class_name = models.config_of(tiny(case))["architectures"][0]
    assert framework("tf").read_with_transformers4(
        tmp_path / "model.ckpt", tiny(case), class_name
    ) == models.bits(tiny(case))


@pytest.mark.parametrize(
    ("case", "layout"),
    [
        (case, layout)
        for case, layout in models.pairs()
        if catalog.layout(models.family_of(case), layout).is_default
    ],
)
def test_builders_and_loaders(port, framework, case, layout):
    """MODEL_CLASSES computes what the config asks, whatever the library's class would."""
    name, family = port.table.framework, port.report.family
    # Filled from another framework's files, so that this is no mere reading back.
    other = "of" if name != "of" else "ms"
    convert(port.source, source := port.folder.with_name("other"), other, head=port.head)
    library, outputs = framework(name).call(
        "in_any", "build_load_and_run", name, family, source, source, other, port.inputs
    )
    port.remedy = None
    port.check(outputs, {})
    assert (library == "converters") == (port.table.builder == "compact" or layout == "timm")
