# What release 0.1.0 gave for the files in this folder. Never make these again.
tables:
  drafted: {source: trained.pt, output: w.pdparams, there: 0d19f9, back: eed6ee}
  copy-of-bert-paddlenlp: {source: bert, output: w.pdparams, there: 7134b4, back: f2fb2d}
  copy-of-bert-mindone: {source: bert, output: w.ckpt, there: 74d673, back: f2fb2d}
  copy-of-llama-keras-hub: {source: llama, output: w.weights.h5, there: a305d5, back: 3d8cc5}
  copy-of-bert-keras-hub: {source: bert, output: w.weights.h5, there: 4f6483, back: a74ddd}
  copy-of-t5-hf: {source: t5, output: w.pt, there: bc1d47, back: bc1d47}
  copy-of-bert-transformers4: {source: bert, output: w.h5, there: 60c78d, back: f2fb2d}
  copy-of-bert-google: {source: bert, output: w.ckpt, there: 660d37, back: f2fb2d}
  copy-of-t5-oneflow: {source: t5, output: w, there: bc1d47, back: bc1d47}
  copy-of-vit-paddleclas: {source: vit, output: w.pdparams, there: 452bf3, back: 02e828}
  extends-bert-paddlenlp: {source: bert, output: w.pdparams, there: ce738b, back: f2fb2d}
  extends-bert-mindone: {source: bert, output: w.ckpt, there: 234f3e, back: f2fb2d}
  extends-llama-hf: {source: llama, output: w.pt, there: '317466', back: 3d8cc5}
  extends-t5-keras-hub: {source: t5, output: w.weights.h5, there: '856732', back: bc1d47}
  extends-llama-oneflow: {source: llama, output: w, there: c92e2b, back: 3d8cc5}
  extends-a-file: {source: bert, output: w.pdparams, there: '903018', back: f2fb2d}
  extends-library-paddlenlp: {source: llama, output: w.pdparams, there: ab4fa4, back: 3d8cc5}
  extends-library-transformers: {source: t5, output: w.pt, there: 5180dd, back: bc1d47}
  extends-library-mindone: {source: llama, output: w.ckpt, there: cfd0ff, back: 3d8cc5}
  extends-two-libraries: {source: vit, output: w, there: c5bd2c, back: 02e828}
folders:
  bert-paddlenlp:
    head: pre-training
    layout: paddlenlp
    back: 74d673
    config:
      vocab_size: 7
      hidden_size: 4
      num_hidden_layers: 2
      num_attention_heads: 2
      intermediate_size: 6
      max_position_embeddings: 5
      model_type: bert
      type_vocab_size: 2
      hidden_act: gelu_new
      layer_norm_eps: 0.001
      architectures: [BertForPreTraining]
  bert-google:
    head: pre-training
    layout: google
    back: 74d673
    config:
      vocab_size: 7
      hidden_size: 4
      num_hidden_layers: 2
      num_attention_heads: 2
      intermediate_size: 6
      max_position_embeddings: 5
      model_type: bert
      type_vocab_size: 2
      hidden_act: gelu_new
      layer_norm_eps: 0.001
      architectures: [BertForPreTraining]
  llama-keras-hub:
    head: causal-lm
    layout: keras-hub
    back: 935aad
    config:
      vocab_size: 7
      hidden_size: 4
      num_hidden_layers: 2
      num_attention_heads: 2
      intermediate_size: 6
      max_position_embeddings: 5
      model_type: llama
      num_key_value_heads: 1
      tie_word_embeddings: true
      rope_theta: 50.0
      architectures: [LlamaForCausalLM]
recordings:
  ok: true
  tolerance: 0.0001
  errors: {'0': 2.0805425888628348e-07, '1': 2.0369797375514566e-07, '4': 1.7171174371816196e-07, '6': 4.0020823634953736e-08,
    output: 4.0020823634953736e-08}
resume:
  llama-pd:
    source: llama
    to: pd
    size: 600B
    files: [config.json, model_state-00001-of-00003.pdparams, model_state-00002-of-00003.pdparams, model_state-00003-of-00003.pdparams,
      model_state.pdparams.index.json]
    tensors: cf9ffa
  bert-hf:
    source: bert
    to: hf
    size: 1KB
    files: [config.json, model-00001-of-00002.safetensors, model-00002-of-00002.safetensors, model.safetensors.index.json]
    tensors: 74d673
  t5-pt:
    source: t5
    to: pt
    size: 600B
    files: [config.json, pytorch_model-00001-of-00004.bin, pytorch_model-00002-of-00004.bin, pytorch_model-00003-of-00004.bin,
      pytorch_model-00004-of-00004.bin, pytorch_model.bin.index.json]
    tensors: bc1d47
  llama-tf:
    source: llama
    to: tf
    size: 600B
    files: [config.json, model.weights.json, model_00000.weights.h5, model_00001.weights.h5, model_00002.weights.h5,
      weightport.json]
    tensors: a305d5
