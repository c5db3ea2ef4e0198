version: 1
extends: qwen2/paddleformers
