"""Where the shipped tables and presets lie, and where users keep their own families."""

import os
from pathlib import Path

from ..text import user_path

_PACKAGE = Path(__file__).parent.parent
# Inside the package in a wheel, and beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "mappings").is_dir() else _PACKAGE.parent
MAPPINGS = _ROOT / "mappings"
LIBRARIES = MAPPINGS / "libraries"
INDEX = MAPPINGS / "index.json"
CONFIGS = _ROOT / "configs"

FAMILY_FILE = "family.yaml"
CASES_FILE = "cases.yaml"
PATH_VARIABLE = "WEIGHTPORT_PATH"


def family_folders(root: Path) -> list[Path]:
    """The families in a folder, or that folder if it is one itself."""
    if (root / FAMILY_FILE).is_file():
        return [root]
    return sorted(path.parent for path in root.glob(f"*/{FAMILY_FILE}"))


def users_family_folders() -> list[Path]:
    """As in PATH, the first folder that has a name wins, and one that does not exist is empty."""
    entries = os.environ.get(PATH_VARIABLE, "").split(os.pathsep)
    roots = [Path(os.path.abspath(user_path(entry))) for entry in entries if entry]
    return [folder for root in roots for folder in family_folders(root)]


def layout_files(folder: Path) -> dict[str, Path]:
    """By the layout's name. Hidden files are editors' and operating systems' leftovers."""
    return {
        path.stem: path
        for path in sorted([*folder.glob("*.yaml"), *folder.glob("*.yml")])
        if path.name not in (FAMILY_FILE, CASES_FILE) and not path.name.startswith(".")
    }


def presets() -> dict[str, Path]:
    return {path.stem: path for path in sorted(CONFIGS.glob("*.json"))}
