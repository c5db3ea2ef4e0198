"""Running usage lines as a user would, and what transformers answers by its own code."""

import runpy
from contextlib import redirect_stdout
from io import StringIO

import numpy as np


def _argument(value):
    """An array of bytes stands for an image."""
    if isinstance(value, np.ndarray) and value.dtype == np.uint8:
        from PIL import Image

        return Image.fromarray(value)
    return value


def _answers(names, questions):
    return [names["answer"](*map(_argument, question)) for question in questions]


def by_lines(lines, *questions):
    """What the lines print, and what their function gives for each list of arguments."""
    names = {}
    with redirect_stdout(StringIO()) as printed:
        exec(lines, names)
    return printed.getvalue(), _answers(names, questions) if questions else []


def by_file(path, *questions):
    return _answers(runpy.run_path(path), questions)


def of_transformers(folder, class_name, text, pair=None):
    """The tokens, and each of the model's results for them."""
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = getattr(transformers, class_name).from_pretrained(folder, dtype=torch.float32)
    inputs = tokenizer(text, pair, truncation=True, return_tensors="pt")
    with torch.no_grad():
        results = [item[0].numpy() for item in model(**inputs).values() if torch.is_tensor(item)]
    return tokenizer.convert_ids_to_tokens(inputs["input_ids"][0]), results


def generated(folder, class_name, texts, new_tokens):
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = getattr(transformers, class_name).from_pretrained(folder, dtype=torch.float32)
    replies = []
    for text in texts:
        if tokenizer.chat_template:
            messages = [{"role": "user", "content": text}]
            inputs = tokenizer.apply_chat_template(
                messages, add_generation_prompt=True, return_tensors="pt"
            )
        else:
            inputs = tokenizer(text, return_tensors="pt")
        made = model.generate(**inputs, max_new_tokens=new_tokens)[0]
        start = 0 if model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
        replies.append(tokenizer.decode(made[start:], skip_special_tokens=True))
    return replies


def matches(folder, image, texts, is_padded_fully):
    import torch
    from transformers import AutoModel, AutoProcessor

    model = AutoModel.from_pretrained(folder)
    length = model.config.text_config.max_position_embeddings
    padding = (
        {"padding": "max_length", "max_length": length} if is_padded_fully else {"padding": True}
    )
    processor = AutoProcessor.from_pretrained(folder)
    inputs = processor(text=texts, images=_argument(image), return_tensors="pt", **padding)
    with torch.no_grad():
        outputs = model(input_ids=inputs["input_ids"], pixel_values=inputs["pixel_values"])
    return outputs.logits_per_image[0].numpy()


def transcript(folder, samples, new_tokens):
    from transformers import AutoModelForSpeechSeq2Seq, AutoProcessor

    processor = AutoProcessor.from_pretrained(folder)
    rate = processor.feature_extractor.sampling_rate
    features = processor(samples, sampling_rate=rate, return_tensors="pt")["input_features"]
    model = AutoModelForSpeechSeq2Seq.from_pretrained(folder)
    made = model.generate(features, max_new_tokens=new_tokens)[0]
    return processor.decode(made, skip_special_tokens=True)


def image_labels(folder, image):
    from transformers import pipeline

    classify = pipeline("image-classification", folder, function_to_apply="none")
    return {item["label"]: item["score"] for item in classify(_argument(image), top_k=5)}


def of_sentence_transformers(folder, texts):
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(folder, device="cpu").encode(texts)


def save_sentence_model(transformer, folder, pooling, dense, options):
    """With seeded weights in its modules. `dense` has each dense layer's arguments."""
    import torch
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer import modules

    torch.manual_seed(0)
    first = modules.Transformer(transformer, max_seq_length=options.pop("max_seq_length", None))
    width = first.get_embedding_dimension()
    layers = [first, modules.Pooling(width, pooling)]
    width *= len(pooling)
    for size, activation, arguments in dense:
        activation = getattr(torch.nn, activation)()
        layers.append(modules.Dense(width, size, activation_function=activation, **arguments))
        width = size
    if options.pop("norms", False):
        layers += [modules.Dropout(), modules.LayerNorm(width), modules.Normalize()]
        for parameter in layers[-2].parameters():
            torch.nn.init.normal_(parameter)
    is_safe = options.pop("safe_serialization", True)
    model = SentenceTransformer(modules=layers, device="cpu", **options)
    model.save(folder, create_model_card=False, safe_serialization=is_safe)
