"""What people write without weightport.

usage: by_hand.py paddle|keras|float16 FOLDER OUTPUT
"""

import sys


def to_paddle(folder: str, output: str) -> None:
    import paddle
    import torch
    from safetensors.torch import load_file

    converted = {}
    for name, tensor in load_file(f"{folder}/model.safetensors").items():
        if tensor.ndim == 2 and "embed" not in name:
            tensor = tensor.T.contiguous()
        if tensor.itemsize == 2:  # NumPy has no bfloat16, and Paddle takes uint16 for it
            tensor = tensor.view(torch.uint16)
        converted[name] = paddle.to_tensor(tensor.numpy())
    paddle.save(converted, output)


def to_keras(folder: str, output: str) -> None:
    import keras_hub

    keras_hub.models.Backbone.from_preset(folder).save_weights(output)


def to_float16(folder: str, output: str) -> None:
    import torch
    from safetensors.torch import load_file, save_file

    tensors = load_file(f"{folder}/model.safetensors")
    save_file({name: tensor.to(torch.float16) for name, tensor in tensors.items()}, output)


if __name__ == "__main__":
    {"paddle": to_paddle, "keras": to_keras, "float16": to_float16}[sys.argv[1]](*sys.argv[2:])
