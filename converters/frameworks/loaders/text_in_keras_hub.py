"""A keras-hub preset's preprocessor: its tokenizer, and the start and end tokens that it adds."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import keras
import keras_hub
import numpy as np

from .. import allowed_code, allowed_in_keras
from . import for_keras_hub, stated_class
from .text_encoder import TextEncoder, TokenIds

PREPROCESSOR_FILE = "preprocessor.json"
TOKENIZER_FILE = "tokenizer.json"
# A preset that names no preprocessor gets the first of these that its backbone has.
USUAL_KINDS = (
    keras_hub.models.TextClassifierPreprocessor,
    keras_hub.models.Seq2SeqLMPreprocessor,
    keras_hub.models.CausalLMPreprocessor,
)
# More than the start, end and separating tokens that any preprocessor adds.
ROOM_FOR_MARKS = 8


def _keep_vocabularies() -> None:
    """CLIPTokenizer needs them stored by a method that gives up without tensorflow-text."""
    kind = keras_hub.tokenizers.BytePairTokenizer
    original = kind._set_vocabulary_and_merges_tf

    def storing(self: Any, vocabulary: dict[str, int], merges: list[str]) -> None:
        self.vocabulary, self.merges = vocabulary, merges
        original(self, vocabulary, merges)

    kind._set_vocabulary_and_merges_tf = storing


_keep_vocabularies()


def load(path: Path) -> TextEncoder:
    if not path.is_dir():
        return PresetEncoder(for_keras_hub.load(path, "").model.preprocessor)
    task = _checked_config(path, for_keras_hub.TASK_FILE).get("config", {})
    if named := task.get("preprocessor") or _checked_config(path, PREPROCESSOR_FILE):
        # As the task's from_preset does it, without building the model a second time.
        preprocessor = allowed_in_keras.deserialized(named)
        preprocessor.load_preset_assets(str(path))
        return PresetEncoder(preprocessor)

    backbone = _checked_config(path, stated_class.CONFIG_FILE)
    _checked_config(path, TOKENIZER_FILE)
    tokenizer = keras_hub.tokenizers.Tokenizer.from_preset(str(path))
    if not hasattr(tokenizer, "end_token_id"):  # then no preprocessor takes it
        return BareEncoder(tokenizer)
    backbone_class = allowed_code.library_class("tf", allowed_in_keras.class_path(backbone))
    classes = (for_keras_hub.class_for_backbone(kind, backbone_class) for kind in USUAL_KINDS)
    preprocessor_class = next(filter(None, classes), USUAL_KINDS[0])
    return PresetEncoder(preprocessor_class(tokenizer))


def _checked_config(folder: Path, name: str) -> dict[str, Any]:
    """Empty if there is no such file."""
    if not (folder / name).is_file():
        return {}
    config = stated_class.read(folder, name)
    allowed_in_keras.require_library_objects(config)
    for entry in allowed_code.dictionaries_in(config):
        # A tokenizer looks for its vocabulary in the folder of this name.
        own_file = str(entry.get("config_file", ""))
        if Path(own_file).name != own_file:
            raise allowed_code.ForbiddenCode(own_file, "it may lead outside the folder")
    return config


class BareEncoder(TextEncoder):
    """A tokenizer with no preprocessor, which adds no token to a text."""

    takes_pairs = False

    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._exact: Any = None

    def encode(self, parts: Sequence[str]) -> TokenIds:
        ids = _row(self._tokenizer(list(parts)))
        return TokenIds(ids, [0] * len(ids))

    def decode(self, ids: list[int]) -> str:
        return str(
            self._exact.decode(ids, skip_special_tokens=False)
            if self._exact
            else self._tokenizer.detokenize(ids)
        )

    def vocabulary(self) -> dict[str, int]:
        if self._exact:
            return dict(self._exact.get_vocab())
        return {
            str(token): int(self._tokenizer.token_to_id(token))
            for token in self._tokenizer.get_vocabulary()
        }

    def added_tokens(self) -> list[str]:
        unsplittable = getattr(self._tokenizer, "unsplittable_tokens", None) or []
        return sorted({*self._tokenizer.special_tokens, *unsplittable})

    def decoder_start(self) -> list[int]:
        """Empty for a model with no decoder of its own."""
        return []

    def end_ids(self) -> list[int]:
        """Those at which a task's `generate` stops."""
        names = ("end_token_id", "end_token2_id")
        return [getattr(self._tokenizer, name) for name in names if hasattr(self._tokenizer, name)]

    def correct(self, folder: Path, corrections: Mapping[str, Any]) -> None:
        """Does what a conversion's usage lines do, from data alone."""
        import tokenizers

        self._exact = tokenizers.Tokenizer.from_file(str(folder / corrections["exact_file"]))
        self._tokenizer.tokenize = self._exact_ids

    def _exact_ids(self, texts: Any) -> list[Any]:
        texts = np.asarray(texts, object).tolist()
        if isinstance(texts, list):
            return [self._exact_ids(text) for text in texts]
        return list(self._exact.encode(texts.decode() if isinstance(texts, bytes) else texts).ids)


