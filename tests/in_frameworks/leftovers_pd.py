"""What Paddle and paddlenlp leave on disk."""

import paddle
from paddlenlp.peft import LoRAConfig, LoRAModel
from paddlenlp.transformers import AutoModelForCausalLM


def save_bfloat16(source, folder):
    model = AutoModelForCausalLM.from_pretrained(source, dtype="float32")
    state = {name: value.astype("bfloat16") for name, value in model.state_dict().items()}
    model.save_pretrained(folder, state_dict=dict(state), safe_serialization=True)
    return {name: value.astype("float32").numpy() for name, value in state.items()}


class _Recurrent(paddle.nn.Layer):
    def __init__(self, kind):
        super().__init__()
        self.recurrent = getattr(paddle.nn, kind)(4, 5)
        self.norm = paddle.nn.BatchNorm1D(5)

    def forward(self, values):
        return self.norm(self.recurrent(values)[0][:, -1])


def export_recurrent(prefix, kind):
    model = _Recurrent(kind)
    model.eval()
    paddle.jit.save(model, prefix, [paddle.static.InputSpec([1, 3, 4])])
    return {value.name: value.numpy() for value in model.state_dict().values()}


def save_distributed(folder):
    state = paddle.nn.Linear(2, 3).state_dict()
    paddle.distributed.save_state_dict(state, folder)
    return {name: value.numpy() for name, value in state.items()}


def _logits(model):
    model.eval()
    return model(paddle.to_tensor([[1, 5, 9, 2]]))[0].numpy()


def logits(folder):
    return _logits(AutoModelForCausalLM.from_pretrained(folder, dtype="float32"))


def tune(source, adapter):
    paddle.seed(0)
    model = AutoModelForCausalLM.from_pretrained(source, dtype="float32")
    wrapper = LoRAModel(model, LoRAConfig(target_modules=[".*v_proj.*"], r=2, dtype="float32"))
    for name, value in wrapper.state_dict().items():
        if "lora_B" in name:
            value.set_value(paddle.randn(value.shape))
    wrapper.save_pretrained(adapter)
    return _logits(model)


def follow(remedy, source, adapter, new):
    model = AutoModelForCausalLM.from_pretrained(source, dtype="float32")
    exec(remedy, {"LoRAModel": LoRAModel, "model": model, "ADAPTER": adapter, "NEW": new})
