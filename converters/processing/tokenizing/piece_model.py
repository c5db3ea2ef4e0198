"""SentencePiece's model files."""

import base64
from typing import Any

from google.protobuf.message import DecodeError
from sentencepiece.sentencepiece_model_pb2 import ModelProto, TrainerSpec

from ...tables.tokenizer_classes import UNIGRAM, Renumbering
from . import character_maps
from .canonical import AddedToken, CanonicalTokenizer, Json, TokenTable, UntranslatableError
from .pipeline_file import SPACE, adds_space, completed, model_of
from .plain_files import in_order

Piece = ModelProto.SentencePiece
BYTE_TOKENS = frozenset(f"<0x{byte:02X}>" for byte in range(256))


def read(
    name: str,
    data: bytes,
    renumbering: Renumbering,
    *,
    merges_by_id: bool = False,
    sets_user_pieces_apart: bool = False,
) -> CanonicalTokenizer:
    """With the steps that SentencePiece itself takes."""
    try:
        proto = ModelProto.FromString(data)
    except DecodeError:
        proto = ModelProto()
    if not proto.pieces:
        raise UntranslatableError(f"{name} is not a SentencePiece model")
    trainer = proto.trainer_spec
    if trainer.model_type not in (TrainerSpec.UNIGRAM, TrainerSpec.BPE):
        raise UntranslatableError(f"{name} is neither a unigram nor a BPE model")
    if trainer.treat_whitespace_as_suffix or not proto.normalizer_spec.escape_whitespaces:
        raise UntranslatableError(f"{name} does not mark the space before a word")

    pieces = [(piece.piece, piece.score, piece.type) for piece in proto.pieces]
    (unknown,) = [token for token, _, kind in pieces if kind == Piece.UNKNOWN]
    pieces = [
        *((token, 0.0, Piece.CONTROL) for token in renumbering.first),
        *pieces[len(renumbering.replaces) :],
        *((token, 0.0, Piece.CONTROL) for token in renumbering.last),
    ]
    set_apart = [Piece.CONTROL, Piece.UNKNOWN]
    if trainer.model_type == TrainerSpec.UNIGRAM:
        vocabulary = TokenTable([[token, score] for token, score, _ in pieces])
        model = model_of("Unigram", unk_id=vocabulary.ids[unknown])
    else:
        ids = {token: number for number, (token, _, _) in enumerate(pieces)}
        scores = {token: score for token, score, kind in pieces if kind == Piece.NORMAL}
        vocabulary = TokenTable(ids, _merges(ids, scores, by_id=merges_by_id))
        model = model_of("BPE", unk_token=unknown, fuse_unk=True)
    if sets_user_pieces_apart or trainer.model_type == TrainerSpec.BPE:
        set_apart.append(Piece.USER_DEFINED)
    normalizers, pre_tokenizers = _steps(proto)
    return CanonicalTokenizer(
        vocabulary=vocabulary,
        model=model | {"byte_fallback": trainer.byte_fallback},
        normalizers=completed(normalizers),
        pre_tokenizers=completed(pre_tokenizers),
        added=tuple(
            AddedToken(number, token, special=kind != Piece.USER_DEFINED)
            for number, (token, _, kind) in enumerate(pieces)
            if kind in set_apart
        ),
        roles={"unk": unknown},
    )


def _merges(ids: dict[str, int], scores: dict[str, float], *, by_id: bool) -> list[list[str]]:
    """SentencePiece joins any two neighbours that make a piece, the best piece first."""
    merges = []
    for token in scores if by_id else sorted(scores, key=lambda token: -scores[token]):
        halves = [[token[:cut], token[cut:]] for cut in range(1, len(token))]
        merges += [half for half in halves if half[0] in ids and half[1] in ids]
    return merges


