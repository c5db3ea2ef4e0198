# What the usage lines do for each head. A library's table extends this, and adds the pieces that
# load and run its model. converters/tables/usage_table.py describes the form.
version: 1
main:
  - use: load
  - {use: labels, when: "'classification' in task"}
  - {use: image, when: takes_images}
  - {use: ids, when: "not takes_images and not tokenizer"}
  - {use: text, when: "not takes_images and tokenizer"}

labels:
  - when: not labels
    lines: labels = [f"LABEL_{{index}}" for index in range({num_labels})]
  - when: "labels and len(labels) <= 20"
    lines: labels = {labels}
  - {use: many_labels, when: "labels and len(labels) > 20"}
  - when: "repeats_labels and task != 'token-classification'"
    imports: from collections import Counter
    lines: |
      counts = Counter(labels)  # labels of one name need a key each
      labels = [f"{{name}} ({{index}})" if counts[name] > 1 else name for index, name in enumerate(labels)]
many_labels:
  imports: [import json, from pathlib import Path]
  lines: labels = json.loads(Path(folder, "labels.json").read_bytes())
ranked:
  lines: |
    return {{labels[index]: float(result[index]) for index in np.argsort(-result)}}

image:
  - imports: import numpy as np
  - when: image_usage
    imports: from PIL import Image
    lines: "def answer(image):"
    body:
      - {use: image_meaning}
      - insert: image_usage
      - use: image_result
  - when: image_usage and task == 'base'
    lines: print(answer(Image.new("RGB", (320, 240), "orange")).shape)
  - when: image_usage and task != 'base'
    lines: print(list(answer(Image.new("RGB", (320, 240), "orange")).items())[:5])
  - when: not image_usage
    lines: "def answer(pixels):  # the folder does not say how to make them from an image"
    body: [{use: image_meaning}, {use: image_result}]
  - when: not image_usage
    lines: print(answer(np.zeros({image_shape}, "float32")))
image_meaning:
  - {when: "task == 'base'", lines: '"""The features of an image."""'}
  - {when: "task != 'base'", lines: "\"\"\"Each label's logit, the highest first.\"\"\""}
image_result:
  - use: run_image
  - {when: "task == 'base'", lines: return result}
  - {when: "task != 'base'", use: ranked}

ids:
  - imports: import numpy as np
    lines: "def answer(ids):"
    body:
      - lines: "\"\"\"The model's result for a list of token ids. The folder has no tokenizer.\"\"\""
      - use: [from_ids, run]
      - {when: embedding and gives_states, use: embedding}
      - {when: not (embedding and gives_states), lines: return result}
  - lines: print(answer([1, 2, 3]))

text:
  - {when: "not generates", imports: import numpy as np}
  - {when: generates, use: generator}
  - {when: "embedding and gives_states", use: embedder}
  - {when: "not embedding and gives_states", use: states}
  - {when: "task == 'sequence-classification'", use: text_classifier}
  - {when: "task == 'token-classification'", use: token_classifier}
  - {when: "task == 'question-answering'", use: span_finder}
  - {when: "fills_masks", use: mask_filler}
  - when: "not (generates or gives_states or fills_masks or 'classification' in task or task == 'question-answering')"
    use: states

states:
  - lines: "def answer(text, pair=None):"
    body:
      - lines: "\"\"\"The model's first result, with a row for each token.\"\"\""
      - use: encode
      - use: run
      - lines: return result
  - lines: print(answer("The weights have arrived.").shape)

text_classifier:
  - lines: "def answer(text, pair=None):"
    body:
      - lines: "\"\"\"Each label's logit, the highest first.\"\"\""
      - use: [encode, run]
      - use: ranked
  - lines: print(answer("The weights have arrived."))

token_classifier:
  - lines: "def answer(text, pair=None):"
    body:
      - lines: '"""Each token with its label."""'
      - use: encode
      - use: run
      - use: tokens
      - lines: return [(token, labels[index]) for token, index in zip(tokens, result.argmax(-1))]
  - lines: print(answer("Ada Lovelace lived in London."))

span_finder:
  - lines: "def answer(text, pair):"
    body:
      - lines: '"""The words of `pair` that answer the question in `text`."""'
      - use: encode
      - use: run
      - lines: |
          start = int(result.argmax())
          ids = ids[start : start + int(ends[start:].argmax()) + 1]
      - use: decode
  - lines: print(answer("Where did she live?", "Ada Lovelace lived in London."))

