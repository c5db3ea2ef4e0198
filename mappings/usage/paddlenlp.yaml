version: 1
extends: pretrained.yaml
model:
  - imports: [import paddle, "from {module} import {class_name}"]
  - {when: "dtype == 'float32'", lines: "model = {class_name}.from_pretrained(folder)"}
  - when: "dtype != 'float32'"
    lines: model = {class_name}.from_pretrained(folder, dtype="float32")  # which a CPU needs
  - lines: model.eval()
corrections:
  - when: "'activation' in corrections and 'gemma' in families"
    lines: |
      gelu = paddle.nn.GELU(approximate=True)
      for layer in model.sublayers():  # paddlenlp has only the exact GELU
          if hasattr(layer, "gate_proj"):
              layer.forward = lambda x, mlp=layer: mlp.down_proj(gelu(mlp.gate_proj(x)) * mlp.up_proj(x))
  - when: "'activation' in corrections and 'gemma' not in families"
    lines: |
      for layer in model.sublayers():  # paddlenlp has only the exact GELU
          if getattr(layer, "activation", None) is paddle.nn.functional.gelu:
              layer.activation = paddle.nn.GELU(approximate=True)
  - when: "'epsilon' in corrections"
    lines: |
      for layer in model.sublayers():  # paddlenlp passes over the config's epsilon
          if isinstance(layer, paddle.nn.LayerNorm):
              layer._epsilon = {epsilon}
  - when: "'operators' in corrections"
    lines: |
      where, cumsum = paddle.where, paddle.cumsum  # paddlenlp routes by these as Paddle 3.0 had them
      paddle.where = lambda mask, *args, **named: where(mask, *args, **named) if args or named else mask.nonzero().unsqueeze(2).unbind(1)
      paddle.cumsum = lambda x, axis=None, dtype=None: cumsum(x, axis, dtype).astype(dtype or x.dtype)
  - when: "'masks' in corrections"
    lines: |
      for layer in model.sublayers():  # or else padding gives NaN
          if hasattr(layer, "get_attention_mask"):
              layer.get_attention_mask = lambda mask: mask.unsqueeze([1, 2])
  - when: "'spans' in corrections"
    lines: |
      spans = []  # the class returns its start logits as its end logits too
      model.qa_outputs.register_forward_post_hook(lambda layer, inputs, logits: spans.append(logits))
call:
  - lines: "batch = {{name: paddle.to_tensor([row]) for name, row in inputs.items()}}"
  - when: "has_decoder and 'pegasus' not in families"
    lines: |
      with paddle.no_grad():
          outputs = model(**batch, return_dict=True)
  # Some classes take no return_dict.
  - when: "not has_decoder or 'pegasus' in families"
    lines: |
      with paddle.no_grad():
          outputs = model(**batch)
      outputs = [outputs] if paddle.is_tensor(outputs) else outputs
encoder_states:
  - {when: "'pegasus' in families", lines: "outputs = outputs[2:]"}
  - {when: "'pegasus' not in families", lines: "outputs = [outputs.encoder_last_hidden_state]"}
numbers:
  - lines: result = outputs[0].numpy()[0]
  - {when: "head == 'question-answering' and 'spans' not in corrections", lines: "ends = outputs[1].numpy()[0]"}
  - {when: "'spans' in corrections", lines: "ends = spans.pop().numpy()[0, :, 1]"}
generate:
  - use: prompt
  - when: "'bart' in families and not (generation and generation.forced_eos_token_id != null)"
    lines: model.config.forced_eos_token_id = None  # paddlenlp's config has one unasked
  - lines: |
      batch = paddle.to_tensor([ids])
      made, _ = model.generate(batch, attention_mask=paddle.ones_like(batch), max_new_tokens=new_tokens)
      ids = made[0].tolist()
run_image: {lines: "result = model(paddle.to_tensor(pixels), return_dict=True)[0].numpy()[0]"}
run_image_and_text:
  lines: |
    with paddle.no_grad():
        outputs = model(input_ids=paddle.to_tensor(ids), pixel_values=paddle.to_tensor(pixels), return_dict=True)
    result = outputs.logits_per_image.numpy()[0]
