version: 1
extends: pretrained.yaml
model:
  imports: [import torch, "from {module} import {class_name}"]
  lines: model = {class_name}.from_pretrained(folder)
call:
  lines: |
    with torch.no_grad():
        outputs = model(**{{name: torch.tensor([row]) for name, row in inputs.items()}})
numbers:
  - lines: result = outputs[0][0].float().numpy()
  - {when: "head == 'question-answering'", lines: "ends = outputs[1][0].float().numpy()"}
generate:
  - use: prompt
  - lines: |
      batch = torch.tensor([ids])
      made = model.generate(batch, attention_mask=torch.ones_like(batch), max_new_tokens=new_tokens)[0]
  - use: new_ids
run_image:
  lines: |
    with torch.no_grad():
        result = model(torch.tensor(pixels, dtype=model.dtype))[0][0].float().numpy()
run_image_and_text:
  lines: |
    with torch.no_grad():
        outputs = model(input_ids=torch.tensor(ids), pixel_values=torch.tensor(pixels, dtype=model.dtype))
    result = outputs.logits_per_image[0].float().numpy()
run_audio:
  lines: |
    with torch.no_grad():
        result = model.encoder(torch.tensor(features, dtype=model.dtype))[0][0].float().numpy()
transcribe:
  lines: ids = model.generate(torch.tensor(features, dtype=model.dtype), max_new_tokens=new_tokens)[0].tolist()
