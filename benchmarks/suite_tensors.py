"""Models of very many tensors: planning for them, stacking them, and moving small ones."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from agreement import require_model
from contests import Contest, compare
from method import MANY_THREADS, Method
from mixtures import CROWDED, HUGE, ONE_BLOCK
from noise import WEIGHTS
from printing import print_head, print_row
from timing import CONVERT, Command, measure, summary

from converters import convert, open_checkpoint
from converters.tables import catalog

TINY = replace(CROWDED, num_hidden_layers=1, num_experts=8)
# An output's name, and its flags.
OUTPUTS = {
    "to safetensors, with --raw": ("w.safetensors", "--raw"),
    "to torch": ("w.pt",),
    "to MindSpore": ("w.ckpt", "--to=ms"),
    "to Paddle": ("w.pdparams",),
}


def planning(method: Method) -> None:
    """A dry run to each layout. The source's weights are holes, and are never read."""
    model, out = TINY if method.is_tiny else HUGE, method.out
    apart = model.save_hollow(method.scratch / "apart")
    stacked = model.save_hollow(method.scratch / "stacked", is_stacked=True)
    print(f"\n{model.num_hidden_layers} layers of {model.num_experts} experts")
    print_head(
        "layout", "from hf: CPU seconds", "peak MiB", "from transformers5: CPU seconds", "peak MiB"
    )
    for layout in catalog.layouts("qwen3_moe"):
        cells = []
        for source in (apart, stacked):
            command: Command = [CONVERT, source, out / "model", f"--layout={layout}", "--dry-run"]
            if layout == "oneflow":  # which has no bfloat16
                command = [*command, "--dtype=float16"]
            cost = summary([measure(command, out, warm_bytes=0) for _ in range(method.rounds or 3)])
            cells += [f"{cost.cpu_seconds:.2f}", f"{cost.peak_mib:.0f}"]
        print_row(layout, *cells)


def experts(method: Method) -> None:
    model = TINY if method.is_tiny else ONE_BLOCK
    apart = method.source("experts", model.save)
    contests = []
    for layout in ("transformers5", "keras-hub"):
        stacked = method.source(f"experts-{layout}", partial(convert, apart, layout=layout))
        contests += [
            Contest(name=f"to {layout}", source=apart, output="model", flags=["--layout", layout]),
            Contest(name=f"from {layout}", source=stacked, output="model", flags=["--to=hf"]),
        ]
    gigabytes = (apart / WEIGHTS).stat().st_size / 1e9
    title = f"{model.num_experts} experts, bfloat16, {gigabytes:.1f} GB"
    compare(title, contests, method, rounds=3, copied=apart / WEIGHTS)


def small_tensors(method: Method) -> None:
    source = method.source("small-tensors", (TINY if method.is_tiny else CROWDED).save)

    def row(title: str, command: Command, output: Path | None = None) -> None:
        cost = method.repeat(command, rounds=3)
        if output and method.with_checks:
            require_model(source, output)
        times = (f"{cost.seconds:.2f}", f"{cost.cpu_seconds:.2f}")
        peaks = (f"{cost.peak_mib:.0f}", f"{method.peak_with_many_threads(command):.0f}")
        print_row(title, *times, *peaks)

    title = f"Qwen3-MoE of {len(open_checkpoint(source)):,} small tensors"
    print_head(title, "seconds", "CPU seconds", "peak MiB", f"with {MANY_THREADS} threads")
    row("inspect", [CONVERT, "inspect", source])
    for title, (name, *flags) in OUTPUTS.items():
        row(title, [CONVERT, source, method.out / name, *flags], method.out / name)
