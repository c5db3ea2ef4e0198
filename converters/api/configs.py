"""`load_config`."""

from typing import Any

from ..errors import ConversionError, refusing_os_errors
from ..pipeline.opening import PathLike
from ..planning import config_files, translation
from ..planning.config_files import ConfigLike
from ..planning.key_account import with_values
from ..planning.model_config import ModelConfig
from ..tables import catalog
from ..tables.family_settings import has_key, with_settings


def load_config(path: PathLike, model_type: str | None = None) -> dict[str, Any]:
    """A config under Hugging Face's keys, whichever library wrote it.

    `path` is a file, a folder that holds one, or the name of a preset.
    """
    config = model_config(path, model_type)
    lost = {
        key: value
        for key, value in config.keys.untranslated.items()
        if not has_key(config.content, key)
    }
    if lost:
        raise ConversionError(
            f"{config.origin}: Hugging Face's keys cannot express {with_values(lost)}. "
            "Pass the config's path where a config is asked for."
        )
    settings = config.family.settings
    # A size that the config leaves out is read from the tensors later, so it gets no default here.
    unstated = [name for name in settings.defaults if not has_key(config.content, name)]
    defaults = {
        name: config.settings[name] for name in unstated if name not in settings.from_shapes
    }
    known = {name: value for name, value in defaults.items() if value is not None}
    return with_settings(config.content, known)


def model_config(config: ConfigLike, model_type: str | None) -> ModelConfig:
    with refusing_os_errors(config):
        stated = config_files.given(config)
    name = model_type or translation.family_of(stated)
    if name is None:
        raise ConversionError(
            f"{stated.origin}: the config names no known family. Pass model_type."
        )
    return translation.read(catalog.family(name), stated)
