"""Lines of Pillow and NumPy that make a batch `pixels` from the Pillow image `image`.

Only checked numbers go into them.
"""

from collections.abc import Iterator

from .image_steps import PILLOW_FILTERS, ImageSteps


def lines(steps: ImageSteps, *, channels_last: bool) -> list[str] | None:
    """None for a number of channels that no Pillow image has."""
    modes = {1: "L", 3: "RGB", 4: "RGBA"}
    if len(steps.mean) not in modes:
        return None
    axes = "" if channels_last else ".transpose(2, 0, 1)"
    return [
        "import numpy as np",
        "from PIL import Image",
        f'picture = image.convert("{modes[len(steps.mean)]}")',
        *_crop_to_aspect_ratio(steps),
        *_resize(steps),
        *_centre_crop(steps),
        f"pixels = np.atleast_3d(np.asarray(picture)) * {steps.rescale!r}",
        f"pixels = (pixels - {list(steps.mean)}) / {list(steps.std)}",
        f'pixels = np.ascontiguousarray(pixels{axes}[None], "float32")',
    ]


def _crop_to_aspect_ratio(steps: ImageSteps) -> Iterator[str]:
    if steps.size and steps.crop_to_aspect_ratio:
        height, width = steps.size
        yield f"width = min(picture.width, picture.height * {width} // {height})"
        yield f"height = min(picture.height, picture.width * {height} // {width})"
        yield "left, top = (picture.width - width) // 2, (picture.height - height) // 2"
        yield "picture = picture.crop((left, top, left + width, top + height))"


def _resize(steps: ImageSteps) -> Iterator[str]:
    if steps.size:
        size = f"({steps.size[1]}, {steps.size[0]})"
    elif steps.shortest_edge:
        size = "size"
        yield (
            f"size = tuple({steps.shortest_edge} * side // min(picture.size) "
            "for side in picture.size)"
        )
    else:
        return
    resample = f"Image.Resampling.{PILLOW_FILTERS[steps.resample].upper()}"
    if not steps.antialias and steps.interpolation == "bilinear":
        # resize() always antialiases, and transform() never does.
        whole = "Image.Transform.EXTENT, (0, 0, *picture.size)"
        yield f"picture = picture.transform({size}, {whole}, {resample})"
    else:
        yield f"picture = picture.resize({size}, {resample})"


def _centre_crop(steps: ImageSteps) -> Iterator[str]:
    if steps.crop is None:
        return
    height, width = steps.crop
    margins = (f"(picture.width - {width})", f"(picture.height - {height})")
    offset = "round({} / 2)" if steps.crop_rounding == "even" else "{} // 2"
    yield f"left, top = {', '.join(map(offset.format, margins))}"
    yield f"picture = picture.crop((left, top, left + {width}, top + {height}))"