class PresetEncoder(BareEncoder):
    def __init__(self, preprocessor: Any) -> None:
        super().__init__(preprocessor.tokenizer)
        self._preprocessor = preprocessor
        self._is_seq2seq = isinstance(preprocessor, keras_hub.models.Seq2SeqLMPreprocessor)
        self._length_name = "encoder_sequence_length" if self._is_seq2seq else "sequence_length"
        self.cuts_at = getattr(preprocessor, self._length_name)
        # One with no task of its own packs a whole text beside an image, and not a prompt.
        self._takes_images = isinstance(
            preprocessor, keras_hub.models.CausalLMPreprocessor
        ) and not for_keras_hub.class_for_backbone(
            keras_hub.models.CausalLM, preprocessor.backbone_cls
        )
        if self._takes_images:
            preprocessor.image_converter = None
        if isinstance(preprocessor, keras_hub.models.MaskedLMPreprocessor):
            preprocessor.mask_selection_rate = 0  # it would hide tokens at random, for training
        preprocessor.build(None)
        packer = getattr(preprocessor, "packer", None)
        is_of_segments = isinstance(packer, keras_hub.layers.MultiSegmentPacker)
        self.takes_pairs = is_of_segments and not hasattr(preprocessor, "generate_preprocess")

    def encode(self, parts: Sequence[str]) -> TokenIds:
        length = sum(len(self._tokenizer(part)) for part in parts) + ROOM_FOR_MARKS
        setattr(self._preprocessor, self._length_name, length)
        packed = self._packed(parts)
        prefix = "encoder_" if self._is_seq2seq else ""
        ids = _row(packed[f"{prefix}token_ids"])
        # A padding token within the text is masked too, and is still one of its tokens.
        end = len(np.trim_zeros(_row(packed[f"{prefix}padding_mask"]), "b"))
        segments = _row(packed["segment_ids"]) if "segment_ids" in packed else [0] * end
        return TokenIds(ids[:end], segments[:end])

    def correct(self, folder: Path, corrections: Mapping[str, Any]) -> None:
        super().correct(folder, corrections)
        if corrections.get("no_start"):
            self._preprocessor.packer.start_value = None

    def _packed(self, parts: Sequence[str]) -> Any:
        batch = tuple([part] for part in parts)
        if self._takes_images:
            return self._preprocessor({"prompts": batch[0], "images": None})
        # A generator's own `call` is for training: it shifts the text, and adds an end token.
        if hasattr(self._preprocessor, "generate_preprocess"):
            return self._preprocessor.generate_preprocess(batch[0])
        packed = self._preprocessor(x=batch if len(batch) > 1 else batch[0])
        return keras.utils.unpack_x_y_sample_weight(packed)[0]

    def decoder_start(self) -> list[int]:
        if not self._is_seq2seq:
            return []
        packed = self._packed([""])
        return _row(packed["decoder_token_ids"])[: sum(_row(packed["decoder_padding_mask"]))]


def _row(batch: Any) -> list[int]:
    return [int(value) for value in keras.ops.convert_to_numpy(batch)[0]]
