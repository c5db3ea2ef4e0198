version: 1
extends: [corrections.yaml, tasks.yaml]
load:
  - imports: import keras_hub
  - {when: "head == 'causal-lm' and tokenizer", use: causal_model}
  - when: "head == 'sequence-classification' and text_preprocessor"
    lines: model = keras_hub.models.TextClassifier.from_preset(folder)
  - when: "head == 'sequence-classification' and not text_preprocessor"
    lines: model = keras_hub.models.TextClassifier.from_preset(folder, preprocessor=None)
  - {when: "head == 'masked-lm'", lines: "model = keras_hub.models.MaskedLM.from_preset(folder, preprocessor=None)"}
  - when: "head == 'image-classification'"
    lines: model = keras_hub.models.ImageClassifier.from_preset(folder, preprocessor=None)
  - when: "class_name == base_class and not (head == 'causal-lm' and tokenizer)"
    lines: model = keras_hub.models.Backbone.from_preset(folder)
  - use: [corrections, queries]
  - {when: "not uses_preprocessor and 'clip' not in families", insert: tokenizer.load}
  - when: "tokenizer and 'clip' in families"
    imports: [import os, import tokenizers]
    lines: |
      exact = tokenizers.Tokenizer.from_file(os.path.join(folder, "assets/tokenizer/exact.json"))
      tokenizer = lambda text: exact.encode(text).ids  # keras-hub's own loads only with tensorflow-text
  - when: uses_preprocessor
    lines: tokenizer = model.preprocessor.tokenizer
    insert: tokenizer.corrections
  - {when: head_apart and task != head, use: open_head}
let:
  uses_preprocessor: "head == 'sequence-classification' and text_preprocessor"
  # The decoder's states are what such a head takes.
  reads_decoder: "has_decoder and task not in ['base', 'seq2seq-lm']"
  lacks_cache: "'loop' in corrections"
queries:
  when: "'queries' in corrections"
  lines: |
    for layer in model._flatten_layers():  # keras-hub does not pass this setting on
        if hasattr(layer, "query_head_dim_normalize"):
            layer.query_head_dim_normalize = False
causal_model:
  - lines: model = keras_hub.models.CausalLM.from_preset(folder, preprocessor=None)
  - lines: model.compile(sampler={sampler}, jit_compile=False)
corrections:
  - when: "'activation' in corrections"
    imports: import keras
    lines: |
      for layer in model._flatten_layers():  # keras-hub has its own choice of GELU's form
          if isinstance(layer, keras.layers.Dense) and "gelu" in repr(layer.activation):
              layer.activation = lambda x: keras.activations.gelu(x, approximate={tanh_gelu})
  - use: keras_corrections

