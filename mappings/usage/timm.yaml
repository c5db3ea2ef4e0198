version: 1
extends: tasks.yaml
load:
  - imports: [import timm, import torch]
    lines: model = timm.create_model(f"local-dir:{{folder}}", pretrained=True).eval()
  - when: "'epsilon' in corrections"
    lines: |
      for layer in {corrected.epsilon}.modules():  # timm has an epsilon of its own
          if isinstance(layer, torch.nn.LayerNorm):
              layer.eps = {epsilon}
many_labels:
  imports: [import json, from pathlib import Path]
  lines: labels = json.loads(Path(folder, "config.json").read_bytes())["label_names"]
run_image:
  lines: |
    with torch.no_grad():
        result = model(torch.tensor(pixels))[0].numpy()
