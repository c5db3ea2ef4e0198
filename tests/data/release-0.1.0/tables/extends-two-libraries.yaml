version: 1
extends: [libraries/flowvision, libraries/timm-vit]
