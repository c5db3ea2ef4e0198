# A class fixes its special tokens, and any class serves any backbone. So an output has the class that
# comes closest, whichever model it is named after.
# Each class has two implementations: one in Python, and one from tensorflow-text for tf.data's graphs.
version: 1
library: keras-hub
files: preset
load: [import keras_hub, tokenizer = keras_hub.tokenizers.Tokenizer.from_preset(folder)]
usual: {bert: BertTokenizer, electra: ElectraTokenizer, albert: AlbertTokenizer, gpt2: GPT2Tokenizer, t5: T5Tokenizer, llama: LlamaTokenizer, mistral: MistralTokenizer,
  roberta: RobertaTokenizer, xlm-roberta: XLMRobertaTokenizer, distilbert: DistilBertTokenizer, qwen2: QwenTokenizer, qwen3: Qwen3Tokenizer,
  bart: BartTokenizer, whisper: WhisperTokenizer, clip: CLIPTokenizer, siglip: SigLIPTokenizer, deberta-v2: DebertaV3Tokenizer,
  gemma: GemmaTokenizer, gemma2: GemmaTokenizer, gemma3_text: Gemma3Tokenizer, phi3: Phi3Tokenizer, mixtral: MixtralTokenizer,
  qwen2_moe: QwenMoeTokenizer, qwen3_moe: Qwen3MoeTokenizer, opt: OPTTokenizer, bloom: BloomTokenizer, gpt_neox: GPTNeoXTokenizer}
requires: {split: true, add_bos: false, add_eos: false}

# Puts the source's own pipeline, which lies in the file `exact`, in the place of the class's.
exact: assets/tokenizer/exact.json
correction: |
  import numpy, tensorflow as tf, tokenizers
  exact = tokenizers.Tokenizer.from_file(f"{folder}/assets/tokenizer/exact.json")
  def exact_ids(text):
      if not tf.executing_eagerly():  # in predict() and fit()
          ragged = lambda texts: tf.ragged.constant(exact_ids(texts), "int32", ragged_rank=1)
          rows = tf.py_function(ragged, [tf.reshape(text, [-1])], tf.RaggedTensorSpec([None, None], "int32"))
          return rows if text.shape.rank else rows[0]
      text = numpy.asarray(text, object).tolist()
      return list(map(exact_ids, text)) if isinstance(text, list) else exact.encode(tf.compat.as_text(text)).ids
  tokenizer.tokenize = exact_ids

# The first entry for a model and head counts. A backbone gets the preprocessor of the task that it is most often given.
preprocessors:
  - models: &encoders [bert, albert, distil_bert, roberta, xlm_roberta, deberta_v3]
    heads: [masked-lm]
    class: "keras_hub.src.models.{model}.{model}_masked_lm_preprocessor.{Model}MaskedLMPreprocessor"
    config: {sequence_length: "{longest or 512}", mask_selection_length: "{min(96, longest or 512)}"}
    needs: [start, end, pad, mask]
  - models: *encoders
    heads: [sequence-classification, base]
    class: "keras_hub.src.models.{model}.{model}_text_classifier_preprocessor.{Model}TextClassifierPreprocessor"
    config: {sequence_length: "{longest or 512}"}
    needs: [start, end, pad]
  # These pad every text to the whole length, so a long one is not taken unasked.
  - models: [gpt2, llama, mistral, qwen, qwen3, gemma, gemma3, phi3, mixtral, qwen_moe, qwen3_moe, opt, bloom, gpt_neo_x]
    heads: [causal-lm, base]
    class: "keras_hub.src.models.{model}.{model}_causal_lm_preprocessor.{Model}CausalLMPreprocessor"
    config: {sequence_length: "{min(1024, longest or 1024)}", add_start_token: "{has_start}", add_end_token: true}
    needs: [end]
    generates: true
  - models: [t5, bart]
    heads: [seq2seq-lm, base]
    class: "keras_hub.src.models.{model}.{model}_seq_2_seq_lm_preprocessor.{Model}Seq2SeqLMPreprocessor"
    config: {encoder_sequence_length: "{min(1024, longest or 512)}", decoder_sequence_length: "{min(1024, longest or 512)}"}
    needs: [end, pad]
  # These take a text and an image.
  - models: [clip]
    heads: [base]
    class: keras_hub.src.models.clip.clip_preprocessor.CLIPPreprocessor
    config: {image_converter: "{image_converter}", sequence_length: "{longest or 77}", add_start_token: "{has_start}", to_lower: "{lowers}"}
    needs: [start, end]
  - models: [siglip]
    heads: [base]
    class: keras_hub.src.models.siglip.siglip_preprocessor.SigLIPPreprocessor
    config: {image_converter: "{image_converter}", sequence_length: "{longest or 64}", canonicalize_text: false}
    needs: [end]

