# What the usage lines do for each head. A library's table extends this, and adds the pieces that
# load and run its model. converters/tables/usage_table.py describes the form.
version: 1
let:
  resizes_positions: "family == 'dinov2' and framework == 'tf' and image_usage"
main:
  - use: load
  - {use: labels, when: "'classification' in task"}
  - {use: image, when: "takes_images and not takes_text"}
  - {use: image_and_text, when: "takes_images and takes_text"}
  - {use: speech, when: takes_audio}
  - {use: ids, when: "not (takes_images or takes_audio) and not tokenizer"}
  - {use: text, when: "not (takes_images or takes_audio) and tokenizer"}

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
  - {when: "task == head and not resizes_positions", use: run_image}
  - {when: resizes_positions, use: run_at_any_size}
  - {when: "task != head and not resizes_positions", use: image_tokens}
  - {when: task != head, use: image_head_apart}
  - {when: "task == 'base'", lines: return result}
  - {when: "task != 'base'", use: ranked}
# For a classifier that the library's class lacks: the last states, with a row for each token that it reads.
image_tokens:
  - {when: "framework == 'tf'", use: run_image}
  - {when: "framework == 'pt'", lines: "result = model.forward_features(torch.tensor(pixels))[0].detach().numpy()"}
  - {when: "framework == 'pd'", lines: "result = model.forward_features(paddle.to_tensor(pixels))[0].numpy()"}
  - {when: "framework == 'of'", lines: "result = model.forward_features(oneflow.tensor(pixels))[0].numpy()"}
image_head_apart:
  - {when: "framework != 'tf'", use: numpy_files, lines: 'head = load_file(os.path.join(folder, "head.safetensors"))'}
  - when: "family == 'dinov2'"
    lines: result = np.concatenate([result[0], result[1:].mean(0)]) @ head["classifier.weight"].T + head["classifier.bias"]
  - when: "family != 'dinov2' and 'classifier.weight' in head_apart"
    lines: result = result[0] @ head["classifier.weight"].T + head["classifier.bias"]
  - when: "'distillation_classifier.weight' in head_apart"
    lines: |
      first = result[0] @ head["cls_classifier.weight"].T + head["cls_classifier.bias"]
      second = result[1] @ head["distillation_classifier.weight"].T + head["distillation_classifier.bias"]
      result = (first + second) / 2
