"""What people write without weightport: usage: by_hand.py paddle|keras FOLDER OUTPUT"""

import sys


def to_paddle(folder, output):
    import paddle
    import torch
    from safetensors.torch import load_file

    converted = {}
    for name, tensor in load_file(f"{folder}/model.safetensors").items():
        tensor = tensor.T.contiguous() if tensor.ndim == 2 and "embed" not in name else tensor
        converted[name] = paddle.to_tensor(
            tensor.view(torch.uint16).numpy() if tensor.itemsize == 2 else tensor.numpy()
        )
    paddle.save(converted, output)


def to_keras(folder, output):
    import keras_hub

    keras_hub.models.Backbone.from_preset(folder).save_weights(output)


if __name__ == "__main__":
    {"paddle": to_paddle, "keras": to_keras}[sys.argv[1]](*sys.argv[2:])
