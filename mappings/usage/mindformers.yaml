version: 1
extends: pretrained.yaml
model:
  imports: [import mindspore, "from {module} import {class_name}"]
  lines: |
    # Its own plain code, which also runs on a CPU. It would hide every token with the id of padding.
    plain = dict(fused_rms_norm=False, use_rope_slice=True, is_dynamic=True, pad_token_id=-1)
    for key in ("param_init_type", "embedding_init_type", "compute_dtype", "residual_dtype"):
        plain[key] = mindspore.float32
    model = {class_name}.from_pretrained(folder, **plain)
call: {lines: "outputs = model(mindspore.Tensor([inputs[\"input_ids\"]], mindspore.int32))"}
numbers:
  - {when: "task == 'base'", lines: "result = outputs.asnumpy()[0]"}
  - {when: "task != 'base'", lines: "result = outputs[0].asnumpy()[0]"}
generate:
  - use: prompt
  - lines: |
      made = list(ids)
      for _ in range(new_tokens):  # the likeliest token each time
          made.append(int(model(mindspore.Tensor([made], mindspore.int32))[0].asnumpy()[0, -1].argmax()))
          if made[-1] in {stop_ids}:
              break
  - use: new_ids