run_at_any_size:
  lines: |
    # keras-hub's class takes one size of image, so its positions are resized here, by transformers' bicubic kernel.
    def resizing(old, new):
        places = (np.arange(new)[:, None] + 0.5) * old / new - 0.5
        taps = np.floor(places).astype(int) + np.arange(-1, 3)
        gap = np.abs(places - taps)
        weights = np.where(gap <= 1, (1.25 * gap - 2.25) * gap**2 + 1, ((3.75 - 0.75 * gap) * gap - 6) * gap + 3)
        return np.einsum("nt,nto->no", weights, np.eye(old)[taps.clip(0, old - 1)])

    stem, side = model.embeddings, {image_size // patch_size}
    positions = np.array(stem.position_embeddings, "float32")[0]
    rows, columns = (resizing(side, size // {patch_size}) for size in pixels.shape[1:3])
    grid = np.einsum("ab,cd,bde->ace", rows, columns, positions[1:].reshape(side, side, -1), optimize=True)
    patches = np.array(stem.patch_embeddings(pixels), "float32")[0] + grid.reshape(-1, {hidden_size})
    states = np.concatenate([np.array(stem.cls_token, "float32")[0] + positions[:1], patches], dtype="float32")
    result = np.array(model.layernorm(model.encoder(states[None])[0]), "float32")[0]

image_and_text:
  - imports: import numpy as np
  - when: image_usage and tokenizer
    lines: "def encode(text, pair=None):"
    body: [{use: encode}, {lines: return ids}]
  - when: image_usage and tokenizer
    imports: from PIL import Image
    lines: "def answer(image, texts):"
    body:
      - lines: "\"\"\"Each text's logit for the image, the highest first.\"\"\""
      - insert: image_usage
      - lines: rows = [encode(text) for text in texts]
      - when: text_length
        lines: |
          # The model reads a text at its last position, so the padding counts.
          ids = np.array([row + [{tokenizer.pad_id or 0}] * ({text_length} - len(row)) for row in rows])
      - when: not text_length
        lines: |
          # The model reads a text at its first end token.
          ids = np.array([row + row[-1:] * (max(map(len, rows)) - len(row)) for row in rows])
      - use: run_image_and_text
      - lines: "return {{texts[index]: float(result[index]) for index in np.argsort(-result)}}"
  - when: image_usage and tokenizer
    lines: print(answer(Image.new("RGB", (320, 240), "orange"), ["an orange square", "a cat"]))
  - when: not (image_usage and tokenizer)
    lines: "def answer(pixels, ids):  # the folder does not say how to make both"
    body:
      - lines: "\"\"\"The image's logit for each row of token ids.\"\"\""
      - use: run_image_and_text
      - lines: return result
  - when: not (image_usage and tokenizer)
    lines: print(answer(np.zeros({image_shape}, "float32"), np.array([{example_ids}])))

speech:
  - imports: import numpy as np
  - {when: audio, use: audio_converter}
  - {when: audio and generates, lines: "def answer(samples, new_tokens={new_tokens}):"}
  - {when: audio and not generates, lines: "def answer(samples):"}
  - when: not audio and generates
    lines: "def answer(features, new_tokens={new_tokens}):  # the folder does not say how to make them from a sound"
  - when: not audio and not generates
    lines: "def answer(features):  # the folder does not say how to make them from a sound"
  - body:
      - {when: generates and tokenizer, lines: '"""The words of a recording."""'}
      - {when: generates and not tokenizer, lines: '"""The token ids of the words of a recording."""'}
      - {when: not generates, lines: "\"\"\"The encoder's states for a recording.\"\"\""}
      - when: audio
        lines: "# It takes one channel of floats, {audio.sampling_rate} a second, and hears the first {audio.chunk_length} seconds."
        use: features
      - {when: generates, use: transcribe}
      - {when: generates and tokenizer, use: decode}
      - {when: generates and not tokenizer, lines: return ids}
      - {when: not generates, use: run_audio}
      - {when: not generates, lines: return result}
  - {when: audio, lines: 'print(answer(np.zeros({audio.sampling_rate}, "float32")))'}
  - {when: not audio, lines: 'print(answer(np.zeros({audio_shape}, "float32")))'}
# For a library that cannot generate from a recording. It defines `next_logits` first.
greedy_words:
  - lines: prompt = {decoder_prompt}
  - when: "null in decoder_prompt"
    lines: |
      languages = np.array({language_ids})
      prompt[1] = int(languages[next_logits(prompt[:1])[languages].argmax()])
  - lines: |
      ids = []
      for _ in range(new_tokens):
    body:
      - lines: logits = next_logits(prompt + ids)
      - {when: suppressed, lines: "logits[{suppressed}] = -np.inf"}
      - when: suppressed_at_start
        lines: |
          if not ids:
              logits[{suppressed_at_start}] = -np.inf
      - lines: |
          if logits.argmax() in {stop_ids}:
              break
          ids.append(int(logits.argmax()))

ids:
  - imports: import numpy as np
    lines: "def answer(ids):"
    body:
      - lines: "\"\"\"The model's result for a list of token ids.\"\"\""
      - use: [from_ids, run]
      - {when: embedding and gives_states, use: embedding}
      - {when: not (embedding and gives_states), lines: return result}
  - lines: print(answer({example_ids or [1, 2, 3]}))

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
  - lines: "def answer(text, new_tokens={new_tokens}):"
    body:
      - {when: chats, lines: '"""The reply to a message."""'}
      - {when: not chats, lines: '"""The text that the model makes from a prompt."""'}
      - use: generate
      - use: decode
  - {when: chats, lines: 'print(answer("What is the capital of France?"))'}
  - {when: "not chats and task == 'causal-lm'", lines: 'print(answer("The weights have arrived, and"))'}
  - when: "not chats and task != 'causal-lm' and 't5' not in families"
    lines: print(answer("The weights have arrived."))
  - when: "not chats and task != 'causal-lm' and 't5' in families"
    lines: "print(answer(\"translate English to German: The house is small.\"))"

# The heads that a library has no class for, by the names of their tensors. `result` has the states.
open_head: {use: numpy_files, lines: 'head = load_file(os.path.join(folder, "head.safetensors"))'}
plain_heads:
  - when: "'classifier.weight' in head_apart and task == 'token-classification'"
    lines: result = result @ head["classifier.weight"].T + head["classifier.bias"]
  - when: "'qa_outputs.weight' in head_apart"
    lines: result, ends = (result @ head["qa_outputs.weight"].T + head["qa_outputs.bias"]).T
  - when: "'score.weight' in head_apart"
    lines: result = result[np.not_equal(ids, {pad_token_id})][-1] @ head["score.weight"].T
  - when: "'classification_head.dense.weight' in head_apart"
    lines: |
      name, result = "classification_head", result[np.equal(ids, {end_token})][-1]
      result = np.tanh(result @ head[f"{{name}}.dense.weight"].T + head[f"{{name}}.dense.bias"])
      result = result @ head[f"{{name}}.out_proj.weight"].T + head[f"{{name}}.out_proj.bias"]
  - when: "task == 'masked-lm' and 'cls.predictions.bias' in head_apart"
    lines: name, bias = "cls.predictions.transform", head["cls.predictions.bias"]
    use: word_head
  - when: "'lm_predictions.lm_head.bias' in head_apart"
    lines: name, bias = "lm_predictions.lm_head", head["lm_predictions.lm_head.bias"]
    use: word_head
word_head:
  - lines: result = result @ head[f"{{name}}.dense.weight"].T + head[f"{{name}}.dense.bias"]
  - {when: "hidden_act == 'relu'", lines: "result = np.maximum(result, 0)"}
  - {when: "hidden_act in ['silu', 'swish']", lines: result = result / (1 + np.exp(-result))}
  - {when: tanh_gelu, lines: result = result * (1 + np.tanh((2 / np.pi) ** 0.5 * (result + 0.044715 * result**3))) / 2}
  - {when: "hidden_act == 'gelu'", imports: import math, lines: result = result * (1 + np.vectorize(math.erf)(result / 2**0.5)) / 2}
  - lines: |
      result = (result - result.mean(-1, keepdims=True)) / np.sqrt(result.var(-1, keepdims=True) + {epsilon})
      result = result * head[f"{{name}}.LayerNorm.weight"] + head[f"{{name}}.LayerNorm.bias"]
  - {when: "'cls.predictions.decoder.weight' in head_apart", lines: 'result = result @ head["cls.predictions.decoder.weight"].T + bias'}
  - {when: "'cls.predictions.decoder.weight' not in head_apart", use: tied_words}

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
