"""Writing each format from safetensors, and reading it back."""

from llamas import LARGE, Llama
from method import Method
from noise import WEIGHTS
from printing import print_head, print_row
from timing import CONVERT

# An output's name, and its flags. Those with --raw have no Llama layout.
FORMATS = {
    "safetensors": ("w.safetensors",),
    "torch zip": ("w.pt",),
    "MindSpore": ("w.ckpt", "--to=ms"),
    "MindSpore, AES-GCM": ("w.ckpt", "--to=ms", "--encrypt=AES-GCM"),
    "Paddle": ("w.pdparams",),
    "OneFlow": ("w", "--to=of"),
    "Keras 3": ("w.weights.h5",),
    "TensorBundle": ("w.ckpt", "--to=tf", "--raw"),
    "npz": ("w.npz",),
}


def formats(method: Method) -> None:
    _there_and_back(method, method.model, copying_rounds=3)


def scale(method: Method) -> None:
    _there_and_back(method, method.model if method.is_tiny else LARGE, copying_rounds=1)


def _there_and_back(method: Method, model: Llama, *, copying_rounds: int) -> None:
    """In float16, which every format holds. Never more than two copies lie on the disk."""
    source, middle = model.save(method.scratch / "llama", "float16"), method.out
    weights = source / WEIGHTS
    config = model.save_config(method.scratch)
    gigabytes = weights.stat().st_size / 1e9

    copying = method.repeat(["cp", weights, middle], rounds=copying_rounds).seconds
    print(f"\n{gigabytes:.1f} GB, of which cp takes {copying / gigabytes:.2f} s/GB")
    print_head("format", "written: s/GB", "peak MiB", "read: s/GB", "peak MiB")
    for title, (name, *flags) in FORMATS.items():
        written = method.measure([CONVERT, source, middle / name, *flags])
        way_back = "--raw" if "--raw" in flags else f"--config={config}"
        read = method.measure([CONVERT, middle / name, weights, way_back], source)
        model.save_config(source)
        cells = []
        for cost in (written, read):
            cells += [f"{cost.seconds / gigabytes:.2f}", f"{cost.peak_mib:.0f}"]
        print_row(title, *cells)
