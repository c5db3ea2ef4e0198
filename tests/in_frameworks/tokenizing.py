"""Tokenizers as each library saves and loads them. A library is imported when it is first used."""

from importlib import import_module
from pathlib import Path

import numpy as np

TEXT_AND_IMAGE = ("CLIP", "SigLIP")


def _auto(package, folder):
    library = import_module(package)
    files = {path.name for path in Path(folder).iterdir()}
    if "paddle" in package and "spm.model" in files and "tokenizer.json" not in files:
        # AutoTokenizer does not know this class.
        return library.DebertaV2Tokenizer.from_pretrained(folder)
    return library.AutoTokenizer.from_pretrained(folder)


def auto_ids(package, folder, texts, pair):
    """Each text's ids alone, the first one's wrapped, and the pair's."""
    tokenizer = _auto(package, folder)
    both = tokenizer(*pair)
    alone = [list(tokenizer(text, add_special_tokens=False)["input_ids"]) for text in texts]
    return {
        "alone": [alone],
        "wrapped": list(tokenizer(texts[0])["input_ids"]),
        "pair": list(both["input_ids"]),
        "segments": list(both.get("token_type_ids") or [0] * len(both["input_ids"])),
    }


def auto_facts(package, folder, text):
    tokenizer = _auto(package, folder)
    return {
        "max_length": tokenizer.model_max_length,
        "padding_side": tokenizer.padding_side,
        "tokens": {role: getattr(tokenizer, f"{role}_token") for role in ("eos", "pad", "mask")},
        "decoded": tokenizer.decode(tokenizer(text)["input_ids"], skip_special_tokens=True),
    }


def last_tokens(folder, language):
    """That of a text as the tokenizer loads, and once it is told the text's language."""
    tokenizer = _auto("transformers", folder)
    before = tokenizer("a")["input_ids"][-1]
    tokenizer.src_lang = language
    return tokenizer.convert_ids_to_tokens([before, tokenizer("a")["input_ids"][-1]])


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


def keras_ids(task, folder, texts, pair, corrections):
    """As `auto_ids`, by both of keras-hub's implementations, and again once it is corrected."""
    import keras_hub
    import tensorflow as tf

    options = {"image_converter": None} if task in TEXT_AND_IMAGE else {}
    kind = task and getattr(keras_hub.models, f"{task}Preprocessor")
    preprocessor = task and kind.from_preset(folder, **options)
    tokenizer = preprocessor.tokenizer if task else keras_hub.models.Tokenizer.from_preset(folder)
    cleaned = texts
    if getattr(preprocessor, "canonicalize_text", False):
        cleaned = [text.decode() for text in preprocessor.canonicalize_inputs(texts).numpy()]

    def alone():
        lowered = tf.strings.lower(texts) if getattr(preprocessor, "to_lower", False) else cleaned
        in_graph = tf.data.Dataset.from_tensors(lowered).map(tokenizer)
        return [[list(map(int, row)) for row in tokenizer(cleaned)], next(iter(in_graph)).to_list()]

    def packed(x, name="token_ids"):
        if task in TEXT_AND_IMAGE:
            inputs = preprocessor({"prompts": x, "images": None}, sequence_length=64)
        elif task == "TextClassifier":
            inputs = preprocessor(x=x)
        else:
            inputs = preprocessor.generate_preprocess(x)
        prefix = "encoder_" if task == "Seq2SeqLM" else ""
        kept = np.asarray(inputs[f"{prefix}padding_mask"][0], bool)
        return np.asarray(inputs[prefix + name][0])[kept].tolist()

    found = {"alone": alone()}
    if task:
        found["wrapped"] = packed(texts[:1])
    if task == "TextClassifier":
        both = tuple([text] for text in pair)
        found["pair"] = packed(both)
        has_segments = "segment_ids" in preprocessor(x=both)
        found["segments"] = (
            packed(both, "segment_ids") if has_segments else [0] * len(found["pair"])
        )
    if corrections:
        exec("\n".join(corrections), {"folder": folder, "tokenizer": tokenizer})
        found["corrected"] = alone()
        if task:
            found["corrected_and_wrapped"] = packed(texts[:1])
    return found


def keras_text(folder, lines, expression):
    """What `expression` gives with the tokenizer that `lines` define."""
    names = {"folder": folder}
    exec("\n".join(lines), names)
    return eval(expression, names)


def keras_save(class_name, folder, files, **settings):
    import keras_hub

    read = {"proto": Path.read_bytes}
    assets = {key: read.get(key, str)(Path(path)) for key, path in files.items()}
    with import_module("keras.src.saving.serialization_lib").SafeModeScope(False):
        getattr(keras_hub.tokenizers, class_name)(**assets, **settings).save_to_preset(folder)


def keras_answers(task, folder, texts, corrections=()):
    import keras_hub

    model = getattr(keras_hub.models, task).from_preset(folder)
    exec("\n".join(corrections), {"folder": folder, "tokenizer": model.preprocessor.tokenizer})
    if task in ("CausalLM", "Seq2SeqLM"):
        model.compile(sampler="greedy", run_eagerly=True)
        return list(model.generate(texts, max_length=12))
    return np.asarray(model.predict(texts, verbose=0))


def tune_in_keras(source, file, texts, labels, vocabulary=None):
    """Gives the labels that the tuned model predicts. It is saved over `source`, and as `file`."""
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
    model.save_to_preset(source)
    model.save(file)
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


def continuation(folder, text):
    from transformers import AutoModelForCausalLM

    tokenizer = _auto("transformers", folder)
    model = AutoModelForCausalLM.from_pretrained(folder)
    prompt = tokenizer(text, return_tensors="pt")
    ids = model.generate(**prompt, max_length=12, do_sample=False, eos_token_id=None)
    return ids[0].tolist()


def pipeline_labels(folder, texts):
    from transformers import pipeline

    classify = pipeline("text-classification", folder)
    numbers = {label: number for number, label in classify.model.config.id2label.items()}
    return [numbers[answer["label"]] for answer in classify(texts)]
