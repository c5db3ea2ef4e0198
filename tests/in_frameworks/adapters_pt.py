"""PEFT's own adapters, and what the adapted models compute."""

import peft
import torch
import transformers


def _load(folder, kind, **options):
    return getattr(transformers, f"AutoModel{kind}").from_pretrained(folder, **options)


def _result(model):
    model.eval()
    if hasattr(model.config, "num_channels"):
        inputs = {"pixel_values": torch.linspace(-1, 1, 3 * 32 * 32).reshape(1, 3, 32, 32)}
    else:
        inputs = {"input_ids": torch.tensor([[1, 5, 9, 2]])}
    if model.config.is_encoder_decoder:
        inputs["decoder_input_ids"] = inputs["input_ids"]
    with torch.no_grad():
        return model(**inputs)[0].numpy()


def result(folder, kind, adapter=None):
    model, info = _load(folder, kind, output_loading_info=True)
    assert not info["missing_keys"] and not info["unexpected_keys"], info
    return _result(peft.PeftModel.from_pretrained(model, adapter) if adapter else model)


def tune(base, kind, adapter, settings, *, vocabulary=None, inside=None, **options):
    """Save an adapter whose trainable tensors have all moved, and give the adapted result."""
    torch.manual_seed(0)
    model = _load(base, kind, **options)
    if vocabulary:
        model.resize_token_embeddings(vocabulary, mean_resizing=False)
    model = peft.get_peft_model(model, peft.LoraConfig(**{"r": 2, "lora_alpha": 5, **settings}))
    for parameter in model.parameters():
        if parameter.requires_grad:
            parameter.data += torch.randn_like(parameter) / 8
    model.save_pretrained(adapter, save_embedding_layers=True if vocabulary else "auto")
    if inside:
        torch.save(model.state_dict(), inside)
    return _result(model)
