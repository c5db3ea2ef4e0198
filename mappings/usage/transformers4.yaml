version: 1
extends: pretrained.yaml
model:
  imports: [import tensorflow as tf, "from {module} import {class_name}"]
  lines: model = {class_name}.from_pretrained(folder)
call: {lines: "outputs = model(**{{name: tf.constant([row]) for name, row in inputs.items()}})"}
numbers:
  - lines: result = outputs[0][0].numpy()
  - {when: "head == 'question-answering'", lines: "ends = outputs[1][0].numpy()"}
generate:
  - use: prompt
  - lines: |
      batch = tf.constant([ids])
      made = model.generate(batch, attention_mask=tf.ones_like(batch), max_new_tokens=new_tokens)[0]
  - use: new_ids
run_image: {lines: "result = model(tf.constant(pixels))[0][0].numpy()"}
