version: 1
extends: [keras-hub, libraries/vgg-by-convolutions]
arguments: {pooling_hidden_dim: "{first_dense_width}"}
drop: {folder.documents: "'classification' in head"}
folder:
  documents:
    - file: task.json
      when: "head != 'base'"
      content:
        module: "{module}"
        class_name: "{class_name}"
        registered_name: "keras_hub>{class_name}"
        config: {backbone: "{config}", num_classes: "{num_labels}", pooling_hidden_dim: "{first_dense_width}", preprocessor: "{image_preprocessor}"}
config:
  write: {config: {stackwise_num_repeats: "{depths}", stackwise_num_filters: "{hidden_sizes}", image_shape: [null, null, "{num_channels}"]}}
  read:
    num_channels: "config.image_shape and config.image_shape[2]"
  keys: [task.config.pooling_hidden_dim]  # which the shapes show
  fixed: {task.config.pooling: avg}
refuse:
  - {setting: batch_norm}
  - {setting: second_dense_width, when: "head != 'base' and first_dense_width != second_dense_width"}
blocks: {"pool.{i}": block5_pool}
graphs: {heads: {image-classification: [Sequential, GlobalAveragePooling2D]}}
rules:
  - {from: "classifier.{k}", when: "head == 'base' and k < 6", ignore: this library's backbone ends before it}
  - {from: classifier.0, to: layers/sequential/layers/conv2d, as: conv2d, ops: {weight: [{reshape: {axis: 1, from: [-1], to: [-1, 7, 7]}}]}}
  - {from: classifier.3, to: layers/sequential/layers/conv2d_1, as: conv2d, ops: {weight: [{reshape: {axis: 2, from: [], to: [1, 1]}}]}}
  - {from: classifier.6, to: layers/sequential/layers/dense}
  - from: "features.{i}"
    to: "layers/conv2d{n:suffix}"
    let: {n: "len([number for number in numbers if number < i])"}
    rename: {"": "", .bias: /vars/1}
