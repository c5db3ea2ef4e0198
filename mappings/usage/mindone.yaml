version: 1
extends: pretrained.yaml
files: {mindspore_on_cpu.py: frameworks/loaders/cpu_operators.py}
model:
  imports: [import os, import runpy, import mindspore]
  lines: |
    is_on_cpu = mindspore.get_context("device_target") == "CPU"
    if is_on_cpu:  # which lacks some of the operators that mindone uses, so this comes first
        runpy.run_path(os.path.join(folder, "mindspore_on_cpu.py"))["install"]()
    from {module} import {class_name}, modeling_utils
    modeling_utils._init_weights = not is_on_cpu  # some of its random initialisers crash there
    model = {class_name}.from_pretrained(folder, dtype=mindspore.float32, attn_implementation="eager")
    model.set_train(False)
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
  - lines: |
      batch = mindspore.Tensor([ids])
      mask = mindspore.ops.ones_like(batch)
      # mindone's cache fails on some models.
      made = model.generate(batch, attention_mask=mask, max_new_tokens=new_tokens, use_cache=False)
      made = made.asnumpy()[0].tolist()
  - use: new_ids
run_image: {lines: "result = model(mindspore.Tensor(pixels))[0].asnumpy()[0]"}
run_image_and_text:
  lines: |
    outputs = model(input_ids=mindspore.Tensor(ids), pixel_values=mindspore.Tensor(pixels), return_dict=True)
    result = outputs.logits_per_image.asnumpy()[0]
run_audio: {lines: "result = model.encoder(mindspore.Tensor(features))[0].asnumpy()[0]"}
transcribe:
  lines: |
    made = model.generate(mindspore.Tensor(features), max_new_tokens=new_tokens, use_cache=False)
    ids = made.asnumpy()[0].tolist()
