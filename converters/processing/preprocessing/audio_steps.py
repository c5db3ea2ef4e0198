"""The canonical form of audio preprocessing: a log-mel spectrogram, under transformers' names."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from . import checked

COUNTS = ("feature_size", "sampling_rate", "hop_length", "chunk_length", "n_fft")


@dataclass(frozen=True, kw_only=True)
class AudioSteps:
    feature_size: int  # mel bands
    sampling_rate: int
    hop_length: int
    chunk_length: int  # seconds
    n_fft: int
    padding_value: float
    dither: float

    @classmethod
    def of(cls, found: Mapping[str, Any], shape: tuple[int, ...]) -> "AudioSteps":
        return cls(
            **{name: checked.count(name, found[name]) for name in COUNTS},
            padding_value=checked.number("padding_value", found.get("padding_value", 0)),
            dither=checked.number("dither", found.get("dither", 0)),
        )

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def scope(self, shape: tuple[int, ...]) -> dict[str, Any]:
        return self.as_json()

    def differences(self, other: "AudioSteps") -> Iterator[str]:
        theirs = other.as_json()
        for name, value in self.as_json().items():
            if theirs[name] != value:
                yield f"its {name} is {theirs[name]}, not {value}"

    def distance(self, other: "AudioSteps") -> int:
        return len(list(self.differences(other)))
