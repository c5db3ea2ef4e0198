# For the libraries that took over transformers' way of loading and calling a model.
version: 1
extends: tasks.yaml
load:
  - use: model
  - use: corrections
  - insert: tokenizer.load
  - {when: computes_head, use: open_head}
let:
  computes_head: "head_apart and head == 'base' and task != 'base'"
corrections: []
many_labels:
  lines: |
    by_index = {{int(index): label for index, label in model.config.id2label.items()}}
    labels = [by_index[index] for index in sorted(by_index)]
encode:
  - when: tokenizer.max_length
    lines: inputs = tokenizer(text, pair, truncation=True, max_length={max_length}, return_token_type_ids={has_segments})
  - when: not tokenizer.max_length
    lines: inputs = tokenizer(text, pair, return_token_type_ids={has_segments})
  - lines: ids = inputs["input_ids"]
  - use: decoder_start
from_ids:
  - lines: 'inputs = {{"input_ids": ids}}'
  - use: decoder_start
decoder_start:
  when: has_decoder
  lines: inputs["decoder_input_ids"] = [{start_id}]
run:
  - use: call
  - {when: "has_decoder and task == 'base'", use: encoder_states}
  - use: numbers
  - {when: computes_head, use: plain_heads}
encoder_states: {lines: "outputs = [outputs.encoder_last_hidden_state]"}
tied_words: {lines: result = result @ model.get_input_embeddings().weight.numpy().T + bias}
audio_converter:
  imports: from transformers import AutoFeatureExtractor
  lines: extractor = AutoFeatureExtractor.from_pretrained(folder)
features:
  lines: features = extractor(samples, sampling_rate={audio.sampling_rate}, return_tensors="np")["input_features"]
prompt:
  - when: chats
    lines: |
      messages = [{{"role": "user", "content": text}}]
      prompt = tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
      ids = tokenizer(prompt, add_special_tokens=False)["input_ids"]
  - {when: not chats, lines: 'ids = tokenizer(text)["input_ids"]'}
new_ids:
  - {when: has_decoder, lines: ids = made}
  - {when: not has_decoder, lines: "ids = made[len(ids) :]"}
tokens: {lines: tokens = tokenizer.convert_ids_to_tokens(ids)}
decode: {lines: "return tokenizer.decode(ids, skip_special_tokens=True)"}