# The preprocessor packs a pair, whatever its tokenizer. A class's own `pair` is that of BERT's and ALBERT's.
pairs:
  distil_bert: "{start} A {end} B {end}"
  roberta: &two_ends "{start} A {end} {end} B {end}"
  xlm_roberta: *two_ends
  bart: *two_ends

classes:
  - names: [keras_hub.src.models.bert.bert_tokenizer.BertTokenizer, keras_hub.src.models.electra.electra_tokenizer.ElectraTokenizer,
      keras_hub.src.models.distil_bert.distil_bert_tokenizer.DistilBertTokenizer]
    kinds: [wordpiece]
    vocabulary: [vocabulary.txt]
    settings: &casing {lowercase: false, strip_accents: false, split_on_cjk: true, oov_token: "[UNK]", suffix_indicator: "##", special_tokens_in_strings: false}
    varies: &cases [lowercase, strip_accents, split_on_cjk]
    writes: &in_strings {vocabulary: null, special_tokens_in_strings: true, oov_token: "{model.unk_token}", suffix_indicator: "{model.continuing_subword_prefix}"}
    added_key: special_tokens
    tokens: {cls: "[CLS]", sep: "[SEP]", pad: "[PAD]", mask: "[MASK]"}
    packs: {start: cls, end: sep}
    model: &unknown {unk_token: "{oov_token}", continuing_subword_prefix: "{suffix_indicator}"}
    normalizers: &cleaning {type: BertNormalizer, lowercase: "{lowercase}", strip_accents: "{strip_accents}", handle_chinese_chars: "{split_on_cjk}"}
    pre_tokenizers: {type: BertPreTokenizer}
    single: cls A sep
    pair: &pair "cls A sep B:1 sep:1"
    segments: true
    quirks: &words
      - says: splits at control characters, and not at spaces outside ASCII
        shows_on: such characters, joined emoji and words of over 100 bytes
        test: unusual_separators
      - {when: lowercase and strip_accents, says: &folds folds case and compatible forms, shows_on: "ß, …, ligatures, full-width letters or Korean", test: folding_without_accents}
      - {when: lowercase and not strip_accents, says: *folds, shows_on: "ß, …, ligatures, full-width letters or combining accents", test: folding}
      - {when: not special_tokens_in_strings, says: does not find special tokens within a text, shows_on: text that holds one, test: tokens}
      - {when: special_tokens_in_strings and has_added_words, says: finds added tokens by rules of its own, shows_on: text that holds one, test: added_words}

  - names: [keras_hub.src.tokenizers.word_piece_tokenizer.WordPieceTokenizer]
    kinds: [wordpiece]
    vocabulary: [vocabulary.txt]
    settings: *casing
    varies: *cases
    writes: *in_strings
    added_key: special_tokens
    model: *unknown
    normalizers: *cleaning
    pre_tokenizers: {type: BertPreTokenizer}
    quirks: *words

  - names: [keras_hub.src.models.gpt2.gpt2_tokenizer.GPT2Tokenizer, keras_hub.src.models.gpt_neo_x.gpt_neo_x_tokenizer.GPTNeoXTokenizer]
    kinds: [byte-level]
    vocabulary: &pairs [vocabulary.json, merges.txt]
    settings: &prefix {add_prefix_space: false, add_start_token: true}
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {bos: &end "<|endoftext|>", eos: *end}
    packs: {start: bos, end: eos}
    pre_tokenizers: &bytes {type: ByteLevel, add_prefix_space: "{add_prefix_space}"}
    single: &started "{'bos' if add_start_token else ''} A"
    quirks: &splitting
      - says: does not split a text into words before it merges, outside tf.data
        shows_on: blank lines, runs of spaces or apostrophes
        pre_tokenizers: {type: ByteLevel, add_prefix_space: "{add_prefix_space}", use_regex: false}
      - says: splits white space by rules of its own within tf.data
        shows_on: runs of it or spaces outside ASCII
        pattern: '\s\s|[^\S \n\t\r]|६|Ĵ'
      - when: add_prefix_space
        says: adds its space once and always within tf.data
        shows_on: empty text, a space at the start or special tokens
        pattern: '\A( |\Z)'
        test: tokens
      - {when: added_count > 10, says: finds only ten special or added tokens within tf.data, shows_on: text that holds another, test: tokens}
      - {when: lacks_bytes, says: gives -1 within tf.data for a byte that the vocabulary lacks, shows_on: control characters, test: missing_bytes}
      - &starting
        when: has_start_token and not add_start_token
        says: has a start token, and generate() puts it first whatever the preprocessor says
        shows_on: every prompt
        pattern: ""
        wraps: true

  # Unlike GPT2Tokenizer, these have no start token for generate() to put before a prompt.
  - names: [keras_hub.src.models.qwen.qwen_tokenizer.QwenTokenizer, keras_hub.src.models.qwen_moe.qwen_moe_tokenizer.QwenMoeTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {eos: *end}
    packs: {end: eos}
    pre_tokenizers: *bytes
    quirks: *splitting

  - names: [keras_hub.src.models.qwen3.qwen3_tokenizer.Qwen3Tokenizer, keras_hub.src.models.qwen3_moe.qwen3_moe_tokenizer.Qwen3MoeTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {eos: "<|im_end|>", pad: *end}
    packs: {end: eos}
    pre_tokenizers: *bytes
    quirks: *splitting

  - names: [keras_hub.src.models.llama3.llama3_tokenizer.Llama3Tokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {bos: "<|begin_of_text|>", eos: "<|end_of_text|>"}
    needs: ["<|start_header_id|>", "<|end_header_id|>", "<|eot_id|>"]
    packs: {start: bos, end: eos}
    pre_tokenizers: *bytes
    single: *started
    quirks: *splitting

  - names: [keras_hub.src.models.roberta.roberta_tokenizer.RobertaTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {bos: <s>, eos: </s>, pad: <pad>, mask: <mask>}
    packs: {start: bos, end: eos}
    pre_tokenizers: *bytes
    single: bos A eos
    pair: &fairseq_pair "bos A eos B:1 eos:1"
    segments: true
    quirks: *splitting

  - names: [keras_hub.src.models.bart.bart_tokenizer.BartTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {bos: <s>, eos: </s>, pad: <pad>}
    packs: {start: bos, end: eos}
    pre_tokenizers: *bytes
    single: bos A eos
    pair: *fairseq_pair
    segments: true
    quirks: *splitting

  - names: [keras_hub.src.models.opt.opt_tokenizer.OPTTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {bos: </s>, eos: </s>, pad: <pad>}
    packs: {start: bos, end: eos}
    pre_tokenizers: *bytes
    single: *started
    quirks: *splitting

  - names: [keras_hub.src.models.bloom.bloom_tokenizer.BloomTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    tokens: {bos: <s>, eos: </s>, pad: <pad>}
    packs: {start: bos, end: eos}
    pre_tokenizers: *bytes
    single: *started
    quirks: *splitting

  # No preprocessor takes it, so nothing wraps a text. This is how the model's decoder starts.
  - names: [keras_hub.src.models.whisper.whisper_tokenizer.WhisperTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    writes: {special_tokens: "{special_ids}"}
    added_key: unsplittable_tokens
    most_added: 10  # with all of its 1600, tf.data takes many minutes over one batch
    id_keys: [special_tokens, language_tokens]
    tokens: {unk: *end, bos: *end, eos: *end, pad: *end}
    needs: [whisper_marks]
    packs: {end: eos}
    pre_tokenizers: *bytes
    single: <|startoftranscript|> <|notimestamps|> A eos
    pair: <|startoftranscript|> <|notimestamps|> A B eos
    quirks: *splitting

  - names: [keras_hub.src.models.clip.clip_tokenizer.CLIPTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: {add_prefix_space: false, add_start_token: true, add_end_token: true}
    varies: [add_prefix_space]
    writes: {pad_with_end_token: true}
    tokens: {bos: "<|startoftext|>", eos: *end, pad: *end}
    packs: {start: bos, end: eos}
    model: {end_of_word_suffix: </w>, unk_token: *end}
    normalizers: [{type: NFC}, {type: Replace, pattern: {Regex: '\s+'}, content: " "}, {type: Lowercase}]
    pre_tokenizers:
      - type: Split
        pattern: {Regex: '<\|startoftext\|>|<\|endoftext\|>|''s|''t|''re|''ve|''m|''ll|''d|[\p{{L}}]+|[\p{{N}}]|[^\s\p{{L}}\p{{N}}]+'}
        behavior: Removed
        invert: true
      - *bytes
    single: "{'bos' if add_start_token else ''} A {'eos' if add_end_token else ''}"
    pair: bos A eos eos B eos
    quirks:
      - says: neither normalises a text nor sets digits apart within tf.data, where only its preprocessor lowers the case
        shows_on: numbers, special tokens and characters outside ASCII
        pattern: '\d\d|[^ -~\t\n\r]'
        test: tokens

  - names: [keras_hub.src.tokenizers.byte_pair_tokenizer.BytePairTokenizer]
    kinds: [byte-level]
    vocabulary: *pairs
    settings: *prefix
    varies: [add_prefix_space]
    added_key: unsplittable_tokens
    pre_tokenizers: *bytes
    quirks: *splitting

  - names: [keras_hub.src.models.llama.llama_tokenizer.LlamaTokenizer, keras_hub.src.models.mistral.mistral_tokenizer.MistralTokenizer,
      keras_hub.src.models.mixtral.mixtral_tokenizer.MixtralTokenizer]
    kinds: &pieces [piece-bpe, unigram]
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    settings: {add_start_token: true}
    writes: &no_model {proto: null}
    tokens: {bos: <s>, eos: </s>}
    packs: {start: bos, end: eos}
    single: *started
    quirks: &prompts
      - *starting
      - &apart {says: does not set special and added tokens apart within a text, shows_on: text that holds one, test: tokens}
      - &ties {when: has_ties, says: breaks ties between pieces as SentencePiece does, shows_on: a character or syllable three times in a row, test: repeats}
      - &marks {when: has_character_map, says: normalises as SentencePiece does, shows_on: combining marks and control characters, test: unusual_characters}

  - names: [keras_hub.src.models.t5.t5_tokenizer.T5Tokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    writes: *no_model
    tokens: {eos: </s>, pad: <pad>}
    packs: {start: eos, end: eos}
    single: A eos
    quirks: &sentencepiece [*apart, *ties, *marks]

  - names: [keras_hub.src.models.albert.albert_tokenizer.AlbertTokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    writes: *no_model
    tokens: {cls: "[CLS]", sep: "[SEP]", pad: <pad>, mask: "[MASK]"}
    packs: {start: cls, end: sep}
    single: cls A sep
    pair: *pair
    segments: true
    quirks: *sentencepiece

  - names: [keras_hub.src.models.xlm_roberta.xlm_roberta_tokenizer.XLMRobertaTokenizer]
    kinds: [unigram]
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    renumbered: {replaces: [<unk>, <s>, </s>], first: [<s>, <pad>, </s>, <unk>], last: [<mask>]}
    writes: *no_model
    tokens: {bos: <s>, eos: </s>, pad: <pad>, mask: <mask>}
    packs: {start: bos, end: eos}
    single: bos A eos
    pair: *fairseq_pair
    segments: true
    quirks: *sentencepiece

  - names: [keras_hub.src.models.gemma.gemma_tokenizer.GemmaTokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    settings: {add_start_token: true}
    writes: *no_model
    tokens: &gemma {bos: <bos>, eos: <eos>, pad: <pad>}
    packs: {start: bos, end: eos}
    single: *started
    quirks: *prompts

  - names: [keras_hub.src.models.gemma3.gemma3_tokenizer.Gemma3Tokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    settings: {add_start_token: true}
    writes: {proto: null, has_vision_tokens: false}
    tokens: *gemma
    packs: {start: bos, end: eos}
    single: *started
    quirks: *prompts

  - names: [keras_hub.src.models.phi3.phi3_tokenizer.Phi3Tokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    settings: {add_start_token: true}
    writes: *no_model
    tokens: {bos: <s>, eos: *end}
    packs: {start: bos, end: eos}
    single: *started
    quirks: *prompts

  - names: [keras_hub.src.models.deberta_v3.deberta_v3_tokenizer.DebertaV3Tokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    writes: *no_model
    tokens: {cls: "[CLS]", sep: "[SEP]", pad: "[PAD]", mask: "[MASK]"}
    appends: [mask]
    packs: {start: cls, end: sep}
    single: cls A sep
    pair: *pair
    segments: true
    quirks: *sentencepiece

  # Its own steps are the preprocessor's. An output has them within the SentencePiece model.
  - names: [keras_hub.src.models.siglip.siglip_tokenizer.SigLIPTokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    settings: {canonicalize_text: true, add_end_token: true}
    assumes: {canonicalize_text: false}
    writes: *no_model
    tokens: {unk: <unk>, eos: </s>, pad: </s>}
    packs: {end: eos}
    normalizers:
      - {type: Lowercase, when: canonicalize_text}
      - {type: Replace, pattern: {Regex: '[\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e]'}, content: "", when: canonicalize_text}
    single: A {'eos' if add_end_token else ''}
    quirks:
      - *apart
      - *ties
      - *marks
      - {when: canonicalize_text, says: lowers only the capitals of ASCII, shows_on: other capitals, pattern: '[^\x00-\x7f]'}

  - names: [keras_hub.src.tokenizers.sentence_piece_tokenizer.SentencePieceTokenizer]
    kinds: *pieces
    vocabulary: [vocabulary.spm]
    sentencepiece_steps: true
    writes: *no_model
    quirks: *sentencepiece
