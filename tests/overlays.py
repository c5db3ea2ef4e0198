"""Packages that only the tests need in a framework's environment. Each set has its own folder."""

import hashlib
import shutil

from filelock import FileLock

from converters import environments

# Users bring these themselves, to open an image.
FOR_TESTS = {"pt": ("pillow==13.0.0",), "tf": ("pillow==13.0.0",)}
# Libraries that get a process of their own in a framework's environment, with what they add to it.
ON_TOP = {
    "meta": ("pt", "llama-models==0.3.0", "fairscale==0.4.13"),
    "paddleformers": (
        "pd",
        *("paddleformers==1.2.0", "transformers==5.3.0", "tokenizers==0.22.2"),
        *("huggingface-hub==1.33.0", "aistudio-sdk==0.3.9", "modelscope==1.40.3"),
    ),
}
SENTENCE_TRANSFORMERS = (
    *("sentence-transformers==6.3.0", "scikit-learn==1.9.1", "scipy==1.17.1", "joblib==1.6.0"),
    *("threadpoolctl==3.8.0", "narwhals==2.31.0", "cloudpickle==3.1.3", "pillow==13.0.0"),
)


def overlay(environment, *packages):
    """A folder to put on PYTHONPATH. Dependencies are not installed, so that the pins hold."""
    name = hashlib.sha256(repr((environment.python_version, packages)).encode()).hexdigest()[:12]
    folder = environments.cache_folder() / "overlays" / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            partial = folder.with_suffix(".partial")
            shutil.rmtree(partial, ignore_errors=True)
            install = ["pip", "install", "--no-deps", "--compile-bytecode", "--target", partial]
            environments.uv([*install, "--python", environment.python, *packages])
            partial.rename(folder)
    return folder


def usual_for(environment):
    packages = FOR_TESTS.get(environment.name)
    return [overlay(environment, *packages)] if packages else []
