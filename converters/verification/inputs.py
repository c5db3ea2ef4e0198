"""What both models are fed."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..errors import ConversionError
from ..pipeline.opening import PathLike, open_path
from ..tensors.dtypes import Array

LENGTH, DECODER_LENGTH = 24, 9


def seeded(kinds: Mapping[str, Any]) -> dict[str, Array]:
    """Two rows: the second is padded, and both use every segment."""
    generator = np.random.default_rng(0)
    if "image" in kinds:
        return {"pixel_values": generator.standard_normal((2, *kinds["image"]), np.float32)}
    length = min(LENGTH, kinds.get("longest", LENGTH))
    # Low ids are padding and other special tokens.
    tokens = min(5, kinds["vocabulary"] - 1), kinds["vocabulary"]
    inputs = {
        "input_ids": generator.integers(*tokens, (2, length)),
        "attention_mask": np.ones((2, length), np.int64),
    }
    inputs["attention_mask"][1, length - length // 4 :] = 0
    if "segments" in kinds:
        inputs["token_type_ids"] = np.tile(np.arange(length) * kinds["segments"] // length, (2, 1))
    if kinds.get("decoder"):
        inputs["decoder_input_ids"] = generator.integers(*tokens, (2, DECODER_LENGTH))
    return inputs


def given(inputs: PathLike | Mapping[str, Any], kinds: Mapping[str, Any]) -> dict[str, Array]:
    """The user's inputs, with a full mask and one segment where they give none."""
    where = "the inputs" if isinstance(inputs, Mapping) else inputs
    if isinstance(inputs, Mapping):
        arrays = {name: np.asarray(values) for name, values in inputs.items()}
    else:
        arrays = {name: tensor.numpy() for name, tensor in open_path(inputs).tensors.items()}
    model = seeded(kinds)
    required = model.keys() - {"attention_mask", "token_type_ids"}
    if not required <= arrays.keys() <= model.keys():
        raise ConversionError(
            f"{where}: this model takes {', '.join(model)}, and needs {', '.join(sorted(required))}; "
            f"the names given are {', '.join(arrays)}."
        )
    for name, values in arrays.items():
        fits = (
            values.ndim == model[name].ndim
            and values.size
            and np.can_cast(values.dtype, model[name].dtype, "same_kind")
        )
        if not fits:
            raise ConversionError(
                f"{where}: {name} is {values.dtype} {list(values.shape)}, and should be like "
                f"{model[name].dtype} {list(model[name].shape)}."
            )
        count = kinds.get({"token_type_ids": "segments"}.get(name, "vocabulary"), 0)
        if name.endswith("_ids") and not 0 <= values.min() <= values.max() < count:
            raise ConversionError(f"{where}: {name} must lie between 0 and {count - 1}.")
    for name, value in (("attention_mask", 1), ("token_type_ids", 0)):
        if name in model:
            arrays.setdefault(name, np.full(arrays["input_ids"].shape, value))
    return {name: values.astype(model[name].dtype) for name, values in arrays.items()}
