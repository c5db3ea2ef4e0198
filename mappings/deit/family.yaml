# ViT with a second token, which learnt from a teacher. The DeiT models without it are of the family vit.
version: 1
family: deit
extends: vit
model: DeiT
drop: {layouts: transformers4}
derived:
  positions: (image_size // patch_size) * (image_size // patch_size) + 2

parts:
  backbone:
    - {name: embeddings.distillation_token, after: embeddings.cls_token, shape: [1, 1, hidden_size]}
  both_classifiers: {layer: linear, name: [cls_classifier, distillation_classifier], shape: [num_labels, hidden_size]}
heads:
  # Its result is the mean of the two tokens' logits.
  distilled-image-classification: {parts: both_classifiers, ignores: pooler, outputs: logits}
blocks:
  - {name: [cls_classifier, distillation_classifier], when: "head == 'distilled-image-classification'"}

layouts:
  hf: &with_teacher {heads: {distilled-image-classification: DeiTForImageClassificationWithTeacher}}
  transformers5: *with_teacher
  mindone: *with_teacher
  # These three always have both classifiers or none.
  flowvision:
    heads: {distilled-image-classification: flowvision.models.VisionTransformer, image-classification: {as: base}}
    arguments: {distilled: true}
    rules: &timm_names {rename: {embeddings.distillation_token: dist_token, cls_classifier: head, distillation_classifier: head_dist}}
  paddleclas:
    heads:
      base: &paddleclas paddleclas.ppcls.arch.backbone.model_zoo.distilled_vision_transformer.DistilledVisionTransformer
      distilled-image-classification: *paddleclas
      image-classification: {as: base}
    rules: *timm_names
  timm:
    heads: {base: &timm timm.models.deit.VisionTransformerDistilled, distilled-image-classification: *timm, image-classification: {as: base}}
    drop: {config: refuse}
    config:
      when: "architecture and architecture[:5] == 'deit_' and 'distilled' in architecture"
      write: {architecture: deit_base_distilled_patch16_224, pretrained_cfg: {classifier: [head, head_dist]}}
      read:
        hidden_size: "model_args.embed_dim or {'tiny': 192, 'small': 384, 'base': 768}[architecture[5:-22]]"
        num_attention_heads: "model_args.num_heads or {'tiny': 3, 'small': 6, 'base': 12}[architecture[5:-22]]"
        num_hidden_layers: model_args.depth or 12
        patch_size: first(model_args.patch_size) or 16
      refuse:
        - when: "architecture[5:-22] not in ['tiny', 'small', 'base'] or architecture[-12:-4] != '_patch16'"
          says: architecture is a variant of DeiT that is not translated. If it computes as the plain one does, describe it with --config.
        - when: "model_args.img_size not in [first(model_args.img_size), [first(model_args.img_size), first(model_args.img_size)]]"
          says: img_size is not square, which is not translated.
    rules: *timm_names
