"""The canonical form of image preprocessing: resize, crop the centre, rescale, normalise."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from ...errors import ConversionError
from . import checked

# In the order of Pillow's numbers.
PILLOW_FILTERS = ("nearest", "lanczos", "bilinear", "bicubic", "box", "hamming")
SYNONYMS = {"lanczos3": "lanczos"}
# Keras's filters that Pillow lacks, each with the most similar.
STAND_INS = {"lanczos5": "lanczos", "area": "box"}

Pair = tuple[int, int]  # height and width


@dataclass(frozen=True, kw_only=True)
class ImageSteps:
    # At most one of these two is given.
    size: Pair | None
    shortest_edge: int | None
    # Before the resize, the image's centre is cut to the proportions of `size`.
    crop_to_aspect_ratio: bool
    interpolation: str
    antialias: bool
    crop: Pair | None
    # Where the crop's offset ends in a half: "down", or to the "even" number as torchvision does.
    crop_rounding: str
    rescale: float
    mean: tuple[float, ...]
    std: tuple[float, ...]

    @classmethod
    def of(cls, found: Mapping[str, Any], shape: tuple[int, ...]) -> "ImageSteps":
        """From what a table's `read` gives, for a model whose input has this shape."""
        size, crop = _pair("size", found.get("size")), _pair("the crop", found.get("crop"))
        edge = found.get("shortest_edge")
        interpolation = _filter_name(found["interpolation"])
        rescale, mean, std = _normalisation(found, channels=shape[0])
        return cls(
            size=size,
            shortest_edge=None if edge is None else checked.count("the shortest edge", edge),
            crop_to_aspect_ratio=bool(size and found.get("crop_to_aspect_ratio")),
            interpolation=interpolation,
            antialias=found.get("antialias", True) or interpolation in ("nearest", "area"),
            crop=None if crop == size else crop,
            crop_rounding=found.get("crop_rounding", "down"),
            rescale=rescale,
            mean=mean,
            std=std,
        )

    @property
    def resizes(self) -> bool:
        return bool(self.size or self.shortest_edge)

    @property
    def resample(self) -> int:
        return PILLOW_FILTERS.index(STAND_INS.get(self.interpolation, self.interpolation))

    @property
    def scale(self) -> list[float]:
        return [self.rescale / std for std in self.std]

    @property
    def offset(self) -> list[float]:
        return [0.0 - mean / std for mean, std in zip(self.mean, self.std)]

    def as_json(self) -> dict[str, Any]:
        fields = asdict(self) | {"resample": self.resample}
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in fields.items()
        }

    def scope(self, shape: tuple[int, ...]) -> dict[str, Any]:
        """What a table's `write` sees."""
        steps = self._with_crop_last()
        result = steps.crop or steps.size or (steps.shortest_edge or shape[-1],) * 2
        resized = steps.size or result
        whole = self.rescale * 255
        return steps.as_json() | {
            "channels": shape[0],
            "result": list(result),
            "size_object": (
                {"shortest_edge": steps.shortest_edge}
                if steps.shortest_edge
                else {"height": resized[0], "width": resized[1]}
            ),
            "crop_share": _share(result[0], steps.shortest_edge or resized[0]),
            "pillow_interpolation": PILLOW_FILTERS[self.resample],
            "scale": self.scale,
            "offset": self.offset,
            # For pixels that were divided by 255.
            "unit_mean": [_tidy(mean / whole) for mean in self.mean],
            "unit_std": [_tidy(std / whole) for std in self.std],
        }

    def _with_crop_last(self) -> "ImageSteps":
        """To within a pixel, a square cut before the resize is one after it."""
        if self.size and self.crop_to_aspect_ratio and self.size[0] == self.size[1]:
            edge, crop = self.size[0], self.size
            return replace(
                self, size=None, shortest_edge=edge, crop_to_aspect_ratio=False, crop=crop
            )
        return self

    def differences(self, other: "ImageSteps") -> Iterator[str]:
        """Each in words. `other` is what a library does in place of these steps."""
        yield from self._differences_in_geometry(other)
        if self.resizes and other.resizes:
            if self.interpolation != other.interpolation:
                yield f"its interpolation is {other.interpolation}, not {self.interpolation}"
            if self.antialias != other.antialias:
                yield (
                    "it always antialiases, and the source has antialias off, "
                    "so fine detail in a large image comes out smoother"
                )
        pairs = zip(self.scale + self.offset, other.scale + other.offset)
        if not all(math.isclose(ours, theirs, abs_tol=1e-12) for ours, theirs in pairs):
            yield "it rescales and normalises by other numbers"

    def distance(self, other: "ImageSteps") -> tuple[bool, int]:
        """For choosing among approximations. To show another part of the image is worst."""
        ours, theirs = self._with_crop_last(), other._with_crop_last()
        return ours._geometry() != theirs._geometry(), len(list(self.differences(other)))

    def _differences_in_geometry(self, other: "ImageSteps") -> Iterator[str]:
        ours, theirs = self._geometry(), other._geometry()
        if ours == theirs:
            if self._has_half_offsets() and self.crop_rounding != other.crop_rounding:
                yield (
                    "torchvision rounds the centre crop's offset and transformers rounds it down, "
                    "so the crop may lie one pixel aside"
                )
            return
        size = ""
        if self._with_crop_last()._geometry() == other._with_crop_last()._geometry():
            size = ", which moves the image by up to a pixel"
        elif self.crop and self.resizes and not other.crop:
            share = self.crop[0] / (self.size[0] if self.size else self.shortest_edge or 1)
            size = f", so the model sees each side whole and not its middle {share:.1%} (crop_pct)"
        yield f"it {theirs}, and the source {ours}{size}"

    def _geometry(self) -> str:
        steps = []
        if self.crop_to_aspect_ratio:
            steps.append("crops to the aspect ratio")
        if self.size:
            steps.append(f"resizes to {self.size[0]} x {self.size[1]}")
        if self.shortest_edge:
            steps.append(f"resizes the shortest edge to {self.shortest_edge}")
        if self.crop:
            steps.append(f"takes a centre crop of {self.crop[0]} x {self.crop[1]}")
        return " and then ".join(steps) or "keeps the image's size"

    def _has_half_offsets(self) -> bool:
        """Whether the two roundings can differ."""
        if self.size and self.crop:
            return any((whole - part) % 4 == 3 for whole, part in zip(self.size, self.crop))
        return self.crop is not None


