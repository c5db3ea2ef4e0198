"""What fuzz.py mutates of adapters and quantised models: their settings, and their headers."""

import json
import shutil
from pathlib import Path

from converters import inspect

TRAINING = Path(__file__).parent / "data" / "training"
WEIGHTS = "model.safetensors"


def _in_header(path):
    data = path.read_bytes()
    end = 8 + int.from_bytes(data[:8], "little")

    def store(header):
        path.write_bytes(len(header).to_bytes(8, "little") + header + data[end:])

    return data[8:end], store


def _in_settings(path):
    config = json.loads(path.read_text())
    settings = json.dumps(config.pop("quantization_config")).encode()
    start = json.dumps(config)[:-1].encode() + b', "quantization_config": '
    return settings, lambda mutated: path.write_bytes(start + mutated + b"}")


def _in_state(path):
    """bitsandbytes' JSON, which is a tensor and so keeps its length."""
    data = path.read_bytes()
    start = data.index(b'{"quant_type"')
    length = data.index(b"}", start) + 1 - start

    def store(state):
        path.write_bytes(data[:start] + state[:length].ljust(length) + data[start + length :])

    return data[start : start + length], store


def _whole(path):
    return json.dumps(json.loads(path.read_text())).encode(), path.write_bytes


def _seed(case, file, part):
    def seed(folder):
        """The sound bytes, how to store a mutation of them, and how to parse it."""
        shutil.copytree(TRAINING / case, folder, dirs_exist_ok=True)

        def parse():
            if "adapter" in case:
                return inspect(TRAINING / "peft_base", lora=folder, hash=True)
            return inspect(folder, dequantize=True, hash=True)

        return *part(folder / file), parse

    return seed


SEEDS = {
    "peft config": _seed("peft_adapter", "adapter_config.json", _whole),
    "peft tensors": _seed("peft_adapter", "adapter_model.safetensors", _in_header),
    "paddlenlp lora config": _seed("paddlenlp_adapter", "lora_config.json", _whole),
    "fp8 settings": _seed("fp8_block", "config.json", _in_settings),
    "compressed-tensors settings": _seed("ct_int4_asymmetric", "config.json", _in_settings),
    "compressed-tensors tensors": _seed("ct_int4_asymmetric", WEIGHTS, _in_header),
    "gptq settings": _seed("gptq_int4", "config.json", _in_settings),
    "gptq tensors": _seed("gptq_int4", WEIGHTS, _in_header),
    "awq settings": _seed("awq_int4", "config.json", _in_settings),
    "bitsandbytes state": _seed("bnb_nf4_double", WEIGHTS, _in_state),
}
