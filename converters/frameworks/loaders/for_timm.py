"""timm's create_model, on a folder."""

from pathlib import Path

from . import Loaded, for_torchvision  # noqa: F401

# isort: split
import timm


def named_class(path: Path, usual: str) -> str:
    """The config names one of timm's functions, and `load` leaves it to timm to call that."""
    return usual


def load(path: Path, class_path: str) -> Loaded:
    return Loaded(timm.create_model(f"local-dir:{path}", pretrained=True).float().eval())
