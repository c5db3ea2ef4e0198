# The tensors have timm's and torchvision's names; the settings have transformers'.
version: 1
family: resnet
model: ResNet
canonical: timm

settings:
  layer_type: bottleneck
  depths: [3, 4, 6, 3]
  hidden_sizes: null
  embedding_size: 64
  groups: 1  # these two are torchvision's, for ResNeXt and wide ResNets
  width_per_group: 64
  num_channels: 3
  num_labels: 1000
  hidden_act: relu
  downsample_in_first_stage: false
  downsample_in_bottleneck: false
required: [layer_type, depths]
from_shapes: [num_labels, num_channels]
search:
  choose: {layer_type: [basic, bottleneck]}
  measure:
    width_per_group: "shapes['layer1.0.conv2'][0][1]"
    groups: "shapes['layer1.0.conv2'][0][0] // width_per_group"
  grow: [depths]
  says: >-
    There is no config, so the depths {depths} were read from the tensors, and the network is taken to be a plain
    {'ResNeXt' if groups > 1 else 'ResNet'}, as torchvision's. Variants with the same tensors, such as blurred pooling, would need their own code.
derived:
  epsilon: 1e-5
  bottleneck: "layer_type == 'bottleneck'"
  convolutions: 3 if bottleneck else 2
  plain: groups == 1 and width_per_group == 64
  usual_widths: "[256, 512, 1024, 2048] if bottleneck else [64, 128, 256, 512]"
  widths: hidden_sizes or usual_widths
  # 18, 34, 50, 101 or 152 for the usual depths
  depth: sum(depths) * convolutions + 2
  usual_depths: "depths in ([[3, 4, 6, 3], [3, 4, 23, 3], [3, 8, 36, 3]] if bottleneck else [[2, 2, 2, 2], [3, 4, 6, 3]])"
checks:
  - {holds: "layer_type in ['basic', 'bottleneck']", says: "layer_type must be basic or bottleneck, and is {layer_type}."}
  - {holds: len(depths) == 4 and len(widths) == 4, says: depths and hidden_sizes must each have four stages.}
  - {holds: bottleneck or plain, says: groups and width_per_group need the layer_type bottleneck.}
refuse:
  - {setting: hidden_sizes, when: widths != usual_widths}
  - {setting: embedding_size, when: embedding_size != 64}
  - {setting: hidden_act, when: "hidden_act != 'relu'"}
  - {setting: downsample_in_first_stage}
  - {setting: downsample_in_bottleneck, when: downsample_in_bottleneck and bottleneck}

parts:
  backbone:
    - {layer: conv2d, name: conv1, shape: [embedding_size, num_channels, 7, 7], bias: false}
    - {layer: batch_norm, name: bn1, shape: [embedding_size]}
    - name: "layer{s}."
      repeat: {s: [1, 5]}
      layers:
        - name: "{b}."
          repeat: {b: "depths[s - 1]"}
          let:
            outputs: widths[s - 1]
            inputs: outputs if b > 0 else widths[s - 2] if s > 1 else embedding_size
            middle: outputs // 4 * width_per_group // 64 * groups if bottleneck else outputs
            first_size: 1 if bottleneck else 3
          layers:
            - {layer: conv2d, name: conv1, shape: [middle, inputs, first_size, first_size], bias: false}
            - {layer: batch_norm, name: bn1, shape: [middle]}
            - {layer: conv2d, name: conv2, shape: [middle, middle // groups, 3, 3], bias: false}
            - {layer: batch_norm, name: bn2, shape: [middle]}
            - {layer: conv2d, name: conv3, shape: [outputs, middle, 1, 1], bias: false, when: bottleneck}
            - {layer: batch_norm, name: bn3, shape: [outputs], when: bottleneck}
            - name: downsample.
              when: b == 0 and (s > 1 or inputs != outputs or downsample_in_first_stage)
              layers:
                - {layer: conv2d, name: "0", shape: [outputs, inputs, 1, 1], bias: false}
                - {layer: batch_norm, name: "1", shape: [outputs]}
  classifier: {layer: linear, name: fc, shape: [num_labels, "widths[3]"]}
heads:
  base: {}  # no outputs: libraries pool a backbone's last block in different ways
  image-classification: {parts: classifier, outputs: fc}

inputs:
  pixel_values: {kind: image, shape: [num_channels, 96, 96]}
blocks:
  - {name: [conv1, bn1]}
  - {name: maxpool, input_of: layer1.0}
  - {name: "layer1.{b}", repeat: {b: "depths[0]"}}
  - {name: "layer2.{b}", repeat: {b: "depths[1]"}}
  - {name: "layer3.{b}", repeat: {b: "depths[2]"}}
  - {name: "layer4.{b}", repeat: {b: "depths[3]"}}
