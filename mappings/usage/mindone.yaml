version: 1
extends: pretrained.yaml
let:
  lacks_generate: "'phi3' in families or 'mt5' in families"
files: {mindspore_on_cpu.py: frameworks/loaders/cpu_operators.py}
model:
  - imports: [import os, import runpy, import mindspore]
    lines: |
      is_on_cpu = mindspore.get_context("device_target") == "CPU"
      if is_on_cpu:  # which lacks some of the operators that mindone uses, so this comes first
          runpy.run_path(os.path.join(folder, "mindspore_on_cpu.py"))["install"]()
      from {module} import {class_name}, modeling_utils
      modeling_utils._init_weights = not is_on_cpu  # some of its random initialisers crash there
  - when: "format != 'mindspore'"
    lines: model = {class_name}.from_pretrained(folder, dtype=mindspore.float32, attn_implementation="eager")
  - when: "format == 'mindspore'"
    lines: |
      # from_pretrained does not take these weights.
      model = {class_name}({class_name}.config_class.from_pretrained(folder, attn_implementation="eager"))
      model.tie_weights()
      model.load_state_dict(mindspore.load_checkpoint({weights_path}), strict=False)  # a tied head is not stored
  - when: "format == 'mindspore' and generates and not takes_audio"
    lines: |
      if os.path.isfile(os.path.join(folder, "generation_config.json")):
          model.generation_config = model.generation_config.from_pretrained(folder)
  - lines: model.set_train(False)
corrections:
  when: "'bias' in corrections"
  lines: |
    for _, cell in model.cells_and_names():  # mindone loads the head's bias, and never adds it
        if isinstance(cell, mindspore.nn.Dense) and cell.bias is not None and not cell.has_bias:
            cell.has_bias, cell.bias_add = True, mindspore.ops.BiasAdd()
call: {lines: "outputs = model(**{{name: mindspore.Tensor([row]) for name, row in inputs.items()}}, return_dict=True)"}
numbers:
  - lines: result = outputs[0].asnumpy()[0]
  - {when: "head == 'question-answering'", lines: "ends = outputs[1].asnumpy()[0]"}
generate:
  - use: prompt
  - {when: lacks_generate, use: greedy_loop}
  - when: not lacks_generate
    lines: |
      batch = mindspore.Tensor([ids])
      mask = mindspore.ops.ones_like(batch)
      # mindone's cache fails on some models.
      made = model.generate(batch, attention_mask=mask, max_new_tokens=new_tokens, use_cache=False)
      made = made.asnumpy()[0].tolist()
  - use: new_ids
greedy_loop:
  - {when: has_decoder, lines: "made = [{start_id}]"}
  - {when: not has_decoder, lines: made = list(ids)}
  - lines: "for _ in range(new_tokens):  # the class has no generate(), so this takes the likeliest token"
    body:
      - {when: has_decoder, lines: 'inputs = {{"input_ids": ids, "decoder_input_ids": made}}'}
      - {when: not has_decoder, lines: 'inputs = {{"input_ids": made}}'}
      - use: call
      - lines: |
          made.append(int(outputs[0].asnumpy()[0, -1].argmax()))
          if made[-1] in {stop_ids}:
              break
run_image: {lines: "result = model(mindspore.Tensor(pixels))[0].asnumpy()[0]"}
run_image_and_text:
  lines: |
    outputs = model(input_ids=mindspore.Tensor(ids), pixel_values=mindspore.Tensor(pixels), return_dict=True)
    result = outputs.logits_per_image.asnumpy()[0]
run_audio: {lines: "result = model.encoder(mindspore.Tensor(features))[0].asnumpy()[0]"}
transcribe:
  - lines: |
      heard = model.model.encoder(mindspore.Tensor(features), return_dict=True)
      def next_logits(made):  # the class's own generate() fails
          outputs = model(encoder_outputs=heard, decoder_input_ids=mindspore.Tensor([made]), use_cache=False, return_dict=True)
          return outputs.logits.asnumpy()[0, -1].copy()
  - use: greedy_words
