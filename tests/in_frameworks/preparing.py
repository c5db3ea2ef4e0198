"""Each library's own preprocessing of images and audio, and the files that it saves for it."""

import json
from importlib import import_module
from pathlib import Path

import numpy as np


def _pictures(images):
    from PIL import Image

    return [Image.fromarray(image) for image in images]


def run_lines(lines, folder, images):
    results = []
    for picture in _pictures(images):
        names = {"image": picture, "folder": folder}
        exec("\n".join(lines), names)
        results.append(names["pixels"])
    return results


def _auto_class(library, name):
    if library == "mindone":
        from .in_ms import _mindone

        _mindone()
    module = {"transformers": "transformers"}.get(library, f"{library}.transformers")
    return getattr(import_module(module), name)


def pixels(library, folder, images):
    """Each as a batch of one, with the channels first."""
    if library == "timm":
        return _timm_pixels(folder, images)
    if library == "keras-hub":
        return _keras_pixels(folder, images)
    processor = _auto_class(library, "AutoImageProcessor").from_pretrained(folder)
    return [processor(item, return_tensors="np")["pixel_values"] for item in _pictures(images)]


def _timm_model(folder):
    from .in_timm import timm

    return timm, timm.create_model(f"local-dir:{folder}", pretrained=True)


def _timm_pixels(folder, images):
    timm, model = _timm_model(folder)
    transform = timm.data.create_transform(**timm.data.resolve_data_config(model=model))
    return [transform(picture).numpy()[None] for picture in _pictures(images)]


def timm_labels(folder):
    stated = _timm_model(folder)[1].pretrained_cfg
    return stated.get("label_names"), stated.get("label_descriptions")


def resave_timm(folder, into, changes, **labels):
    import torch

    timm, model = _timm_model(folder)
    model.pretrained_cfg |= changes
    arguments = json.loads(Path(folder, "config.json").read_text())["model_args"]
    Path(into).mkdir()
    timm.models._hub.save_config_for_hf(model, f"{into}/config.json", labels, arguments)
    torch.save(model.state_dict(), f"{into}/pytorch_model.bin")


def _keras_task(folder):
    import keras_hub

    return keras_hub.models.ImageClassifier.from_preset(folder)


def _keras_pixels(folder, images):
    preprocessor = _keras_task(folder).preprocessor
    return [np.array(preprocessor(image[None])).transpose(0, 3, 1, 2) for image in images]


def keras_scores(folder, image):
    return _keras_task(folder).predict(image[None], verbose=0)


def keras_fresh_head(folder, image):
    import keras_hub

    task = keras_hub.models.ImageClassifier.from_preset(folder, num_classes=7)
    return task.predict(image[None], verbose=0)


def resave_keras(folder, into, converter):
    task = _keras_task(folder)
    if converter is not None:
        converter_class = task.preprocessor_cls.image_converter_cls
        task.preprocessor = task.preprocessor_cls(converter_class(**converter))
    if into.endswith(".keras"):
        task.save(into)
    else:
        task.save_to_preset(into)


def save_processor(name, folder, settings):
    import transformers

    getattr(transformers, name)(**settings).save_pretrained(folder)


def save_in_processor(folder, settings):
    """With a tokenizer, which makes transformers 5 nest the settings in processor_config.json."""
    import transformers

    images = transformers.CLIPImageProcessor(**settings)
    transformers.CLIPProcessor(images, transformers.CLIPTokenizer()).save_pretrained(folder)


def classify(folder, image):
    import transformers

    classifier = transformers.pipeline("image-classification", folder)
    scores = classifier(_pictures([image])[0], function_to_apply="none")
    return {item["label"]: item["score"] for item in scores}


def features(library, folder, signal):
    """Bands by frames."""
    if library == "keras-hub":
        import keras
        import keras_hub  # noqa: F401 (it registers its classes)

        config = json.loads(Path(folder, "audio_converter.json").read_text())
        return np.array(keras.saving.deserialize_keras_object(config)(signal)).T
    extractor = _auto_class(library, "AutoFeatureExtractor").from_pretrained(folder)
    batch = extractor(signal, sampling_rate=extractor.sampling_rate, return_tensors="np")
    return batch["input_features"][0]


def save_audio_converter(folder, settings):
    import keras_hub

    keras_hub.layers.WhisperAudioConverter(**settings).save_to_preset(folder)
