import glob
from importlib import import_module

import mindspore as ms
import numpy as np
from mindspore import nn, ops

from .common import config_in, corners_of, described, imported, mindspore_on_cpu, samples

mindspore_on_cpu()


def _mindone():
    """mindone, with `verify`'s stand-ins for the operators that have no good CPU kernel."""
    import_module("converters.frameworks.loaders.for_mindone")
    return import_module("mindone.transformers")


def _paths(cell, prefix=""):
    for name, value in cell.parameters_and_names(expand=False):
        if name not in ("inv_freq", "position_ids"):  # constants that the class works out itself
            yield prefix + name, value
    for name, child in cell.name_cells().items():
        yield from _paths(child, f"{prefix}{name}.")


def _run(model, inputs, remedy):
    feed = {name: ms.Tensor(values) for name, values in inputs.items()}
    model.set_train(False)
    result = model(feed["pixel_values"]) if list(feed) == ["pixel_values"] else model(**feed)
    if ops.is_tensor(result):
        result = [result]
    elif isinstance(result, dict):
        result = result.values()
    outputs = [value.asnumpy() for value in result if ops.is_tensor(value)]
    if "head_bias" in remedy:
        outputs[0] = outputs[0] + model.cls.predictions.bias.asnumpy()
    return outputs, samples((name, value.asnumpy()) for name, value in _paths(model))


def run_folder(folder, class_path, inputs, remedy):
    _mindone()
    model = imported(class_path).from_pretrained(folder, attn_implementation="eager")
    return _run(model, inputs, remedy or {})


def _mindcv_resnet(config, class_path, remedy):
    block_name = {"basic": "BasicBlock", "bottleneck": "Bottleneck"}[config["layer_type"]]
    block = imported(f"mindcv.models.resnet.{block_name}")
    model = imported(class_path)(
        block, config["depths"], config.get("num_labels", 1), config.get("num_channels", 3)
    )
    if "padding" in remedy:
        model.max_pool = nn.SequentialCell(nn.ZeroPad2d(1), nn.MaxPool2d(3, 2))
    if "headless" in remedy:
        model.classifier = nn.Identity()
    return model


def _mindone_model(config, class_path):
    model_class = getattr(_mindone(), class_path.rpartition(".")[2])
    model = model_class(model_class.config_class(**config, attn_implementation="eager"))
    model.tie_weights()
    return model


def _load_strictly(model, path):
    stored = ms.load_checkpoint(path)
    buffers = {name: stored.pop(name) for name, _ in model.named_buffers() if name in stored}
    if buffers:  # which load_param_into_net passes over
        model.load_state_dict(buffers, strict=False)
    own = dict(_paths(model))
    assert stored.keys() <= own.keys(), stored.keys() - own.keys()
    filled = {id(own[name]) for name in stored}  # a tied parameter has several paths
    unfilled = [name for name, parameter in own.items() if id(parameter) not in filled]
    assert not unfilled, unfilled
    by_parameter_name = {own[name].name: value for name, value in stored.items()}
    ms.load_param_into_net(model, by_parameter_name, strict_load=True)


def run_file(path, config_folder, class_path, inputs, remedy):
    config = config_in(config_folder)
    if class_path.startswith("mindcv."):
        model = _mindcv_resnet(config, class_path, remedy)
    else:
        model = _mindone_model(config, class_path)
    _load_strictly(model, path)
    return _run(model, inputs, remedy)


def _described(tensor):
    if tensor.dtype == ms.bfloat16:
        return "bfloat16", tensor.shape, tensor.get_bytes() if tensor.size else b""
    return described(tensor.asnumpy())


def load(path, **options):
    return {
        name: _described(tensor) for name, tensor in ms.load_checkpoint(path, **options).items()
    }


def corners(path):
    arrays = {name: tensor.asnumpy() for name, tensor in ms.load_checkpoint(path).items()}
    return corners_of(arrays)


def _data(*columns):
    return ms.dataset.NumpySlicesDataset(columns, shuffle=False).batch(2)


def save_form(form, folder, key=None):
    ms.set_seed(0)
    model = nn.SequentialCell(nn.Dense(3, 5), nn.Dense(5, 2))
    path = f"{folder}/model.ckpt"
    data = _data(np.ones((4, 3), "float32"), np.ones((4, 2), "float32"))
    if form == "step-cell":
        step = nn.TrainOneStepCell(
            nn.WithLossCell(model, nn.MSELoss()), nn.Adam(model.trainable_params())
        )
        step(*next(iter(data)))
        ms.save_checkpoint(step, path)
    elif form == "callback":
        callback = ms.train.ModelCheckpoint(
            "net", folder, ms.train.CheckpointConfig(2, append_info=["epoch_num"])
        )
        ms.train.Model(model, nn.MSELoss(), nn.AdamWeightDecay(model.trainable_params())).train(
            1, data, [callback]
        )
        (path,) = glob.glob(f"{folder}/*.ckpt")
    elif form == "backup":
        callback = ms.train.BackupAndRestore(f"{folder}/backup", delete_checkpoint=False)
        ms.train.Model(model, nn.MSELoss(), nn.SGD(model.trainable_params(), 0.1, 0.9)).train(
            1, data, [callback]
        )
        path = f"{folder}/backup"
    elif form.startswith("safetensors"):
        path = f"{folder}/model.safetensors"
        ms.save_checkpoint(model, path, format="safetensors", crc_check="crc" in form)
    elif key:
        ms.save_checkpoint(model, path, enc_key=key, enc_mode=form)
    else:
        ms.save_checkpoint(
            model, path, crc_check=form == "crc", append_dict={"lr": 0.1, "tag": "run"}
        )
    return path, {value.name: _described(value) for value in model.get_parameters()}


def train_bert(source, folder, key):
    """Fine-tune for two steps. Returns a callback's file, and the weights before and after."""
    from converters import LOAD_WEIGHTS_MAPS, MODEL_CLASSES

    bert = MODEL_CLASSES["ms"]["bert"](source)
    LOAD_WEIGHTS_MAPS["ms"]["bert"]["hf"](bert, source, source)
    own = dict(_paths(bert))
    before = {name: _described(value) for name, value in own.items()}

    class Loss(nn.Cell):
        def __init__(self):
            super().__init__()
            self.network = bert

        def construct(self, ids):
            return (self.network(ids)[1] ** 2).mean()

    loss = Loss()
    settings = ms.train.CheckpointConfig(
        2, enc_key=key, enc_mode="AES-GCM", append_info=[{"accuracy": 0.5}]
    )
    trainer = ms.train.Model(loss, optimizer=nn.Adam(loss.trainable_params(), 0.01))
    trainer.train(
        1, _data(np.arange(20).reshape(4, 5)), [ms.train.ModelCheckpoint("bert", folder, settings)]
    )
    (path,) = glob.glob(f"{folder}/*.ckpt")
    return path, before, {name: _described(value) for name, value in own.items()}
