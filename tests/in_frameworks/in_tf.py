import functools
import os

import h5py
import keras
import numpy as np
import tensorflow as tf
import tf_keras

from .common import config_in, corners_of, described, imported, samples

GELU_LAYERS = ("feedforward_intermediate_dense", "intermediate_dense")


def _pad(layer, as_tensorflow):
    size = getattr(layer, "kernel_size", None)
    size = layer.pool_size if isinstance(layer, keras.layers.MaxPooling2D) else size
    if isinstance(layer, keras.layers.ZeroPadding2D):
        layer.padding = ((0, 0), (0, 0))
    elif size:
        layer.padding = "same" if as_tensorflow else "valid"
        call, pad = layer.call, keras.layers.ZeroPadding2D(0 if as_tensorflow else size[0] // 2)
        layer.call = lambda images: call(pad(images))


def _apply(remedy, model):
    for layer in model._flatten_layers():
        is_norm = any(word in type(layer).__name__ for word in ("LayerNorm", "RMSNorm", "BatchN"))
        if "tf_padding" in remedy:
            _pad(layer, as_tensorflow=remedy["tf_padding"])
        if "epsilon" in remedy and is_norm:
            layer.epsilon = remedy["epsilon"]
        if "queries" in remedy and hasattr(layer, "query_head_dim_normalize"):
            layer.query_head_dim_normalize = False
        if "tanh_gelu" in remedy and layer.name in GELU_LAYERS:
            layer.activation = functools.partial(
                keras.activations.gelu, approximate=remedy["tanh_gelu"]
            )


def _decoder_states(model, inputs):
    feed = {
        "decoder_token_ids": inputs["decoder_input_ids"],
        "decoder_padding_mask": np.ones_like(inputs["decoder_input_ids"]),
    }
    if "input_features" in inputs:
        feed["encoder_features"] = inputs["input_features"].transpose(0, 2, 1)
    else:
        feed["encoder_token_ids"] = inputs["input_ids"]
        feed["encoder_padding_mask"] = inputs["attention_mask"]
    return model(feed)["decoder_sequence_output"]


def _text_outputs(model, inputs, head):
    feed = {"token_ids": inputs["input_ids"], "padding_mask": inputs["attention_mask"]}
    if "token_type_ids" in inputs:
        feed["segment_ids"] = inputs["token_type_ids"]
    if head == "masked-lm":
        feed["mask_positions"] = np.indices(inputs["input_ids"].shape)[1]
    result = model(feed)
    if isinstance(result, dict):
        return [result["sequence_output"], result["pooled_output"]]
    return [result]


def _image_output(model, inputs):
    images = inputs["pixel_values"].transpose(0, 2, 3, 1)
    if "input_ids" in inputs:
        return model({"images": images, "token_ids": inputs["input_ids"]})["vision_logits"]
    return model({"images": images} if isinstance(model.input, dict) else images)


def _run_keras_hub(model, inputs, remedy, head):
    _apply(remedy, model)
    if "pixel_values" in inputs:
        outputs = [_image_output(model, inputs)]
    elif "decoder_input_ids" in inputs:
        outputs = [_decoder_states(model, inputs)]
    else:
        outputs = _text_outputs(model, inputs, head)
    if "scale" in remedy:
        outputs = [outputs[0] * model.hidden_dim**-0.5]
    if head in ("causal-lm", "seq2seq-lm"):
        outputs = [model.token_embedding(outputs[0], reverse=True)]
    weights = samples((value.path, value.numpy()) for value in model.weights)
    return [np.asarray(value) for value in outputs], weights


def run_folder(folder, class_path, inputs, remedy, head):
    return _run_keras_hub(imported(class_path).from_preset(folder), inputs, remedy or {}, head)


def run_file(path, config_folder, class_path, inputs, remedy, head):
    model = imported(class_path).from_preset(config_folder, load_weights=False)
    model.load_weights(path)
    assert len(load_h5(path)) == len(model.weights)  # Keras passes over what it has no layer for
    return _run_keras_hub(model, inputs, remedy, head)


def resave(folder, class_path, into, max_shard_size=10):
    imported(class_path).from_preset(folder).save_to_preset(into, max_shard_size=max_shard_size)


def tokenize(folder, text):
    return [
        int(token) for token in imported("keras_hub.models.Tokenizer").from_preset(folder)(text)
    ]


def run_transformers4(folder, class_path, inputs):
    """Load by name and by position, which must agree."""
    model_class = imported(class_path)
    model, info = model_class.from_pretrained(folder, output_loading_info=True)
    assert not info["missing_keys"] and not info["unexpected_keys"], info
    by_position = model_class(model.config)
    by_position.build_in_name_scope()
    by_position.load_weights(f"{folder}/tf_model.h5")
    assert all(
        np.array_equal(ours, theirs)
        for ours, theirs in zip(model.get_weights(), by_position.get_weights())
    )
    result = model(**{name: tf.constant(values) for name, values in inputs.items()})
    outputs = [value.numpy() for value in result.values() if tf.is_tensor(value)]
    return outputs, samples((value.name, value.numpy()) for value in model.weights)


def resave_transformers4(folder, class_path, into):
    imported(class_path).from_pretrained(folder).save_pretrained(into)


def _read_tensorflow_1(prefix, config_folder, class_name):
    """A PyTorch model, filled by transformers 4's reader of TensorFlow 1 checkpoints."""
    config = config_in(config_folder)
    model_class = imported(f"transformers.{class_name}")
    model = model_class(model_class.config_class.from_dict(config))
    reader = imported(f"transformers.load_tf_weights_in_{config['model_type']}")
    if class_name == "ElectraForMaskedLM":
        reader(model, model.config, prefix, "generator")
    elif class_name == "GPT2LMHeadModel":
        reader(model.transformer, model.config, prefix)
    else:
        reader(model, model.config, prefix)
    return model


def read_with_transformers4(prefix, config_folder, class_name):
    model = _read_tensorflow_1(prefix, config_folder, class_name)
    return {name: described(value.detach().numpy()) for name, value in model.named_parameters()}


def run_tensorflow_1(prefix, config_folder, class_name, inputs):
    from . import in_pt

    return in_pt.run(_read_tensorflow_1(prefix, config_folder, class_name), inputs)


def load(prefix):
    reader = tf.train.load_checkpoint(prefix)
    return {name: described(reader.get_tensor(name)) for name in reader.get_variable_to_dtype_map()}


def corners(prefix):
    reader = tf.train.load_checkpoint(prefix)
    arrays = {name: reader.get_tensor(name) for name in reader.get_variable_to_shape_map()}
    return corners_of(arrays)


def load_h5(path):
    found = {}

    def visit(name, item):
        if isinstance(item, h5py.Dataset):
            found[name] = described(item[()])

    with h5py.File(path) as file:
        file.visititems(visit)
    return found


def load_into_dense(path, dtype):
    model = keras.Sequential(
        [keras.Input((2,)), keras.layers.Dense(3, use_bias=False, dtype=dtype)]
    )
    model.load_weights(path)
    return described(model.weights[0].numpy())


def _save_graph(form, folder):
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        partitioner = None
        if form != "adam":
            axis = {"rows": 0, "columns": 1}[form]
            partitioner = tf.compat.v1.fixed_size_partitioner(3, axis)
        table = tf.compat.v1.get_variable("layer/table", (200, 70), partitioner=partitioner)
        if form == "adam":
            tf.compat.v1.train.AdamOptimizer().minimize(
                tf.reduce_sum(table), tf.compat.v1.train.create_global_step()
            )
        session.run(tf.compat.v1.global_variables_initializer())
        tf.compat.v1.train.Saver().save(session, f"{folder}/model.ckpt")
        return folder, {"layer/table": described(session.run(tf.convert_to_tensor(table)))}


def _save_objects(form, folder):
    module = tf.Module()
    module.table = tf.Variable(np.arange(600, dtype="float32").reshape(100, 6))
    if form == "saved-model":
        tf.saved_model.save(module, folder)
        return folder, {"table/.ATTRIBUTES/VARIABLE_VALUE": described(module.table)}
    policy = tf.train.experimental.MaxShardSizePolicy(1000) if form == "shards" else None
    tf.train.Checkpoint(model=module).save(
        f"{folder}/ckpt", tf.train.CheckpointOptions(experimental_sharding_callback=policy)
    )
    return folder, {"model/table/.ATTRIBUTES/VARIABLE_VALUE": described(module.table)}


def save_form(form, folder):
    if form in ("adam", "rows", "columns"):
        return _save_graph(form, folder)
    if form in ("objects", "shards", "saved-model"):
        return _save_objects(form, folder)
    library = tf_keras if form.startswith("keras2") else keras
    model = library.Sequential(
        [
            library.Input((3,)),
            library.layers.Dense(300, name="z"),
            library.layers.Dense(250, name="a"),
        ]
    )
    model.compile("adam", "mse")
    model.train_on_batch(np.ones((2, 3)), np.ones((2, 250)))
    names = [f"layers/{layer}/vars/{index}" for layer in ("dense", "dense_1") for index in (0, 1)]
    path = os.path.join(folder, "model.keras" if form == "archive" else "model.weights.h5")
    if form.startswith("keras2"):
        path = os.path.join(folder, "model.h5")
        root = "model_weights/" if form == "keras2-whole" else ""
        names = [f"{root}{value.name.split('/')[0]}/{value.name}" for value in model.weights]
    if form in ("archive", "keras2-whole"):
        model.save(path)
    elif form == "keras3-shards":
        path = f"{folder}/model.weights.json"
        model.save_weights(path, max_shard_size=0.00028)
    else:
        model.save_weights(path)
    return path, dict(zip(names, map(described, model.get_weights())))
