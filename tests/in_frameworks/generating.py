"""What each library's generate() and classes do with a folder, given no further argument."""

from importlib import import_module

import numpy as np


def _load(library, folder, class_name):
    if library == "mindone":
        from .in_ms import _mindone

        module = _mindone()
    else:
        module = import_module(library if library == "transformers" else f"{library}.transformers")
    model = getattr(module, class_name).from_pretrained(folder)
    model.set_train(False) if library == "mindone" else model.eval()
    return model


def new_tokens(library, folder, class_name, prompt):
    model = _load(library, folder, class_name)
    ids = np.array([prompt])
    if library == "paddlenlp":
        tensor = import_module("paddle").to_tensor
        # Its Llama needs a mask. Its other classes make one from pad_token_id.
        mask = {"attention_mask": tensor(np.ones_like(ids))} if "Llama" in class_name else {}
        return model.generate(tensor(ids), **mask)[0].tolist()
    tensor = import_module("torch").tensor
    output = model.generate(tensor(ids), attention_mask=tensor(np.ones_like(ids)))
    return output.numpy()[:, 1 if model.config.is_encoder_decoder else len(prompt) :].tolist()


def loaded_settings(library, folder, class_name):
    return _load(library, folder, class_name).generation_config.to_dict()


def resave(library, folder, class_name, into, settings):
    model = _load(library, folder, class_name)
    if settings is not None:
        model.generation_config = type(model.generation_config)(**settings)
    model.save_pretrained(into)


def keras_tokens(folder, sampler, prompt, length):
    import keras_hub

    model = keras_hub.models.CausalLM.from_preset(folder, preprocessor=None)
    model.compile(sampler=eval(sampler), run_eagerly=True)
    ids = np.array([prompt + [0] * length])
    inputs = {"token_ids": ids, "padding_mask": np.arange(ids.size)[None] < len(prompt)}
    return model.generate(inputs, stop_token_ids=None)["token_ids"][:, len(prompt) :].tolist()


def keras_draws(sampler, logits, count):
    """How often each token is drawn."""
    import keras
    import keras_hub  # noqa: F401 (the sampler names it)

    keras.utils.set_random_seed(0)
    made = eval(sampler)
    drawn = made.get_next_token(made.compute_probabilities(np.tile(logits, (count, 1))))
    return np.bincount(np.array(drawn), minlength=len(logits)) / count


def transformers_chances(folder, logits):
    import torch
    import transformers

    model = transformers.AutoModelForCausalLM.from_pretrained(folder)
    settings, _ = model._prepare_generation_config(None)
    model._prepare_special_tokens(settings, device="cpu")
    steps = model._get_logits_processor(settings, 1, device="cpu")
    return (
        steps(torch.zeros(1, 1, dtype=torch.long), torch.tensor(logits)[None])
        .softmax(-1)[0]
        .numpy()
    )


def _form(value):
    if isinstance(value, dict):
        return {key: _form(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_form(item) for item in value]
    return None if value is None else "tensor"


def paddlenlp_forms(folder, class_path, sizes, inputs):
    """What the folder's model returns, and what one returns that paddlenlp makes of its sizes."""
    import paddle

    module, _, name = class_path.rpartition(".")
    model_class = getattr(import_module(module), name)
    loaded = model_class.from_pretrained(folder)
    stated = {key: value for key, value in loaded.config.to_dict().items() if key in sizes}
    made = model_class(model_class.config_class(**stated))
    for model in (loaded, made):
        import_module(".in_pd", __package__).route_as_in_paddle_3_0(model)
    feed = {key: paddle.to_tensor(value) for key, value in inputs.items()}
    return [_form(model(**feed)) for model in (loaded, made)]


def train_in_paddlenlp(folder, into, config_changes):
    """As paddlenlp's own examples do."""
    import paddle
    from paddlenlp.transformers import AutoModelForSequenceClassification

    model = AutoModelForSequenceClassification.from_pretrained(folder)
    optimizer = paddle.optimizer.SGD(0.1, parameters=model.parameters())
    ids, labels = paddle.to_tensor([[5, 6, 7], [8, 9, 10]]), paddle.to_tensor([0, 2])
    paddle.nn.functional.cross_entropy(model(ids), labels).backward()
    optimizer.step()
    model.eval()
    scores = model(ids).numpy()
    for key, value in config_changes.items():
        setattr(model.config, key, value)
    model.save_pretrained(into)
    return scores


def transformers_scores(folder):
    import torch
    import transformers

    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    logits = model(torch.tensor([[5, 6, 7], [8, 9, 10]])).logits
    return logits.detach().numpy(), model.config.id2label
