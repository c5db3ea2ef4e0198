# The class names of transformers, which several other libraries took over.
version: 1
habits:
  prefix: "{model}."
  heads:
    base: "{Model}Model"
    encoder: "{Model}EncoderModel"
    masked-lm: "{Model}ForMaskedLM"
    causal-lm: "{Model}ForCausalLM"
    seq2seq-lm: "{Model}ForConditionalGeneration"
    pre-training: "{Model}ForPreTraining"
    sequence-classification: "{Model}ForSequenceClassification"
    token-classification: "{Model}ForTokenClassification"
    question-answering: "{Model}ForQuestionAnswering"
    image-classification: "{Model}ForImageClassification"
  config: {keys: []}
