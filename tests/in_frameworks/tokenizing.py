"""Tokenizers as each library saves and loads them. A library is imported when it is first used."""

from importlib import import_module
from pathlib import Path

import numpy as np


def _auto(package, folder):
    return import_module(package).AutoTokenizer.from_pretrained(folder)


def auto_ids(package, folder, texts, pairs):
    """Each text's ids alone and wrapped, and each pair's ids and segments."""
    tokenizer = _auto(package, folder)

    def of_pair(first, second):
        encoded = tokenizer(first, second)
        ids = list(encoded["input_ids"])
        return ids, list(encoded.get("token_type_ids") or [0] * len(ids))

    return {
        "alone": [list(tokenizer(text, add_special_tokens=False)["input_ids"]) for text in texts],
        "wrapped": list(tokenizer(texts[0])["input_ids"]),
        "pairs": [of_pair(*pair) for pair in pairs],
    }


def auto_facts(package, folder, text):
    tokenizer = _auto(package, folder)
    return {
        "class": type(tokenizer).__name__,
        "max_length": tokenizer.model_max_length,
        "padding_side": tokenizer.padding_side,
        "tokens": {role: getattr(tokenizer, f"{role}_token") for role in ("eos", "pad", "mask")},
        "decoded": tokenizer.decode(tokenizer(text)["input_ids"], skip_special_tokens=True),
    }


def chat(package, folder, messages, **options):
    tokenizer = _auto(package, folder)
    return tokenizer.apply_chat_template(
        messages, tokenize=False, add_generation_prompt=True, **options
    )


def save(package, class_name, source, folder, *, added=(), special=(), template=None, **settings):
    """Opens the files in `source` with a class, changes it as a user would, and saves it."""
    tokenizer = getattr(import_module(package), class_name).from_pretrained(source, **settings)
    if added:
        tokenizer.add_tokens(list(added))
    if special:
        tokenizer.add_special_tokens({"additional_special_tokens": list(special)})
    if template:
        tokenizer.chat_template = template
    tokenizer.save_pretrained(folder)


def keras_ids(folder, texts, corrections=()):
    """Each text's ids in Python, and within tf.data if tensorflow-text is there."""
    import keras_hub
    import tensorflow as tf
    from keras_hub.src.tokenizers.word_piece_tokenizer import tf_text

    tokenizer = keras_hub.tokenizers.Tokenizer.from_preset(folder)
    exec("\n".join(corrections), {"folder": folder, "tokenizer": tokenizer})
    found = {"python": [np.asarray(tokenizer(text)).tolist() for text in texts]}
    if tf_text is not None:
        dataset = tf.data.Dataset.from_tensor_slices(texts).batch(len(texts)).map(tokenizer)
        found["graph"] = next(iter(dataset)).to_list()
    return found


def keras_packed(task, folder, first, second=None, corrections=()):
    """The ids and segments that a task's preprocessor gives its model, without the padding."""
    import keras_hub

    preprocessor = getattr(keras_hub.models, f"{task}Preprocessor").from_preset(folder)
    exec("\n".join(corrections), {"folder": folder, "tokenizer": preprocessor.tokenizer})
    if task == "TextClassifier":
        packed = preprocessor(x=([first], [second]) if second else [first])
    else:
        packed = preprocessor.generate_preprocess([first])
    prefix = "encoder_" if task == "Seq2SeqLM" else ""
    kept = np.asarray(packed[f"{prefix}padding_mask"][0], bool)
    ids = np.asarray(packed[f"{prefix}token_ids"][0])[kept].tolist()
    if "segment_ids" not in packed:
        return ids, [0] * len(ids)
    return ids, np.asarray(packed["segment_ids"][0])[kept].tolist()


def keras_save(class_name, folder, files, **settings):
    import keras_hub

    read = {"proto": Path.read_bytes}
    assets = {key: read.get(key, str)(Path(path)) for key, path in files.items()}
    with import_module("keras.src.saving.serialization_lib").SafeModeScope(False):
        getattr(keras_hub.tokenizers, class_name)(**assets, **settings).save_to_preset(folder)


def keras_answers(task, folder, texts):
    import keras_hub

    model = getattr(keras_hub.models, task).from_preset(folder)
    if task in ("CausalLM", "Seq2SeqLM"):
        model.compile(sampler="greedy", run_eagerly=True)
        return list(model.generate(texts, max_length=12))
    return np.asarray(model.predict(texts, verbose=0))


def tune_in_keras(source, saved, texts, labels, vocabulary=None):
    """Gives the labels that the tuned model predicts. `saved` is a preset or a .keras file."""
    import keras
    import keras_hub

    keras.utils.set_random_seed(0)
    options = {}
    if vocabulary:
        tokenizer = keras_hub.tokenizers.BertTokenizer(vocabulary=vocabulary, lowercase=True)
        options["preprocessor"] = keras_hub.models.BertTextClassifierPreprocessor(tokenizer, 16)
    model = keras_hub.models.TextClassifier.from_preset(source, **options)
    model.compile(optimizer=keras.optimizers.Adam(0.02), jit_compile=False, metrics=[])
    model.fit(texts * 40, np.array(labels * 40), batch_size=len(texts), shuffle=False, verbose=0)
    model.save(saved) if saved.endswith(".keras") else model.save_to_preset(saved)
    return model.predict(texts, verbose=0).argmax(-1).tolist()


def tune_in_paddle(source, saved, texts, labels, class_name):
    import paddle
    from paddlenlp import transformers

    paddle.seed(0)
    tokenizer = getattr(transformers, class_name).from_pretrained(source)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(source)
    batch = tokenizer(texts, padding=True, return_tensors="pd", return_attention_mask=True)

    def logits():
        return model(**batch, return_dict=True).logits

    optimizer = paddle.optimizer.Adam(0.02, parameters=model.parameters())
    model.eval()
    for _ in range(40):
        paddle.nn.functional.cross_entropy(logits(), paddle.to_tensor(labels)).backward()
        optimizer.step()
        optimizer.clear_grad()
    model.save_pretrained(saved)
    tokenizer.save_pretrained(saved)
    return logits().argmax(-1).tolist()


def pipeline_labels(folder, texts):
    from transformers import pipeline

    classify = pipeline("text-classification", folder)
    return [classify.model.config.label2id[answer["label"]] for answer in classify(texts)]
