"""What the stages record, and how a source's layout is chosen."""

import models
import numpy as np
import pytest
from models import bits

from converters import ConversionError, convert, open_checkpoint
from converters.pipeline.preparing import source_under, whole_model
from converters.planning import from_canonical
from converters.planning.history import replay
from converters.tables import catalog
from converters.tensors.lazy import InMemory


@pytest.mark.parametrize(("case", "layout"), [("gpt2", "keras-hub"), ("vit", "flowvision")])
def test_a_plan_can_be_replayed_on_other_tensors(case, layout, tiny, tmp_path):
    source = source_under(tiny(case), None, None)
    model = whole_model(source, source.describe(), None)
    goal = catalog.layout(case, layout)
    plan = from_canonical.arrange(model, goal, head=None, shares_storage=False).plan
    plan.round_floats("float16")

    others = {name: np.sin(array) for name, array in open_checkpoint(tiny(case)).items()}
    lazy = {name: InMemory(array) for name, array in others.items()}
    replayed = {name: replay(item.history, lazy).numpy() for name, item in plan.outputs.items()}

    other_model = models.save(case, tmp_path / "other")
    models.edit(other_model, lambda tensors: tensors.update(others))
    convert(other_model, tmp_path / "w.npz", layout=layout, dtype="float16")
    assert models.described_arrays(replayed) == bits(tmp_path / "w.npz")


def test_layouts_that_fit_alike_are_refused_until_one_is_named(tmp_path):
    """With every matrix square, only the library tells paddlenlp's T5 from transformers'."""
    config = {"model_type": "t5", "vocab_size": 9, "d_model": 4, "d_kv": 2, "d_ff": 4}
    config |= {"num_layers": 1, "num_heads": 2, "architectures": ["T5EncoderModel"]}
    generator = np.random.default_rng(0)
    specs = [
        spec
        for layer in models.described(config).layers
        for spec in layer.tensors.values()
        if layer.part == "backbone"
    ]
    arrays = {spec.name: generator.standard_normal(spec.shape, np.float32) for spec in specs}
    np.savez(tmp_path / "w.npz", **arrays)
    with pytest.raises(ConversionError, match=r"(?s)--from-layout hf\n.*--from-layout paddlenlp"):
        convert(tmp_path / "w.npz", tmp_path / "out", "hf", config=config)

    name = "encoder.block.0.layer.0.SelfAttention.q.weight"
    for layout, expected in (("hf", arrays[name]), ("paddlenlp", arrays[name].T)):
        convert(tmp_path / "w.npz", tmp_path / layout, "hf", config=config, from_layout=layout)
        assert np.array_equal(open_checkpoint(tmp_path / layout)[name], expected)