def _steps(proto: Any) -> tuple[list[Json], list[Json]]:
    spec = proto.normalizer_spec
    normalizers: list[Json] = []
    if spec.precompiled_charsmap:
        encoded = base64.b64encode(spec.precompiled_charsmap).decode()
        normalizers.append({"type": "Precompiled", "precompiled_charsmap": encoded})
    is_by_words = proto.trainer_spec.split_by_whitespace and spec.remove_extra_whitespaces
    if is_by_words and spec.add_dummy_prefix and character_maps.joins_lines(spec):
        words: list[Json] = [{"type": "WhitespaceSplit"}]
        return normalizers, [*words, {"type": "Metaspace", "replacement": SPACE}]
    if spec.remove_extra_whitespaces:
        normalizers.append({"type": "Replace", "pattern": {"Regex": r"\A +| +\z"}, "content": ""})
        normalizers.append({"type": "Replace", "pattern": {"Regex": " {2,}"}, "content": " "})
    if spec.add_dummy_prefix:
        normalizers.append({"type": "Prepend", "prepend": SPACE})
    normalizers.append({"type": "Replace", "pattern": {"String": " "}, "content": SPACE})
    return normalizers, []


def written(
    tokenizer: CanonicalTokenizer, renumbering: Renumbering, *, character_map: str
) -> bytes:
    """The closest that SentencePiece comes. Added tokens become pieces."""
    tokens = in_order(tokenizer.all_ids)
    is_unigram = tokenizer.kind == UNIGRAM
    scores = dict(tokenizer.vocabulary.entries) if is_unigram else _merge_scores(tokenizer)
    unknown = _unknown(tokenizer)
    has_bytes = tokenizer.model["byte_fallback"] and BYTE_TOKENS.issubset(tokens)
    kinds = dict.fromkeys(BYTE_TOKENS if has_bytes else (), Piece.BYTE)
    for added in tokenizer.added:
        is_silent = added.content in tokenizer.roles.values() or added.content in renumbering.first
        kinds[added.content] = Piece.CONTROL if is_silent else Piece.USER_DEFINED
    kinds[unknown] = Piece.UNKNOWN
    if renumbering.first:
        end = len(tokens) - len(renumbering.last)
        tokens = [*renumbering.replaces, *tokens[len(renumbering.first) : end]]

    proto = ModelProto()
    for token in tokens:
        is_reached = token in scores or len(token) == 1
        kind = kinds.get(token, Piece.NORMAL if is_reached else Piece.UNUSED)
        proto.pieces.add(piece=token, score=scores.get(token, 0.0), type=kind)
    trainer = proto.trainer_spec
    trainer.model_type = TrainerSpec.UNIGRAM if is_unigram else TrainerSpec.BPE
    trainer.vocab_size = len(tokens)
    trainer.byte_fallback = has_bytes
    for role in ("unk", "bos", "eos", "pad"):
        piece = unknown if role == "unk" else tokenizer.roles.get(role)
        setattr(trainer, f"{role}_id", tokens.index(piece) if piece in tokens else -1)
        if piece in tokens:
            setattr(trainer, f"{role}_piece", piece)
    spec = proto.normalizer_spec
    spec.precompiled_charsmap = base64.b64decode(character_map)
    spec.add_dummy_prefix = adds_space(tokenizer)
    spec.remove_extra_whitespaces = any(
        step["type"] == "WhitespaceSplit" or step.get("pattern") == {"Regex": " {2,}"}
        for step in (*tokenizer.normalizers, *tokenizer.pre_tokenizers)
    )
    data: bytes = proto.SerializeToString()
    return data


def _unknown(tokenizer: CanonicalTokenizer) -> str:
    if tokenizer.model.get("unk_id") is not None:
        return tokenizer.token_of(tokenizer.model["unk_id"])
    unknown: str | None = tokenizer.model.get("unk_token") or tokenizer.roles.get("unk")
    if unknown is None:
        raise UntranslatableError("SentencePiece needs a token for the unknown, and there is none")
    return unknown


def _merge_scores(tokenizer: CanonicalTokenizer) -> dict[str, float]:
    made = dict.fromkeys(line.replace(" ", "", 1) for line in tokenizer.vocabulary.merge_lines)
    return {token: -float(rank) for rank, token in enumerate(made)}