def _pair(name: str, value: Any) -> Pair | None:
    if value is None:
        return None
    height, width = (checked.count(name, side) for side in checked.several(name, value, 2))
    return height, width


def _filter_name(value: Any) -> str:
    if type(value) is int and 0 <= value < len(PILLOW_FILTERS):
        return PILLOW_FILTERS[value]
    if value not in (*PILLOW_FILTERS, *SYNONYMS, *STAND_INS):
        raise ConversionError(f"the interpolation {value!r:.60} is unknown.")
    return str(SYNONYMS.get(value, value))


def _normalisation(
    found: Mapping[str, Any], channels: int
) -> tuple[float, tuple[float, ...], tuple[float, ...]]:
    """A table gives a rescale factor, mean and std, or else a scale and an offset."""

    def per_channel(name: str) -> tuple[float, ...]:
        values = checked.several(name, found[name], channels)
        return tuple(checked.number(name, value) for value in values)

    def divisors(name: str, values: tuple[float, ...]) -> tuple[float, ...]:
        if any(abs(value) < 1 / checked.LARGEST for value in values):
            raise ConversionError(f"{name} must not be zero.")
        return values

    if "scale" not in found:
        (rescale,) = divisors("rescale", (checked.number("rescale", found["rescale"]),))
        return rescale, per_channel("mean"), divisors("std", per_channel("std"))
    std = [1 / 255 / scale for scale in divisors("scale", per_channel("scale"))]
    mean = [0.0 - offset * spread for offset, spread in zip(per_channel("offset"), std)]
    return 1 / 255, tuple(map(_tidy, mean)), tuple(map(_tidy, std))


def _tidy(value: float) -> float:
    """Without the last digits that a division leaves."""
    return float(f"{value:.13g}")


def _share(part: int, whole: int) -> float:
    """The shortest decimal by which the libraries get `whole`, as floor(part / share)."""
    for digits in range(1, 16):
        share: float = part * 10**digits // whole / 10**digits
        if share and math.floor(part / share) == whole:
            return share
    return part / (whole + 0.5)
