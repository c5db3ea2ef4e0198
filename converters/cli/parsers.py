"""The flags of each command. A flag's destination is the Python keyword of the same meaning."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn

from ..frameworks.known import TARGETS
from ..text import printable

USAGE = """%(prog)s SOURCE OUTPUT [--to FRAMEWORK] [options]
       %(prog)s --model_type M --from_model F --from_path P --config_path C --to_model T --dump_path OUT
       %(prog)s list | inspect PATH | diff A B | verify SOURCE OUTPUT
       %(prog)s automap SOURCE TARGET -o TABLE | env install|list|remove [FRAMEWORK]"""


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, usage: str | None = None) -> None:
        # An abbreviation that works today would break as soon as a flag is added.
        super().__init__(f"convert {command}".strip(), usage, description, allow_abbrev=False)
        self.set_defaults(command=command or "convert")
        self.add_argument("--json", action="store_true", help="print one JSON document")

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))

    def add_key(self) -> None:
        self.add_argument(
            "--key-file",
            metavar="FILE",
            help="the key of an encrypted checkpoint (or set CONVERT_KEY)",
        )

    def add_model(self) -> None:
        self.add_argument(
            "--model-type", "--model_type", metavar="FAMILY", help="overrule the family"
        )
        self.add_argument(
            "--config",
            "--config_path",
            "--config-path",
            metavar="FILE_OR_PRESET",
            help="the model's config",
        )
        self.add_argument(
            "--root",
            metavar="PREFIX",
            help="which model of a file that holds several; . for all of it",
        )

    def add_verifying(self) -> None:
        add = self.add_argument_group("verifying").add_argument
        add(
            "--python",
            action="append",
            default=[],
            type=_pair,
            metavar="FRAMEWORK=PATH",
            help="a side's interpreter",
        )
        add("--inputs", metavar="FILE.npz", help="inputs of your own, under transformers' names")
        add(
            "--tolerance", type=float, help="the largest error, relative to a block's largest value"
        )
        add(
            "--stock",
            action="store_true",
            help="run the libraries' classes without our corrections",
        )
        add(
            "--timeout",
            type=float,
            default=600,
            metavar="SECONDS",
            help="for each step of a side (default 600)",
        )
        add("--report", metavar="FILE.html", help="also write the result as a page")


def _pair(text: str) -> tuple[str, str]:
    if "=" not in text:
        raise argparse.ArgumentTypeError(f"{text!r} has no =")
    left, _, right = text.partition("=")
    return left, right


def _convert() -> Parser:
    parser = Parser(
        "",
        "Move trained weights between PyTorch, TensorFlow, MindSpore, Paddle and OneFlow.",
        USAGE,
    )
    add = parser.add_argument
    add(
        "source",
        nargs="?",
        metavar="SOURCE",
        help="a file, a folder, a TensorFlow prefix or a Hub id",
    )
    add(
        "output",
        nargs="?",
        metavar="OUTPUT",
        help="a file with a format's suffix, or a folder for the target library",
    )
    add("--to", "--to_model", "--to-model", choices=TARGETS, help="the target framework")
    add(
        "--from",
        "--from_model",
        "--from-model",
        dest="from_model",
        choices=TARGETS,
        help="the source's framework",
    )
    add("--from_path", "--from-path", metavar="PATH", help="in place of SOURCE")
    add(
        "--dump_path",
        "--dump-path",
        metavar="PATH",
        help="in place of OUTPUT: the native checkpoint, at exactly PATH",
    )
    parser.add_model()
    add("--layout", metavar="NAME", help="the output's layout; `convert list` shows them")
    add("--from-layout", metavar="NAME", help="the source's layout")
    add("--head", metavar="NAME", help="the head to write; `base` keeps the backbone alone")
    add("--mapping", metavar="TABLE", help="a table of your own")
    add("--reverse", action="store_true", help="run the table backwards")
    add("--raw", action="store_true", help="change the container alone: same names, same axes")
    add("--dtype", metavar="NAME", help="cast floats to float32, float16, bfloat16 or float64")
    add("--dry-run", action="store_true", help="print the plan and write nothing")
    add("--force", action="store_true", help="replace an existing output")
    add = parser.add_argument_group("selecting and repairing").add_argument
    add(
        "--include",
        action="append",
        default=[],
        metavar="REGEX",
        help="take only the tensors whose names match",
    )
    add(
        "--exclude",
        action="append",
        default=[],
        metavar="REGEX",
        help="leave out the tensors whose names match",
    )
    add(
        "--rename",
        action="append",
        default=[],
        type=_pair,
        metavar="OLD=NEW",
        help="replace whole segments of the source's names",
    )
    add(
        "--merge",
        action="append",
        default=[],
        nargs=2,
        metavar=("PATH", "REGEX"),
        help="add another source's tensors",
    )
    add("--allow-missing", action="store_true", help="write the output although it lacks tensors")
    add(
        "--allow-unused",
        action="store_true",
        help="write the output although source tensors have no place in it",
    )
    add = parser.add_argument_group("large models").add_argument
    add(
        "--max-shard-size",
        metavar="SIZE",
        help="cut a folder's weights into files of at most this, such as 5GB",
    )
    add(
        "--resume",
        action="store_true",
        help="go on from the finished shards of an interrupted conversion",
    )
    add("--scheduler", metavar="ADDRESS", help="write the shards on this Dask cluster")
    add = parser.add_argument_group("MindSpore").add_argument
    add("--encrypt", metavar="MODE", help="AES-GCM, AES-CBC or SM4-CBC")
    add("--crc", action="store_true", help="append a checksum")
    parser.add_key()
    parser.add_argument(
        "--verify", action="store_true", help="then run source and output, and compare them"
    )
    parser.add_verifying()
    return parser


def _verify() -> Parser:
    parser = Parser(
        "verify",
        "Run two checkpoints in their frameworks and compare them. Exit status 1 if they differ.",
    )
    parser.add_argument("source", metavar="SOURCE")
    parser.add_argument("output", metavar="OUTPUT")
    parser.add_model()
    parser.add_argument("--head", metavar="NAME", help="the head to run; by default, the output's")
    parser.add_key()
    parser.add_verifying()
    return parser


def _automap() -> Parser:
    parser = Parser(
        "automap",
        "Draft the table between a trained checkpoint and one saved from its freshly built port.",
    )
    add = parser.add_argument
    add("source", metavar="SOURCE")
    add("target", metavar="TARGET")
    add(
        "-o", "--output", metavar="TABLE", help="where to write the table; by default it is printed"
    )
    add(
        "--from",
        dest="from_model",
        choices=TARGETS,
        help="whose axes a safetensors or npz SOURCE has",
    )
    add("--to", choices=TARGETS, help="whose axes a safetensors or npz TARGET has")
    add("--root", metavar="PREFIX", help="which model of a SOURCE that holds several")
    add("--force", action="store_true", help="replace an existing table")
    parser.add_key()
    return parser


def _env() -> Parser:
    parser = Parser("env", "Manage the environments in which `verify` runs the frameworks.")
    parser.add_argument("action", choices=("install", "list", "remove"))
    parser.add_argument("frameworks", nargs="*", metavar="FRAMEWORK", help="pt, tf, ms, pd or of")
    return parser


def _list() -> Parser:
    return Parser("list", "Show the families, their layouts and heads, and the config presets.")


def _inspect() -> Parser:
    parser = Parser(
        "inspect", "Show a checkpoint's format, likely family and tensors, from its headers."
    )
    parser.add_argument("path", metavar="PATH")
    parser.add_argument(
        "--hash", action="store_true", help="read each tensor, and give its SHA-256"
    )
    parser.add_argument(
        "--stats",
        action="store_true",
        help="read each tensor, and give its range, NaNs and infinities",
    )
    parser.add_key()
    return parser


def _diff() -> Parser:
    parser = Parser(
        "diff",
        "Compare two checkpoints' weights, across formats and layouts. Exit status 1 if they differ.",
    )
    parser.add_argument("a", metavar="A")
    parser.add_argument("b", metavar="B")
    parser.add_argument(
        "--atol", type=float, help="absolute tolerance; with no tolerance, bits must agree"
    )
    parser.add_argument("--rtol", type=float, help="tolerance relative to B's value")
    parser.add_argument("--raw", action="store_true", help="compare by stored names and axes")
    parser.add_model()
    parser.add_key()
    return parser


COMMANDS: dict[str, Callable[[], Parser]] = {
    "list": _list,
    "inspect": _inspect,
    "diff": _diff,
    "verify": _verify,
    "automap": _automap,
    "env": _env,
}


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if argv and argv[0] in COMMANDS:
        return COMMANDS[argv[0]]().parse_intermixed_args(argv[1:])
    parser = _convert()
    arguments = parser.parse_intermixed_args(argv)
    paths = [
        path
        for path in (arguments.from_path, arguments.source, arguments.output, arguments.dump_path)
        if path
    ]
    if len(paths) != 2:
        parser.error("give one source and one output")
    if arguments.dump_path and not arguments.to:
        parser.error("--dump_path needs --to_model")
    renames = dict(arguments.rename)
    if arguments.verify and (
        arguments.dry_run or arguments.merge or arguments.rename or arguments.mapping
    ):
        parser.error("--verify cannot go with --dry-run, --merge, --rename or --mapping")
    if not arguments.verify and (
        arguments.python or arguments.inputs or arguments.stock or arguments.report
    ):
        parser.error("--python, --inputs, --stock and --report need --verify")
    if len(renames) < len(arguments.rename):
        parser.error("--rename gives one OLD twice")
    arguments.source, arguments.output, arguments.rename = *paths, renames
    return arguments
