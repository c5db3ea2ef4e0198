# For a library with no loader of folders: its class is built by hand, and then filled.
version: 1
extends: [corrections.yaml, tasks.yaml]
load:
  - imports: [import os, "from {module} import {class_name}"]
  - {each: argument_classes, imports: "from {item.module} import {item.name}"}
  - lines: model = {class_name}({arguments})
  - {when: "framework == 'pt'", use: in_torch}
  - {when: "framework == 'tf'", use: in_keras}
  - {when: "framework == 'pd'", use: in_paddle}
  - {when: "framework == 'ms'", use: in_mindspore}
  - {when: "framework == 'of'", use: in_oneflow}
in_torch:
  - imports: import torch
  - when: "'epsilon' in corrections"
    lines: |
      for layer in {corrected.epsilon}.modules():
          if isinstance(layer, (torch.nn.LayerNorm, torch.nn.BatchNorm2d)):
              layer.eps = {epsilon}
  - {when: "'headless' in corrections", lines: "{corrected.headless} = torch.nn.Identity()"}
  - {when: "'widths' in corrections", use: dense_layers, body: {lines: "{corrected.widths}[index] = torch.nn.Linear(*sizes)"}}
  - {when: "format != 'safetensors'", lines: "model.load_state_dict(torch.load(os.path.join(folder, {weights})))"}
  - when: "format == 'safetensors'"
    imports: from safetensors.torch import load_file
    lines: model.load_state_dict(load_file(os.path.join(folder, {weights})))
  - lines: model.eval()
in_keras:
  - use: keras_corrections
  - lines: model.load_weights(os.path.join(folder, {weights}))
in_paddle:
  - imports: import paddle
  - when: "'epsilon' in corrections"
    lines: |
      for layer in {corrected.epsilon}.sublayers(include_self=True):
          if isinstance(layer, (paddle.nn.LayerNorm, paddle.nn.BatchNorm2D)):
              layer._epsilon = {epsilon}
  - when: "'padding' in corrections"
    lines: |
      for layer in model.sublayers():  # the original has "same" padding
          if isinstance(layer, paddle.nn.Conv2D):
              layer._padding_algorithm = "SAME"
  - {when: "'widths' in corrections", use: dense_layers, body: {lines: "{corrected.widths}[index] = paddle.nn.Linear(*sizes)"}}
  - lines: |
      model.set_state_dict(paddle.load(os.path.join(folder, {weights})))
      model.eval()
in_mindspore:
  - imports: import mindspore
  - when: "'padding' in corrections and tf_padding == null"
    lines: |
      # The class pools with "same" padding, where the original pads on every side.
      model.max_pool = mindspore.nn.SequentialCell(mindspore.nn.ZeroPad2d(1), mindspore.nn.MaxPool2d(3, 2))
  - when: "'padding' in corrections and tf_padding != null"
    lines: |
      for _, cell in model.cells_and_names():  # the class pads otherwise than the original
          if isinstance(cell, mindspore.nn.Conv2d) and cell.stride[0] > 1:
              mode = {'same' if tf_padding else 'pad'}
              zeros = cell.kernel_size[0] // 2 if mode == "pad" else 0
              cell.conv2d = mindspore.ops.Conv2D(cell.out_channels, cell.kernel_size, 1, mode, zeros, cell.stride, group=cell.group)
  - when: "'epsilon' in corrections"
    lines: |
      for _, cell in {corrected.epsilon}.cells_and_names():
          if isinstance(cell, mindspore.nn.LayerNorm):
              cell.layer_norm = mindspore.ops.LayerNorm(cell.begin_norm_axis, cell.begin_params_axis, {epsilon})
          elif isinstance(cell, mindspore.nn.BatchNorm2d):
              cell.bn_infer = mindspore.ops.BatchNorm(False, {epsilon})
              cell.bn_train = mindspore.ops.BatchNorm(True, {epsilon}, cell.momentum)
  - when: "'activation' in corrections"
    lines: |
      for _, cell in model.cells_and_names():
          if isinstance(cell, mindspore.nn.GELU):
              cell.approximate = {'tanh' if tanh_gelu else 'none'}
  - when: "'biases' in corrections"
    lines: |
      for name, cell in model.cells_and_names():  # the class's convolutions have no biases
          if isinstance(cell, mindspore.nn.Conv2d):
              cell.has_bias = True
              cell.bias = mindspore.Parameter(mindspore.ops.zeros(cell.out_channels), name + ".bias")
  - {when: "'headless' in corrections", lines: "{corrected.headless} = mindspore.nn.Identity()"}
  - {when: "'widths' in corrections", use: dense_layers, body: {lines: "{corrected.widths}[index] = mindspore.nn.Dense(*sizes)"}}
  - {when: "'widths' in corrections or 'biases' in corrections", lines: model.update_parameters_name()}
  - lines: |
      mindspore.load_param_into_net(model, mindspore.load_checkpoint(os.path.join(folder, {weights})))
      model.set_train(False)
in_oneflow:
  - imports: import oneflow
  - when: "'epsilon' in corrections"
    lines: |
      for layer in {corrected.epsilon}.modules():
          if isinstance(layer, (oneflow.nn.LayerNorm, oneflow.nn.BatchNorm2d)):
              layer.eps = {epsilon}
  - when: "'padding' in corrections"
    lines: |
      def pad(layer, inputs):  # the original has "same" padding
          half, (height, width) = layer.kernel_size[0] // 2, inputs[0].shape[2:]
          return oneflow.nn.functional.pad(inputs[0], (half - 1 + width % 2, half, half - 1 + height % 2, half))
      for layer in model.modules():
          if isinstance(layer, oneflow.nn.Conv2d) and layer.stride[0] == 2:
              layer.padding = (0, 0)
              layer.register_forward_pre_hook(pad)
  - {when: "'headless' in corrections", lines: "{corrected.headless} = oneflow.nn.Identity()"}
  - {when: "'widths' in corrections", use: dense_layers, body: {lines: "{corrected.widths}[index] = oneflow.nn.Linear(*sizes)"}}
  - lines: |
      model.load_state_dict(oneflow.load(os.fspath(folder)))
      model.eval()
dense_layers:
  lines: |
    widths = {dense_widths}  # the class has widths of its own
    dense = [index for index, layer in enumerate({corrected.widths}) if hasattr(layer, "weight")]
    for index, *sizes in zip(dense, widths, widths[1:]):
run_image:
  - {when: "framework == 'pt'", lines: "result = model(torch.tensor(pixels)).detach().numpy()[0]"}
  - {when: "framework == 'tf'", imports: import keras, lines: "result = keras.ops.convert_to_numpy(model(pixels))[0]"}
  - {when: "framework == 'pd'", lines: "result = model(paddle.to_tensor(pixels)).numpy()[0]"}
  - {when: "framework == 'ms'", lines: "result = model(mindspore.Tensor(pixels)).asnumpy()[0]"}
  - {when: "framework == 'of'", lines: "result = model(oneflow.tensor(pixels)).numpy()[0]"}