mask_filler:
  - lines: "def answer(text, pair=None):"
    body:
      - lines: '"""The likeliest token for each mask."""'
      - use: encode
      - use: run
      - lines: ids = result.argmax(-1)[np.equal(ids, {tokenizer.mask_id})].tolist()
      - use: tokens
      - lines: return tokens
  - lines: print(answer("The capital of France is " + {tokenizer.mask_token or ''} + "."))

generator:
  - lines: "def answer(text, new_tokens=40):"
    body:
      - {when: chats, lines: '"""The reply to a message."""'}
      - {when: not chats, lines: '"""The text that the model makes from a prompt."""'}
      - use: generate
      - use: decode
  - {when: chats, lines: 'print(answer("What is the capital of France?"))'}
  - {when: "not chats and task == 'causal-lm'", lines: 'print(answer("The weights have arrived, and"))'}
  - when: "not chats and task != 'causal-lm'"
    lines: "print(answer(\"translate English to German: The house is small.\"))"

# sentence-transformers' modules, in NumPy
embedder:
  - lines: "def answer(text):"
    body:
      - lines: "\"\"\"The sentence's embedding.\"\"\""
      - {when: embedding.prompt, lines: "text = {embedding.prompt} + text"}
      - {when: embedding.lowercases, lines: text = text.lower()}
      - lines: pair = None
      - use: [encode, run, embedding]
  - lines: print(answer("The weights have arrived.")[:8])
embedding:
  - {when: "len(embedding.pooling) > 1", lines: "pooled = []"}
  - {each: embedding.pooling, use: pooling}
  - {when: "len(embedding.pooling) > 1", lines: vector = np.concatenate(pooled)}
  - {each: embedding.steps, use: module}
  - {when: embedding.width, lines: "return vector[:{embedding.width}]"}
  - {when: not embedding.width, lines: return vector}
pooling:
  - {when: "item == 'cls'", lines: "vector = result[0]"}
  - {when: "item == 'max'", lines: vector = result.max(0)}
  - {when: "item == 'mean'", lines: vector = result.mean(0)}
  - {when: "item == 'mean_sqrt_len_tokens'", lines: vector = result.sum(0) / len(result) ** 0.5}
  - {when: "item == 'weightedmean'", lines: "vector = np.average(result, 0, np.arange(1, len(result) + 1))"}
  - {when: "item == 'lasttoken'", lines: "vector = result[-1]"}
  - {when: "len(embedding.pooling) > 1", lines: pooled.append(vector)}
module:
  - {when: item.file, use: numpy_files, lines: "layer = load_file(os.path.join(folder, {item.file}))"}
  - {when: "item.kind == 'dense'", use: dense}
  - when: "item.kind == 'layer_norm'"
    lines: |
      vector = (vector - vector.mean()) / np.sqrt(vector.var() + 1e-5)
      vector = vector * layer["norm.weight"] + layer["norm.bias"]
  - when: "item.kind == 'normalize'"
    lines: vector = vector / max(np.linalg.norm(vector), 1e-12)
numpy_files:
  - imports: [import os, from safetensors.numpy import load_file]
  - {when: has_bfloat16_apart, imports: "import ml_dtypes  # which gives NumPy bfloat16"}
dense:
  - {when: item.projects_residual, lines: 'residual = layer["residual.weight"] @ vector'}
  - {when: item.is_residual and not item.projects_residual, lines: residual = vector}
  - {when: item.has_bias, lines: 'vector = layer["linear.weight"] @ vector + layer["linear.bias"]'}
  - {when: not item.has_bias, lines: 'vector = layer["linear.weight"] @ vector'}
  - {when: "item.activation == 'Tanh'", lines: vector = np.tanh(vector)}
  - {when: "item.activation == 'ReLU'", lines: "vector = np.maximum(vector, 0)"}
  - {when: "item.activation == 'Sigmoid'", lines: vector = 1 / (1 + np.exp(-vector))}
  - {when: "item.activation == 'SiLU'", lines: vector = vector / (1 + np.exp(-vector))}
  - when: "item.activation == 'GELU'"
    imports: import math
    lines: vector = vector * (1 + np.vectorize(math.erf)(vector / 2**0.5)) / 2
  - {when: item.is_residual, lines: vector = vector + residual}
