version: 1
extends: [keras-applications, libraries/keras-densenet]
heads: {base: &class keras.src.applications.densenet.DenseNet, image-classification: *class}
arguments: {blocks: "{block_config}"}
refuse: {setting: growth_rate, when: growth_rate != 32}
