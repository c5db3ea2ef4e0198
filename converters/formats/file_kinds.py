"""What a file in a model's folder is for, going by the names that the libraries give."""

import re

OPTIMIZER = "optimizer state"
TRAINING = "training state"
ADAPTER = "an adapter"
SENTENCE_MODULES = "sentence-transformers' modules"
TOKENIZER = "a tokenizer's or preprocessor's file"
SETTINGS = "settings that the output does not hold"
CODE = "code, which is never run"
GRAPH = "the model's graph"
WEIGHTS = "other weights"
DOCUMENT = "a document"

WEIGHTS_SUFFIXES = (
    ".safetensors",
    ".pt",
    ".pth",
    ".pth.tar",
    ".bin",
    ".ckpt",
    ".pdparams",
    ".pdiparams",
    ".h5",
    ".hdf5",
    ".keras",
    ".npz",
    ".index",
)
# A variant's name comes before the last suffix, as in model.safetensors.index.fp16.json.
INDEX = re.compile(r".*(\.weights|\.index|\.(safetensors|bin|pdparams)\.index\.[\w.-]+)\.json")
# Each library's adapter files. The first that fits counts.
ADAPTER_FILES = {
    "PEFT": r"adapter_config\.json|adapter_model[.-].*",
    "paddlenlp": (
        r"(lora|vera|lokr|prefix|reft)_(config\.json|model_state\..*)"
        r"|peft_model[.-].*(safetensors|pdparams|json)"
    ),
    "keras-hub": r".*\.lora\.h5",
}
# A folder's name ends in a slash. The first that fits counts.
KINDS = {
    ADAPTER: "|".join(ADAPTER_FILES.values()),
    OPTIMIZER: (
        r"(optimizer|master_weights)([._-].*)?\.(pt|pth|bin|safetensors|pdparams|json)"
        r"|.*\.pdopt|.*_optim_states\.pt|optimizer(_\d+)?/|global_step\d+/"
    ),
    TRAINING: (
        r"(scheduler|scaler|rng_state|random_states|sampler)(_\d+)?\.(pt|pth|bin|pkl|pdparams)"
        r"|training_args\.bin|trainer_state\.json|latest|.*\.pdstates"
    ),
    SENTENCE_MODULES: (
        r"modules\.json|config_sentence_transformers\.json|sentence_\w+_config\.json"
        r"|\d+_[A-Z][A-Za-z]+/"
    ),
    CODE: r".*\.py",
    TOKENIZER: (
        r"(.*tokenizer.*|vocab.*|(pre)?processor.*|\w+_converter|chat_template)"
        r"\.(json|txt|model|spm|jinja)|special_tokens_map\.json|added_tokens\.json|merges\.txt"
        r"|(spiece|sentencepiece.*)\.model|assets/.*"
    ),
    SETTINGS: r".*config\.json|(task|params|hparams|weightport)\.json",
    GRAPH: r".*\.(pb|meta|pdmodel)",
    WEIGHTS: "|".join(
        [
            *(".*" + re.escape(suffix) for suffix in WEIGHTS_SUFFIXES),
            INDEX.pattern,
            r".*\.(gguf|onnx|msgpack|ot|tflite|distcp|data-\d+-of-\d+)",
            r"(onnx|openvino|coreml|checkpoint-\d+)/",
        ]
    ),
    # No loader reads these.
    DOCUMENT: (
        r"(?i:readme|licen[cs]e|notice|copying)([._-]\w+)?|.*\.(md|rst|pdf|png|jpe?g|gif|svg)"
        r"|__pycache__/"
    ),
}


def kind_of(name: str) -> str | None:
    return next((kind for kind, names in KINDS.items() if re.fullmatch(names, name)), None)


def adapter_library(name: str) -> str | None:
    """The library that calls an adapter's file so."""
    for library, names in ADAPTER_FILES.items():
        if re.fullmatch(names, name):
            return library
    return None


def is_index(name: str) -> bool:
    return INDEX.fullmatch(name) is not None
