"""Fetch from the Hugging Face Hub just the files that a conversion reads."""

import glob
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ..engine.progress import is_watched
from ..errors import ConversionError
from ..formats import locate

MODEL_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)


def is_model_id(source: str) -> bool:
    """OWNER/NAME, where nothing local could be meant."""
    looks_like_file = source.endswith(locate.WEIGHTS_SUFFIXES)
    return (
        bool(MODEL_ID.fullmatch(source))
        and not looks_like_file
        and not Path(source).parent.exists()
    )


def fetch(model_id: str, companions: Iterable[str]) -> Path:
    import huggingface_hub
    from tqdm import tqdm

    class Silent(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            kwargs["disable"] = True
            super().__init__(*args, **kwargs)

    progress: Any = None if is_watched() else Silent

    def download(*names: str) -> Path:
        try:
            patterns = [*map(glob.escape, names)]
            return Path(
                huggingface_hub.snapshot_download(
                    model_id, allow_patterns=patterns, tqdm_class=progress
                )
            )
        except (
            Exception
        ) as error:  # its own classes, and those of whichever HTTP library this version uses
            cause = next((line for line in str(error).splitlines() if line), type(error).__name__)
            raise ConversionError(
                f"{model_id}: there is no such file or folder, and the Hub did not give such a model ({cause}). "
                "Check the name and the network; a private or gated model needs HF_TOKEN."
            ) from None

    for name in locate.STANDARD_NAMES:
        folder = download(name, *companions)
        if (folder / name).is_file():
            if name.endswith(locate.INDEX_SUFFIXES):
                download(*locate.shard_names(folder / name))
            return folder
    raise ConversionError(
        f"{model_id}: the Hub's model has no weights under a standard name. Download the file, and pass its path."
    )
