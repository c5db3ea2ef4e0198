"""Fetch from the Hugging Face Hub just the files that a conversion reads, all of one commit.

Importing this imports huggingface_hub, which a local source can do without. Its errors have no
common base but Exception, as they include those of whichever HTTP library its version uses.
"""

import glob
import logging
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

import huggingface_hub
from huggingface_hub import constants
from huggingface_hub.file_download import repo_folder_name
from huggingface_hub.utils import (  # type: ignore[attr-defined]
    OfflineModeIsEnabled,
    RevisionNotFoundError,
)
from tqdm import tqdm

from ..engine.progress import is_watched
from ..errors import ConversionError
from ..formats import file_kinds, locate
from ..formats.base import Checkpoint
from ..text import printable
from .download_errors import diagnose
from .hub_ranges import NO_RANGES, NoRanges
from .hub_storage import NotSafetensors, read_headers
from .snapshot import Purpose, Snapshot

NOT_SAFETENSORS = "only safetensors files can be read by their headers"


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """Patterns of the files to fetch beside the weights, where the model has them."""

    # Without one of these, the output could be another model.
    essential: Sequence[str]
    # Without one of these, the output only lacks that file.
    optional: Sequence[str]


class _Silent(tqdm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs["disable"] = True
        super().__init__(*args, **kwargs)


@dataclass(frozen=True)
class HubModel:
    id: str
    revision: str | None
    weights_names: Sequence[str] = locate.STANDARD_NAMES  # the first that it has is fetched
    purpose: Purpose = Purpose.DOWNLOAD
    other_cache: str | None = None  # in place of the Hub's

    def fetch(self, wanted: Wanted) -> Snapshot:
        try:
            # Asked apart from the download, which would wait for ever for this answer, and would
            # turn to the cache without saying so.
            info = huggingface_hub.model_info(
                self.id, revision=self.revision, timeout=constants.HF_HUB_ETAG_TIMEOUT
            )
        except RevisionNotFoundError as error:
            raise self._refusal(error) from None
        except Exception as error:
            return self._from_cache(wanted, error)
        listed = {file.rfilename for file in info.siblings or ()}
        if self.purpose in (Purpose.DRY_RUN, Purpose.STREAM) and not self._has_cached_safetensors():
            # Nothing is kept of such a model, as its tokenizer alone may take tens of megabytes.
            passing = replace(self, purpose=Purpose.STREAM, other_cache=_passing_cache().name)
            try:
                return passing._from_commit(wanted, str(info.sha), listed)
            except (NoRanges, NotSafetensors):
                if self.purpose is Purpose.STREAM:
                    raise
        return self._from_commit(wanted, str(info.sha), listed)

    @property
    def _snapshots(self) -> Path:
        repository = repo_folder_name(repo_id=self.id, repo_type="model")
        return Path(self.other_cache or constants.HF_HUB_CACHE, repository, "snapshots")

    def _has_cached_safetensors(self) -> bool:
        return any(self._snapshots.glob("*/*.safetensors"))

    def _cached_folder(self) -> Path | None:
        """The snapshot that the cache has for the revision, if weights lie in it."""
        for name in self.weights_names:
            path = huggingface_hub.try_to_load_from_cache(self.id, name, revision=self.revision)
            if isinstance(path, str):
                return Path(path).parent
        return None

    def _from_commit(self, wanted: Wanted, commit: str, listed: Collection[str]) -> Snapshot:
        weights = next((name for name in self.weights_names if name in listed), None)
        if weights is None:
            raise locate.no_weights(self.id, listed) or ConversionError(
                f"{self.id}: the Hub's model has no weights under a standard name. "
                "Download the model, and pass the path of its folder."
            )
        is_index = file_kinds.is_index(weights)
        small = _among(listed, wanted.essential) + ([weights] if is_index else [])
        with self._refusing():
            folder = self._download(small, commit) if small else self._empty_folder(commit)
            large = [name for name in _shards(folder / weights) if name in listed]
            large += [] if is_index else [weights]
            distant = self._by_ranges(folder, _absent(folder, large))
            if lacking := [name for name in _absent(folder, large) if name not in distant]:
                self._download(lacking, commit)
        if not distant:  # or else the branch would stand for a commit that is of no use offline
            with suppress(Exception):  # this conversion has what it needs
                self._remember(commit, weights)

        snapshot = Snapshot(
            model_id=self.id, folder=folder, weights=weights, listed=listed, distant=distant
        )
        if distant and self.purpose is Purpose.INSPECTION:
            return snapshot
        optional = _among(listed, wanted.optional)
        try:
            if _absent(folder, optional):
                self._download(optional, commit)
        except Exception as error:
            return replace(snapshot, warnings=[self._lacking(_absent(folder, optional), error)])
        return snapshot

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except ConversionError:
            raise
        except Exception as error:
            raise self._refusal(error) from None

    def _empty_folder(self, commit: str) -> Path:
        folder = self._snapshots / commit
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _by_ranges(self, folder: Path, names: Sequence[str]) -> dict[str, Checkpoint]:
        """Those of the files that need not be downloaded."""
        if self.purpose is Purpose.DOWNLOAD:
            return {}
        try:
            return read_headers(self.id, folder, names)
        except (NoRanges, NotSafetensors) as error:
            if self.purpose is Purpose.STREAM:
                raise
            if self.purpose is not Purpose.REHEARSAL:
                cause = NO_RANGES.cause if isinstance(error, NoRanges) else NOT_SAFETENSORS
                warn(f"{self.id}: {cause}, so the weights are downloaded whole.")
            return {}

    def _download(self, names: Sequence[str], revision: str | None) -> Path:
        progress: Any = None if is_watched() else _Silent
        path = huggingface_hub.snapshot_download(
            self.id,
            revision=revision,
            cache_dir=self.other_cache,
            allow_patterns=[glob.escape(name) for name in names],
            tqdm_class=progress,
        )
        # When a request fails, some versions return whatever the cache holds.
        if absent := _absent(Path(path), names):
            raise OSError(f"{absent[0]} did not arrive")
        return Path(path)

    def _remember(self, commit: str, weights: str) -> None:
        """Have the cache record the commit that the branch or tag stands for, for use offline.

        A download by commit does not record it. This one finds its file already there.
        """
        cached = self._cached_folder()
        if cached is None or cached.name != commit:
            self._download([weights], self.revision)

    def _from_cache(self, wanted: Wanted, error: Exception) -> Snapshot:
        folder = self._cached_folder()
        if folder is None:
            raise ConversionError(
                f"{self._refusal(error)}\n"
                "It was taken for a Hub id, as it is no local path. The cache lacks its weights."
            ) from None
        listed = self._cached_listing(folder.name)
        weights = next(name for name in self.weights_names if (folder / name).is_file())
        needed = [*_shards(folder / weights), *_among(listed or (), wanted.essential)]
        if absent := _absent(folder, needed):
            raise ConversionError(
                f"{self._refusal(error)}\nThe cache lacks {', '.join(absent[:5])}."
            ) from None

        warnings = []
        cause = diagnose(error, self.revision).cause
        asked_for_cache = isinstance(error, OfflineModeIsEnabled)
        if not asked_for_cache and self.revision != folder.name:
            warnings.append(
                f"{self.id}: {cause}, so the cache's commit {folder.name} is used. "
                "It may be out of date."
            )
        if listed is None:
            cached = [path.name for path in folder.iterdir()]
            held = _among(cached, [*wanted.essential, *wanted.optional])
            warnings.append(
                f"{self.id}: {cause}, and the cache does not say which files the model has. "
                f"Beside the weights it holds {', '.join(held) or 'nothing'}. If the model has "
                "other tokenizer, config, task or adapter files, an output will lack them."
            )
        elif absent := _absent(folder, _among(listed, wanted.optional)):
            warnings.append(self._lacking(absent, error))
        return Snapshot(
            model_id=self.id, folder=folder, weights=weights, listed=listed or (), warnings=warnings
        )

    def _cached_listing(self, commit: str) -> set[str] | None:
        """The model's files, which only recent versions of huggingface_hub keep a list of."""
        if not hasattr(huggingface_hub, "get_cached_repo_tree"):
            return None
        try:
            files = huggingface_hub.get_cached_repo_tree(self.id, revision=commit)
        except huggingface_hub.errors.CachedRepoTreeNotFoundError:
            return None
        return {file.path for file in files}

    def _refusal(self, error: Exception) -> ConversionError:
        diagnosis = diagnose(error, self.revision)
        return ConversionError(f"{self.id}: {diagnosis.cause}. {diagnosis.remedy}")

    def _lacking(self, names: Sequence[str], error: Exception) -> str:
        diagnosis = diagnose(error, self.revision)
        return (
            f"{self.id}: an output will lack the model's {', '.join(names)}, as {diagnosis.cause}. "
            f"{diagnosis.remedy}"
        )


@cache
def _passing_cache() -> tempfile.TemporaryDirectory[str]:
    """It is removed when the process ends."""
    return tempfile.TemporaryDirectory(prefix="weightport-", ignore_cleanup_errors=True)


def warn(warning: str) -> None:
    logging.getLogger("converters").warning("Warning: %s", printable(warning))


def _shards(weights: Path) -> list[str]:
    if not file_kinds.is_index(weights.name):
        return []
    return list(locate.shard_names(weights))


def _among(listed: Collection[str], patterns: Sequence[str]) -> list[str]:
    """A star stays within one folder."""
    found = [
        name
        for pattern in patterns
        for name in sorted(listed)
        if name.count("/") == pattern.count("/") and fnmatchcase(name, pattern)
    ]
    return list(dict.fromkeys(found))


def _absent(folder: Path, names: Sequence[str]) -> list[str]:
    return [name for name in names if not (folder / name).is_file()]
