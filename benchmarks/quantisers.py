"""A Llama rounded to the nearest codes of each scheme, as that scheme's library stores it."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

import ml_dtypes
import numpy as np
from llamas import Llama
from noise import noise, save_tensors

from converters.tensors.dtypes import Array
from converters.tensors.lazy import InMemory

GROUP = 128
LARGEST_FP8 = 448
NF4_BLOCK = 64
NF4_LEVELS = np.array(
    [
        *(-1.0, -0.6961928, -0.52507305, -0.39491749, -0.28444138, -0.18477343, -0.09105004, 0.0),
        *(0.0795803, 0.1609302, 0.2461123, 0.33791524, 0.44070983, 0.562617, 0.72295684, 1.0),
    ],
    np.float32,
)
AWQ_ORDER = [0, 2, 4, 6, 1, 3, 5, 7]  # the output that each nibble of a word holds


def _fp8(weight: Array) -> dict[str, Array]:
    rows, columns = weight.shape
    blocks = weight.reshape(rows // GROUP, GROUP, columns // GROUP, GROUP)
    scales = np.abs(blocks).max(axis=(1, 3), keepdims=True) / LARGEST_FP8
    codes = (blocks / scales).astype(ml_dtypes.float8_e4m3fn)
    return {"weight": codes.reshape(weight.shape), "weight_scale_inv": scales[:, 0, :, 0]}


def _nf4(weight: Array) -> dict[str, Array]:
    blocks = weight.reshape(-1, NF4_BLOCK)
    largest = np.abs(blocks).max(axis=1, keepdims=True)
    # Looking up the nearest level of 255 even steps is much faster than a search for each value.
    nearest = np.abs(np.linspace(-1, 1, 255)[:, None] - NF4_LEVELS).argmin(axis=1).astype(np.uint8)
    codes = nearest.take((blocks * (127 / largest) + 127.5).astype(np.uint8)).reshape(-1, 2)
    state = {"quant_type": "nf4", "blocksize": NF4_BLOCK, "dtype": "bfloat16"}
    state_text = json.dumps(state | {"shape": weight.shape})
    return {
        "weight": codes[:, :1] << 4 | codes[:, 1:],
        "weight.absmax": largest.ravel(),
        "weight.quant_map": NF4_LEVELS,
        "weight.quant_state.bitsandbytes__nf4": np.frombuffer(state_text.encode(), np.uint8),
    }


def _in_groups(weight: Array) -> tuple[Array, Array]:
    """Codes of 0 to 15 that stand around 8, as [out, in], and their scales, as [out, groups]."""
    groups = weight.reshape(len(weight), -1, GROUP)
    scales = np.abs(groups).max(axis=2, keepdims=True) / 7.5
    codes = (groups / scales + 8.5).clip(0, 15).astype(np.uint8)
    return codes.reshape(weight.shape), scales[:, :, 0]


def _words(codes: Array) -> Array:
    """Eight codes of a row to each word, the first in the lowest nibble."""
    pairs: Array = np.ascontiguousarray(codes[:, 0::2] | codes[:, 1::2] << 4)
    return pairs.view(np.int32)


def _compressed_tensors(weight: Array) -> dict[str, Array]:
    codes, scales = _in_groups(weight)
    return {
        "weight_packed": _words(codes),
        "weight_scale": scales.astype(ml_dtypes.bfloat16),
        "weight_shape": np.array(weight.shape, np.int64),
    }


def _gptq(weight: Array) -> dict[str, Array]:
    codes, scales = _in_groups(weight)
    return {
        "qweight": _words(codes).T,
        "qzeros": _words(np.full(scales.T.shape, 7, np.uint8)),  # a zero is stored less one
        "scales": scales.T.astype(np.float16),
        "g_idx": np.arange(weight.shape[1], dtype=np.int32) // GROUP,
    }


def _awq(weight: Array) -> dict[str, Array]:
    codes, scales = _in_groups(weight)
    reordered = codes.reshape(-1, 8, codes.shape[1])[:, AWQ_ORDER].reshape(codes.shape)
    return {
        "qweight": _words(reordered.T),
        "qzeros": _words(np.full(scales.T.shape, 8, np.uint8)),
        "scales": scales.T.astype(np.float16),
    }


class Quantiser(NamedTuple):
    # From a float32 weight to the layer's stored arrays, by the endings of their names.
    quantise: Callable[[Array], dict[str, Array]]
    settings: Mapping[str, object]

    def save(self, folder: Path, model: Llama) -> None:
        tensors = noise("bfloat16", model.shapes())
        for layer in model.linear_layers():
            weight = tensors.pop(f"{layer}.weight").numpy().astype(np.float32)
            for ending, array in self.quantise(weight).items():
                tensors[f"{layer}.{ending}"] = InMemory(array)
        folder.mkdir()
        model.save_config(folder, dtype="bfloat16", quantization_config=self.settings)
        save_tensors(folder, tensors)


FP8 = Quantiser(
    _fp8, {"quant_method": "fp8", "activation_scheme": "dynamic", "weight_block_size": [GROUP] * 2}
)
NF4 = Quantiser(
    _nf4,
    {
        "quant_method": "bitsandbytes",
        "load_in_4bit": True,
        "bnb_4bit_quant_type": "nf4",
        "bnb_4bit_compute_dtype": "bfloat16",
    },
)
W4A16 = {"num_bits": 4, "type": "int", "symmetric": True, "strategy": "group", "group_size": GROUP}
COMPRESSED_TENSORS = Quantiser(
    _compressed_tensors,
    {
        "quant_method": "compressed-tensors",
        "format": "pack-quantized",
        "quantization_status": "compressed",
        "config_groups": {"group_0": {"targets": ["Linear"], "weights": W4A16}},
        "ignore": ["lm_head"],
    },
)
GPTQ = Quantiser(
    _gptq, {"quant_method": "gptq", "bits": 4, "group_size": GROUP, "sym": True, "desc_act": False}
)
AWQ = Quantiser(_awq, {"quant_method": "awq", "bits": 4, "group_size": GROUP, "version": "gemm"})
