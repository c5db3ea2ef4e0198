# For a library with no loader of folders: its class is built by hand, and then filled.
version: 1
extends: tasks.yaml
load:
  - imports: [import os, "from {module} import {class_name}"]
  - {each: argument_classes, imports: "from {item.module} import {item.name}"}
  - lines: model = {class_name}({arguments})
  - {when: "framework == 'pd'", use: in_paddle}
  - {when: "framework == 'ms'", use: in_mindspore}
  - {when: "framework == 'of'", use: in_oneflow}
in_paddle:
  - imports: import paddle
  - when: "'epsilon' in corrections"
    lines: |
      for layer in model.sublayers():
          if isinstance(layer, paddle.nn.LayerNorm):
              layer._epsilon = {epsilon}
  - lines: |
      model.set_state_dict(paddle.load(os.path.join(folder, {weights})))
      model.eval()
in_mindspore:
  - imports: import mindspore
  - when: "'padding' in corrections"
    lines: |
      # The class pools with "same" padding, where the original pads on every side.
      model.max_pool = mindspore.nn.SequentialCell(mindspore.nn.ZeroPad2d(1), mindspore.nn.MaxPool2d(3, 2))
  - {when: "'headless' in corrections", lines: model.classifier = mindspore.nn.Identity()}
  - lines: |
      mindspore.load_param_into_net(model, mindspore.load_checkpoint(os.path.join(folder, {weights})))
      model.set_train(False)
in_oneflow:
  - imports: import oneflow
  - when: "'epsilon' in corrections"
    lines: |
      for layer in model.modules():
          if isinstance(layer, oneflow.nn.LayerNorm):
              layer.eps = {epsilon}
  - {when: "'headless' in corrections", lines: model.fc = oneflow.nn.Identity()}
  - lines: |
      model.load_state_dict(oneflow.load(os.fspath(folder)))
      model.eval()
run_image:
  - {when: "framework == 'pd'", lines: "result = model(paddle.to_tensor(pixels)).numpy()[0]"}
  - {when: "framework == 'ms'", lines: "result = model(mindspore.Tensor(pixels)).asnumpy()[0]"}
  - {when: "framework == 'of'", lines: "result = model(oneflow.tensor(pixels)).numpy()[0]"}
