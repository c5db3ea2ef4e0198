# What the classes of image networks need before they compute what the config asks.
version: 1
keras_corrections:
  - when: "'epsilon' in corrections"
    lines: |
      for layer in {corrected.epsilon}._flatten_layers():  # the class has an epsilon of its own
          if any(word in type(layer).__name__ for word in ("LayerNorm", "RMSNorm", "BatchNorm")):
              layer.epsilon = {epsilon}
  - when: "'padding' in corrections and tf_padding"
    imports: import keras
    lines: |
      for layer in model._flatten_layers():  # the original has "same" padding
          if isinstance(layer, keras.layers.ZeroPadding2D):
              layer.padding = ((0, 0), (0, 0))
          elif hasattr(layer, "kernel_size"):
              layer.padding = "same"
  - when: "'padding' in corrections and not tf_padding"
    imports: import keras
    lines: |
      for layer in model._flatten_layers():  # the original pads alike on every side
          if isinstance(layer, keras.layers.ZeroPadding2D):
              layer.padding = ((0, 0), (0, 0))
          elif hasattr(layer, "kernel_size") or isinstance(layer, keras.layers.MaxPooling2D):
              pad = keras.layers.ZeroPadding2D((getattr(layer, "kernel_size", None) or layer.pool_size)[0] // 2)
              layer.padding = "valid"
              layer.call = lambda images, call=layer.call, pad=pad: call(pad(images))
