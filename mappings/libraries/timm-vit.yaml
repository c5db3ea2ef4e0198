# The names that timm gave the Vision Transformer, which flowvision and paddleclas took over.
version: 1
family: vit
rules:
  - {from: embeddings.cls_token, to: cls_token}
  - {from: embeddings.position_embeddings, to: pos_embed}
  - {layer: conv2d, from: embeddings.patch_embeddings.projection, to: patch_embed.proj}
  - from: "encoder.layer.{i}."
    to: "blocks.{i}."
    rules:
      - from: [attention.attention.query, attention.attention.key, attention.attention.value]
        to: attn.qkv
        ops: [{concatenate: {axis: 0}}]
      - {from: attention.output.dense, to: attn.proj}
      - {from: intermediate.dense, to: mlp.fc1}
      - {from: output.dense, to: mlp.fc2}
      - {from: layernorm_before, to: norm1}
      - {from: layernorm_after, to: norm2}
  - {from: layernorm, to: norm}
  - {from: classifier, to: head}
  - {from: pooler.dense, ignore: this library's ViT has no pooler}
