# For an output that no library loads by itself: a file with no config, or a layout with no class.
version: 1
main:
  - imports: [import numpy as np, "from converters import LOAD_WEIGHTS_MAPS, MODEL_CLASSES"]
    lines: |
      config = {settings}
      model = MODEL_CLASSES[{framework}][{family}](config, head={head})
      LOAD_WEIGHTS_MAPS[{framework}][{family}][{framework}](model, config, {place})
  - {when: takes_images, lines: 'example = np.zeros({image_shape}, "float32")'}
  - {when: not takes_images, lines: "example = np.array([[1, 2, 3]])  # token ids"}
  - {when: "framework == 'tf' and takes_images", lines: print(model(example))}
  - when: "framework == 'tf' and not takes_images"
    lines: 'print(model({{name: example if "token" in name else np.ones_like(example) * ("padding" in name) for name in model.input}}))'
  - {when: "framework == 'pt'", imports: import torch, lines: example = torch.tensor(example)}
  - {when: "framework == 'pd'", imports: import paddle, lines: example = paddle.to_tensor(example)}
  - {when: "framework == 'ms'", imports: import mindspore, lines: example = mindspore.Tensor(example)}
  - {when: "framework == 'of'", imports: import oneflow, lines: example = oneflow.tensor(example)}
  - {when: "framework != 'tf' and has_decoder", lines: "print(model(example, decoder_input_ids=example))"}
  - {when: "framework != 'tf' and not has_decoder", lines: print(model(example))}
