# The tensors have torchvision's names, and the defaults are those of its large model.
version: 1
family: mobilenet_v3
model: MobileNetV3
canonical: torchvision

settings:
  variant: large
  width_multiplier: 1.0
  scaling: torchvision  # or timm, which works out other widths from the multiplier
  # These overrule the multiplier. Each list has an entry for each block, and the first block expands nothing.
  expanded_sizes: null
  hidden_sizes: null
  classifier_hidden_size: null
  batch_norm_eps: 0.001
  tf_padding: false
  num_channels: 3
  num_labels: 1000
required: [variant]
from_shapes: [num_labels, num_channels, classifier_hidden_size]
search:
  choose: {variant: [large, small]}
  measure:
    expanded_sizes: "[shape[0] for shape in shapes['features.{i}.block.{k}.0'] if shape[1] == 1]"
    hidden_sizes: "flat([[shape[1] for shape in shapes['features.{i}.block.0.0'][1:]], shapes['features.{i}.0'][1][1]])"
    # torchvision's reduced_tail halves the last two blocks.
    width_multiplier: >-
      round(20 * expanded_sizes[-1] / (576 if small else 960) if expanded_sizes[-1] > expanded_sizes[-3] else
      20 * expanded_sizes[-3] / (288 if small else 672)) / 20
    scaling: "'timm' if layout in ['timm', 'keras-hub'] else 'torchvision'"
    batch_norm_eps: "1e-5 if layout in ['timm', 'keras-hub', 'mindcv'] else 0.001"
  says: >-
    There is no config, so the network was read from the tensors as the {variant} one, {width_multiplier} times as wide. They do not
    show the rest, which is taken from their library's usual model: its activations and strides, symmetric padding (tf_padding), and an
    epsilon of {batch_norm_eps} (batch_norm_eps). timm's tf_ models differ in the last two: for those pass --config, as with the preset tf_mobilenetv3_{variant}_100.
derived:
  epsilon: batch_norm_eps
  small: "variant == 'small'"
  count: 11 if small else 15
  kernels: "[3, 3, 3, 5, 5, 5, 5, 5, 5, 5, 5] if small else [3, 3, 3, 5, 5, 5, 3, 3, 3, 3, 3, 3, 5, 5, 5]"
  strides: "[2, 2, 1, 2, 1, 1, 1, 1, 2, 1, 1] if small else [1, 2, 1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 2, 1, 1]"
  excites: "[n not in ([1, 2] if small else [0, 1, 2, 6, 7, 8, 9]) for n in range(count)]"
  has_relu: "[n < (3 if small else 6) for n in range(count)]"  # and else hard swish
  scaled_hidden: >-
    [multiple(width * width_multiplier, 8) for width in ([16, 24, 24, 40, 40, 40, 48, 48, 96, 96, 96] if small else
    [16, 24, 24, 40, 40, 40, 80, 80, 80, 80, 112, 112, 160, 160, 160])]
  scaled_expanded: >-
    [multiple(width * width_multiplier, 8) for width in ([16, 72, 88, 96, 240, 240, 120, 144, 288, 576, 576] if small else
    [16, 64, 72, 72, 120, 120, 240, 200, 184, 184, 480, 672, 672, 960, 960])]
  usual_classifier: 1024 if small else 1280
  scaled_classifier: multiple(usual_classifier * width_multiplier, 8)
  ratios: "[1, 4.5, 3.67, 4, 6, 6, 3, 3, 6, 6, 6] if small else [1, 4, 3, 3, 3, 3, 6, 2.5, 2.3, 2.3, 6, 6, 6, 6, 6]"
  timm_expanded: "[multiple(scaled_hidden[n - 1] * ratios[n], 8) if n else max(scaled_expanded[0], 16) for n in range(count)]"
  expanded_sizes: "expanded_sizes or (timm_expanded if scaling == 'timm' else scaled_expanded)"
  hidden_sizes: hidden_sizes or scaled_hidden
  classifier_hidden_size: "classifier_hidden_size or (usual_classifier if scaling == 'timm' else scaled_classifier)"
  input_sizes: "flat([expanded_sizes[0], hidden_sizes[:-1]])"
  last_width: "6 * hidden_sizes[-1]"
checks:
  - {holds: "variant in ['large', 'small']", says: "variant must be large or small, and is {variant}."}
  - {holds: "scaling in ['torchvision', 'timm']", says: "scaling must be torchvision or timm, and is {scaling}."}
  - holds: "len(expanded_sizes) == count and len(hidden_sizes) == count and not [size for size in flat([expanded_sizes, hidden_sizes]) if size % 8]"
    says: "expanded_sizes and hidden_sizes must each hold {count} multiples of 8."
  - holds: "hidden_sizes[-1] == hidden_sizes[-2] and not [n for n in range(count)[1:] if expanded_sizes[n] == input_sizes[n]]"
    says: Each block but the first must expand its input, and the last must keep its width. Mend expanded_sizes or hidden_sizes.

parts:
  backbone:
    - {name: features.0.0, layer: conv2d, shape: ["input_sizes[0]", num_channels, 3, 3], bias: false}
    - {name: features.0.1, layer: batch_norm, shape: ["input_sizes[0]"]}
    - name: "features.{i}.block."
      repeat: {i: [1, count + 1]}
      let:
        middle: "expanded_sizes[i - 1]"
        squeezed: multiple(middle // 4, 8)
        kernel: "kernels[i - 1]"
        d: 0 if i == 1 else 1  # the numbers of the depthwise convolution, the excitation and the projection
        e: d + 1
        p: "e + 1 if excites[i - 1] else e"
      layers:
        - {name: "0.0", layer: conv2d, shape: [middle, "input_sizes[i - 1]", 1, 1], bias: false, when: i > 1}
        - {name: "0.1", layer: batch_norm, shape: [middle], when: i > 1}
        - {name: "{d}.0", layer: conv2d, shape: [middle, 1, kernel, kernel], bias: false}
        - {name: "{d}.1", layer: batch_norm, shape: [middle]}
        - {name: "{e}.fc1", layer: conv2d, shape: [squeezed, middle, 1, 1], when: "excites[i - 1]"}
        - {name: "{e}.fc2", layer: conv2d, shape: [middle, squeezed, 1, 1], when: "excites[i - 1]"}
        - {name: "{p}.0", layer: conv2d, shape: ["hidden_sizes[i - 1]", middle, 1, 1], bias: false}
        - {name: "{p}.1", layer: batch_norm, shape: ["hidden_sizes[i - 1]"]}
    - name: "features.{last}."
      let: {last: count + 1}
      layers:
        - {name: "0", layer: conv2d, shape: [last_width, "hidden_sizes[-1]", 1, 1], bias: false}
        - {name: "1", layer: batch_norm, shape: [last_width]}
  pre-classifier: {name: classifier.0, layer: linear, shape: [classifier_hidden_size, last_width]}
  classifier: {name: classifier.3, layer: linear, shape: [num_labels, classifier_hidden_size]}
heads:
  base: {optional: pre-classifier}  # which only timm's backbone has
  image-classification: {parts: [pre-classifier, classifier], outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, 64, 64]}
# timm's norms include their activations, so each block is seen at a layer that has none.
blocks:
  - {name: features.0.0}
  - {name: features.1, output_of: "features.1.block.{2 if small else 1}.1", owns: [features.0.1, features.1]}
  - {name: "features.{i}", repeat: {i: [2, count + 1]}, output_of: "features.{i}.block.{3 if excites[i - 1] else 2}.1"}
  - {name: "features.{count + 1}.0"}
