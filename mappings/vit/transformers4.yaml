version: 1
refuse: {setting: qkv_bias, when: not qkv_bias}
rules:
  - {from: "embeddings.{*}", to: "{model}/model/{model}/embeddings/{*}"}
  - {from: "encoder.layer.{i}.{*}", to: "{model}/model/{model}/encoder/layer_._{i}/{*}"}
  - {from: classifier, to: classifier/model/classifier}
  - {from: "{*}", to: "{model}/model/{model}/{*}"}
