"""paddlenlp's own adapters, and what the adapted models compute."""

import paddle
from paddlenlp import transformers
from paddlenlp.peft import LoRAConfig, LoRAModel


def _load(folder, kind, **changes):
    automatic = getattr(transformers, f"AutoModel{kind}")
    return automatic.from_pretrained(folder, dtype="float32", **changes)


def _result(model):
    model.eval()
    found = model(paddle.to_tensor([[1, 5, 9, 2]]))
    return (found[0] if isinstance(found, tuple) else found).numpy()


def result(folder, kind, adapter):
    model = _load(folder, kind)
    LoRAModel.from_pretrained(model, adapter)
    return _result(model)


def tune(base, kind, adapter, settings, inside=None, **changes):
    paddle.seed(0)
    model = _load(base, kind, **changes)
    wrapper = LoRAModel(model, LoRAConfig(r=2, lora_alpha=5, dtype="float32", **settings))
    for value in wrapper.state_dict().values():
        if not value.stop_gradient:
            value.set_value(value + paddle.randn(value.shape) / 8)
    wrapper.save_pretrained(adapter)
    if inside:
        paddle.save(wrapper.state_dict(), inside)
    return _result(model)
