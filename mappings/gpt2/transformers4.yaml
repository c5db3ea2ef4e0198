version: 1
heads: {causal-lm: "{Model}LMHeadModel"}
layers:
  embedding: {weight: {name: embeddings, old_names: [weight]}}
  transposed_linear:
    weight: {name: weight, ops: [{permute: [1, 0]}]}
    bias: {name: bias, ops: [{reshape: {axis: 0, from: [], to: [1]}}]}
refuse: {setting: tie_word_embeddings, when: "head != 'base' and not tie_word_embeddings"}
rules:
  - {to: transformer/model/transformer/, rename: {wte: wte, wpe: wpe, "h.{i}.{*}": "h_._{i}/{*}"}}
  - {from: ln_f, to: transformer/model/transformer/ln_f}
  - {from: lm_head, ignore: transformers 4 ties the head to the embedding}
