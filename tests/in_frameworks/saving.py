"""Files as the libraries save them under other settings than their defaults, or after use."""

from pathlib import Path

from .common import imported


def fused_by_paddlenlp(folder, class_path, switches, inputs, remedy, into):
    """With seeded weights, so that no code of its own has to fuse any. Returns what it computes."""
    import paddle

    from .in_pd import run

    model_class = imported(class_path)
    model = model_class(model_class.config_class.from_pretrained(folder, **switches))
    paddle.seed(0)
    for parameter in model.parameters():
        parameter.set_value(paddle.randn(parameter.shape) / 4 + float(parameter.ndim == 1))
    model.save_pretrained(into)
    return run(model, inputs, remedy)[0]


def filled_while_fused(folder, class_path, switches, inputs, remedy, source):
    from converters import load_into

    from .in_pd import run

    model_class = imported(class_path)
    model = model_class(model_class.config_class.from_pretrained(folder, **switches))
    load_into(model, source)
    return run(model, inputs, remedy)[0]


def used_by_mindone(folder, class_path, inputs, path):
    import mindspore

    from converters.frameworks.loaders import for_mindone

    model = for_mindone.load(Path(folder), class_path).model
    model(**{name: mindspore.Tensor(values) for name, values in inputs.items()}, use_cache=False)
    mindspore.save_checkpoint(model, path)
