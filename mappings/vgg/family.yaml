# The tensors have torchvision's names, in which each convolution, norm, activation and pool has a number.
version: 1
family: vgg
model: VGG
canonical: torchvision

settings:
  depths: [2, 2, 3, 3, 3]
  hidden_sizes: [64, 128, 256, 512, 512]
  batch_norm: false
  first_dense_width: 4096
  second_dense_width: 4096
  num_channels: 3
  num_labels: 1000
required: [depths]
from_shapes: [num_labels, num_channels, first_dense_width, second_dense_width]
search:
  choose: {depths: [[1, 1, 2, 2, 2], [2, 2, 2, 2, 2], [2, 2, 3, 3, 3], [2, 2, 4, 4, 4]], batch_norm: [false, true]}
  measure:
    hidden_sizes: "[shapes['features.{i}'][(2 if batch_norm else 1) * sum(depths[:s])][0] for s in range(5)]"
  says: >-
    There is no config, so the network was read from the tensors as VGG-{depth}, {'with' if batch_norm else 'without'} batch norm.
    They do not show the rest: it is taken to have ReLU, max pools at the usual places, an epsilon of 1e-05 in any norm, and to give logits.
derived:
  depth: sum(depths) + 3
  usual_depths: "depths in [[1, 1, 2, 2, 2], [2, 2, 2, 2, 2], [2, 2, 3, 3, 3], [2, 2, 4, 4, 4]]"
  usual_widths: "hidden_sizes == [64, 128, 256, 512, 512]"
  step: 3 if batch_norm else 2
  pools: "[step * sum(depths[:s + 1]) + s for s in range(5)]"
  # For each convolution, its stage and its number
  stage_of: "[(n >= depths[0]) + (n >= sum(depths[:2])) + (n >= sum(depths[:3])) + (n >= sum(depths[:4])) for n in range(sum(depths))]"
  numbers: "[step * n + stage_of[n] for n in range(sum(depths))]"
  # As make_layers takes them
  widths_and_pools: "flat([[hidden_sizes[stage_of[n]], 'M'] if numbers[n] + step in pools else hidden_sizes[stage_of[n]] for n in range(sum(depths))])"
  dense_widths: ["49 * hidden_sizes[4]", first_dense_width, second_dense_width, num_labels]
checks:
  - holds: len(depths) == 5 and len(hidden_sizes) == 5
    says: depths and hidden_sizes must each have five stages.

parts:
  backbone:
    - name: features.
      repeat: {n: sum(depths)}
      let: {i: "numbers[n]", j: i + 1, width: "hidden_sizes[stage_of[n]]"}
      layers:
        - {name: "{i}", layer: conv2d, shape: [width, num_channels, 3, 3], bias: false, when: n == 0}
        - {name: "{i}", layer: conv2d, shape: [width, "hidden_sizes[stage_of[n - 1]]", 3, 3], bias: false, when: n > 0}
        - {name: "{j}", layer: batch_norm, shape: [width], when: batch_norm}
  # These are a part of their own, since mindcv's convolutions have none.
  biases: {name: "features.{i}.bias", repeat: {n: sum(depths)}, let: {i: "numbers[n]"}, shape: ["hidden_sizes[stage_of[n]]"]}
  pre-classifier:
    - {name: classifier.0, layer: linear, shape: [first_dense_width, "dense_widths[0]"]}
    - {name: classifier.3, layer: linear, shape: [second_dense_width, first_dense_width]}
  classifier: {name: classifier.6, layer: linear, shape: [num_labels, second_dense_width]}
inner_parts: [biases]
zero_parts: [biases]
heads:
  base: {optional: [biases, pre-classifier]}  # only timm's backbone has the second
  image-classification: {parts: [pre-classifier, classifier], optional: biases, outputs: classifier}

inputs:
  pixel_values: {kind: image, shape: [num_channels, "64 if head == 'base' else 224", "64 if head == 'base' else 224"]}
# Keras's convolutions include their activations, so each is seen at the input of the next.
blocks:
  - {name: "features.{numbers[n]}", repeat: {n: sum(depths) - 1}, input_of: "features.{numbers[n + 1]}"}
  - {name: "pool.{pools[4]}", owns: "features.{numbers[-1]}"}