encode:
  - when: max_length
    lines: |
      first, second = list(tokenizer(text)), list(tokenizer(pair)) if pair else []
      room = {max_length} - ({pair_extra} if pair else {single_extra})
      shorter, longer = sorted([first, second], key=len)  # cut as transformers does
      del shorter[room // 2 :], longer[room - len(shorter) :]
  - when: not max_length
    lines: first, second = list(tokenizer(text)), list(tokenizer(pair)) if pair else []
  - lines: |
      first = {tokenizer.start_ids} + first + ({tokenizer.between_ids} if pair else {tokenizer.end_ids})
      ids = [int(token) for token in (first + second + {tokenizer.end_ids} if pair else first)]
  - when: has_segments
    lines: segments = [0] * len(first) + [{tokenizer.pair_segment}] * (len(ids) - len(first))
from_ids: {when: has_segments, lines: "segments = [0] * len(ids)"}
run:
  - {when: not has_decoder, use: inputs}
  - {when: has_decoder and not reads_decoder, lines: "made = [{start_id}]", use: decoder_inputs}
  - {when: reads_decoder, lines: "made = [{start_id}, *ids[:-1]]", use: decoder_inputs}
  - use: call
  - {when: "class_name == base_class and has_decoder and task == 'base'", lines: 'outputs = outputs["encoder_sequence_output"]'}
  - {when: "class_name == base_class and has_decoder and task == 'seq2seq-lm'", use: decoder_logits}
  - {when: reads_decoder, lines: 'outputs = outputs["decoder_sequence_output"]'}
  - when: "class_name == base_class and not has_decoder"
    lines: outputs = outputs["sequence_output"] if isinstance(outputs, dict) else outputs
  - {when: "task == 'causal-lm'", lines: "outputs = model.token_embedding(outputs, reverse=True)"}
  - {imports: import keras, lines: "result = keras.ops.convert_to_numpy(outputs)[0]"}
  - {when: "head_apart and head == 'base' and task != 'base'", use: head_apart}
call:
  lines: |
    outputs = model({{name: np.array([row], "int32") for name, row in inputs.items()}})
inputs:
  - lines: 'inputs = {{"token_ids": ids, "padding_mask": [1] * len(ids)}}'
  - {when: has_segments, lines: 'inputs["segment_ids"] = segments'}
  - {when: "head == 'masked-lm'", lines: 'inputs["mask_positions"] = range(len(ids))'}
decoder_inputs:
  lines: |
    inputs = {{"encoder_token_ids": ids, "encoder_padding_mask": [1] * len(ids)}}
    inputs |= {{"decoder_token_ids": made, "decoder_padding_mask": [1] * len(made)}}
decoder_logits:
  - when: "'scale' in corrections"
    lines: |
      states = outputs["decoder_sequence_output"]
      outputs = model.token_embedding(states * states.shape[-1] ** -0.5, reverse=True)
  - when: "'scale' not in corrections"
    lines: outputs = model.token_embedding(outputs["decoder_sequence_output"], reverse=True)
tokens: {lines: "tokens = [tokenizer.id_to_token(token) for token in ids]"}
# `exact` comes with the tokenizer's corrections. Unlike detokenize, it leaves out special tokens.
decode: {lines: return exact.decode(ids)}
run_image: {imports: import keras, lines: "result = keras.ops.convert_to_numpy(model(pixels))[0]"}

run_image_and_text:
  imports: import keras
  lines: |
    outputs = model({{"images": pixels, "token_ids": ids.astype("int32")}})
    result = keras.ops.convert_to_numpy(outputs["vision_logits"])[0]

audio_converter: {lines: converter = keras_hub.layers.AudioConverter.from_preset(folder)}
features: {lines: 'features = converter(np.asarray(samples, "float32")[None])'}
run_audio:
  imports: import keras
  lines: |
    start = np.array([[{start_id}]], "int32")
    outputs = model({{"encoder_features": np.asarray(features), "decoder_token_ids": start, "decoder_padding_mask": np.ones_like(start)}})
    result = keras.ops.convert_to_numpy(outputs["encoder_sequence_output"])[0]
transcribe:
  - use: run_audio
  - lines: |
      def next_logits(made):  # keras-hub has no class that generates for this model
          states = model.decoder_embeddings(np.array([made], "int32"))
          for layer in model.decoder_transformer_layers:
              states = layer(decoder_sequence=states, encoder_sequence=outputs["encoder_sequence_output"])
          logits = model.token_embedding(model.decoder_layer_norm(states[:, -1:]), reverse=True)
          return keras.ops.convert_to_numpy(logits)[0, 0]
  - use: greedy_words

tied_words: {lines: result = result @ np.array(model.token_embedding.embeddings).T + bias}
head_apart:
  - use: plain_heads
  - when: "'classifier.out_proj.weight' in head_apart"
    lines: |
      result = result[0] @ head["classifier.dense.weight"].T + head["classifier.dense.bias"]
      result = np.array(keras.activations.gelu(result))
      result = result @ head["classifier.out_proj.weight"].T + head["classifier.out_proj.bias"]
  - when: "'discriminator_predictions.dense.weight' in head_apart"
    lines: |
      name = "discriminator_predictions.dense"
      result = result @ head[f"{{name}}.weight"].T + head[f"{{name}}.bias"]
      result = np.array(keras.activations.gelu(result, approximate={tanh_gelu}))
      result = result @ head[f"{{name}}_prediction.weight"][0] + head[f"{{name}}_prediction.bias"]
  - when: "'generator_predictions.dense.weight' in head_apart"
    lines: |
      name = "generator_predictions"
      result = result @ head[f"{{name}}.dense.weight"].T + head[f"{{name}}.dense.bias"]
      result = np.array(keras.activations.gelu(result))
      result = (result - result.mean(-1, keepdims=True)) / np.sqrt(result.var(-1, keepdims=True) + {epsilon})
      result = result * head[f"{{name}}.LayerNorm.weight"] + head[f"{{name}}.LayerNorm.bias"]
      result = result @ np.array(model.token_embedding.embeddings).T + head["generator_lm_head.bias"]

generate:
  - imports: import numpy as np
  - when: chats
    imports: [from pathlib import Path, from jinja2.sandbox import ImmutableSandboxedEnvironment]
    lines: |
      jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"])
      template = jinja.from_string(Path(folder, {tokenizer.chat_template_file}).read_text("utf-8"))
      messages = [{{"role": "user", "content": text}}]
      prompt = template.render({tokenizer.special_tokens}, messages=messages, add_generation_prompt=True)
      ids = [int(token) for token in tokenizer(prompt)]
  - when: not chats
    lines: ids = {tokenizer.start_ids} + [int(token) for token in tokenizer(text)] + {tokenizer.end_ids}
  - when: lacks_cache
    imports: import keras
    lines: |
      def following(prompt, cache, index):  # the class's generate() misplaces each new token
          return model({{"token_ids": prompt, "padding_mask": keras.ops.ones_like(prompt)}})[:, index - 1], None, cache
      prompt = keras.ops.array([ids + [{filler_id}] * new_tokens], "int32")
      given = keras.ops.array([[True] * len(ids) + [False] * new_tokens])
      made = model.sampler(following, prompt, index=len(ids), mask=given, stop_token_ids={stop_ids or null})
      made = keras.ops.convert_to_numpy(made)[0, len(ids) :].tolist()
      ids = made[: next((place for place, token in enumerate(made) if token in {stop_ids}), None)]
  - when: not has_decoder and not lacks_cache
    lines: |
      padding = [{filler_id}] * new_tokens  # any token but one that ends the text
      inputs = {{"token_ids": ids + padding, "padding_mask": [1] * len(ids) + [0] * new_tokens}}
      batch = {{name: np.array([row], "int32") for name, row in inputs.items()}}
  - when: "not has_decoder and not lacks_cache and 'gemma3_text' not in families"
    lines: made = model.generate(batch, stop_token_ids={stop_ids or null})
  - when: "'gemma3_text' in families"
    imports: import keras
    lines: |
      # With no preprocessor, generate() fails on the images that there are none of.
      batch["padding_mask"] = batch["padding_mask"].astype(bool)
      made = model.generate_step(keras.tree.map_structure(keras.ops.array, batch), {stop_ids or null})
      made = {{name: keras.ops.convert_to_numpy(made[name]) for name in batch}}
  - when: not has_decoder and not lacks_cache
    lines: |
      made = made["token_ids"][0][made["padding_mask"][0].astype(bool)].tolist()
      ids = [token for token in made[len(ids) :] if token not in {stop_ids}]
  - when: has_decoder
    lines: |
      made = {decoder_prompt}
      while len(made) <= new_tokens:  # greedily, whatever the generation settings say
    body:
      - use: decoder_inputs
      - use: call
      - use: decoder_logits
      - imports: import keras
        lines: |
          token = int(keras.ops.argmax(outputs[0, -1]))
          if token in {stop_ids}:
              break
          made.append(token)
  - {when: has_decoder, lines: "ids = made[1:]"}
