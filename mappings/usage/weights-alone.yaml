# For tensors whose model we cannot build: the framework's own way to read them.
version: 1
main:
  - when: "format in ['safetensors', 'npz'] or is_encrypted or is_sharded"
    imports: from converters import open_checkpoint
    lines: "weights = open_checkpoint({place})  # from each name to a NumPy array"
  - {when: "not is_encrypted and not is_sharded", use: native}
  - lines: print(sorted(weights)[:5])
native:
  - when: "format == 'torch' and is_nested"
    imports: import torch
    lines: 'weights = torch.load({weights_path})["model"]  # for load_state_dict'
  - when: "format == 'torch' and not is_nested"
    imports: import torch
    lines: "weights = torch.load({weights_path})  # for your model's load_state_dict"
  - when: "format == 'paddle'"
    imports: import paddle
    lines: "weights = paddle.load({weights_path})  # for your model's set_state_dict"
  - when: "format == 'mindspore'"
    imports: import mindspore
    lines: "weights = mindspore.load_checkpoint({weights_path})  # for load_param_into_net"
  - when: "format == 'oneflow'"
    imports: import oneflow
    lines: "weights = oneflow.load({weights_path})  # for your model's load_state_dict"
  - when: "format == 'bundle'"
    imports: import tensorflow as tf
    lines: |
      reader = tf.train.load_checkpoint({weights_path})
      weights = {{name: reader.get_tensor(name) for name in reader.get_variable_to_shape_map()}}
  - when: "format == 'keras3' and is_plain"
    imports: import h5py
    lines: |
      # No library has this model. Give each list to set_weights of your own layer for that name.
      with h5py.File({weights_path}) as file:
          weights = {{name: [values[()] for values in layer["vars"].values()] for name, layer in file.items() if "vars" in layer}}
  - when: "format in ['keras2', 'keras3'] and not (format == 'keras3' and is_plain)"
    imports: import h5py
    lines: 'weights = h5py.File({weights_path})  # your model takes this path in load_weights'
