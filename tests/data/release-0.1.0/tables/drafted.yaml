version: 1
from_framework: pt
from_tensors: 11
framework: pd
tensors: 10
rules:
  - {layer: conv2d, from: "0", to: "0"}
  - {layer: batch_norm, from: "1", to: "1"}
  - {layer: linear, from: "4", to: "4"}
  - {layer: linear, from: "6", to: "6"}
