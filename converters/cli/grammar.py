"""The flags of each command. A flag's destination is the Python keyword of the same meaning."""

import argparse
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from ..errors import ConversionError
from ..text import printable
from . import commands, streams
from .outcome import Outcome, Status

USAGE = """\
%(prog)s SOURCE OUTPUT [--to FRAMEWORK] [options]
       %(prog)s --model_type M --from_model F --from_path P --config_path C
               --to_model T --dump_path OUT
       %(prog)s list | inspect PATH | diff A B | verify SOURCE OUTPUT | check PATH
       %(prog)s automap SOURCE TARGET -o TABLE | env install|list|remove [FRAMEWORK]"""
# Spelled out, as importing the frameworks' records would slow --help. A test compares the two.
FRAMEWORK_HELP = "pt, tf, ms, pd, of or hf, or a full name"


class CommandParser(argparse.ArgumentParser):
    """One command's flags. What it parses has the command's function as `run`."""

    def __init__(
        self,
        name: str,
        run: Callable[[argparse.Namespace], Outcome],
        description: str,
        usage: str | None = None,
    ) -> None:
        # An abbreviation that works today would break as soon as a flag is added.
        super().__init__(prog=name, usage=usage, description=description, allow_abbrev=False)
        self.set_defaults(run=run)
        self.add_argument("--json", action="store_true", help="print one JSON document")

    def print_help(self, file: object = None) -> None:
        streams.show(self.format_help().rstrip("\n"))

    def error(self, message: str) -> NoReturn:
        streams.complain(f"{self.format_usage()}{self.prog}: error: {printable(message)}")
        raise SystemExit(Status.FAILED)

    def add_framework(self, *flags: str, dest: str, help: str) -> None:
        self.add_argument(*flags, dest=dest, type=_framework, metavar="FRAMEWORK", help=help)

    def add_revision(self) -> None:
        self.add_argument(
            "--revision", metavar="REF", help="the branch, tag or commit of a model on the Hub"
        )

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

    def add_training(self, *, base: str) -> Callable[..., argparse.Action]:
        add = self.add_argument_group("what training leaves").add_argument
        add("--lora", metavar="ADAPTER", help=f"merge this adapter into {base}")
        add("--dequantize", action="store_true", help="turn quantised weights into floats")
        add(
            "--strategy",
            metavar="FILE",
            help="MindSpore's strategy file, where it does not lie beside the ranks",
        )
        return add

    def add_verifying(self) -> None:
        add = self.add_argument_group("verifying").add_argument
        add(
            "--python",
            action="append",
            default=[],
            type=_interpreter,
            metavar="FRAMEWORK=PATH",
            help="a side's interpreter",
        )
        add(
            "--text",
            action="append",
            metavar="TEXT",
            help="compare from this text, with each side's own tokenizer; can be repeated",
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
            metavar="SECONDS",
            help=f"for each step of a side (default {commands.DEFAULT_TIMEOUT})",
        )
        add("--report", metavar="FILE.html", help="also write the result as a page")


class ShowVersion(argparse.Action):
    """argparse's own action needs the version in advance, and looking it up is slow."""

    def __call__(self, *arguments: Any, **keywords: Any) -> NoReturn:
        from importlib import metadata

        from ..tensors import kernel

        try:
            version = metadata.version("weightport")
        except metadata.PackageNotFoundError:
            raise ConversionError("this copy is not installed, so it has no version.") from None
        streams.show(f"weightport {version} ({kernel.description()})")
        raise SystemExit(Status.DONE)


def _framework(text: str) -> str:
    from ..frameworks.known import TARGETS, short_name

    name = short_name(text)
    if name is None:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a framework. Choose from: {', '.join(TARGETS)}."
        )
    return name


def _interpreter(text: str) -> tuple[str, str]:
    name, path = _pair(text)
    return _framework(name), path


def _pair(text: str) -> tuple[str, str]:
    if "=" not in text:
        raise argparse.ArgumentTypeError(f"{text!r} has no =")
    left, _, right = text.partition("=")
    return left, right


def _settings(text: str) -> dict[str, str]:
    return dict(map(_pair, text.split(","))) if text else {}


def _convert() -> CommandParser:
    parser = CommandParser(
        "convert",
        commands.convert,
        "Move trained weights between PyTorch, TensorFlow, MindSpore, Paddle and OneFlow.",
        USAGE,
    )
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    _add_paths(parser)
    _add_output(parser)
    _add_training(parser)
    _add_selecting(parser)
    _add_large_models(parser)
    _add_mindspore(parser)
    parser.add_key()
    parser.add_argument(
        "--verify", action="store_true", help="then run source and output, and compare them"
    )
    parser.add_verifying()
    return parser


def _add_paths(parser: CommandParser) -> None:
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
    parser.add_framework(
        "--to", "--to_model", "--to-model", dest="to", help=f"the target: {FRAMEWORK_HELP}"
    )
    parser.add_framework(
        "--from", "--from_model", "--from-model", dest="from_model", help="the source's framework"
    )
    add("--from_path", "--from-path", metavar="PATH", help="in place of SOURCE")
    add(
        "--dump_path",
        "--dump-path",
        metavar="PATH",
        help="in place of OUTPUT: the native checkpoint, at exactly PATH",
    )
    parser.add_revision()


def _add_output(parser: CommandParser) -> None:
    parser.add_model()
    add = parser.add_argument
    add("--layout", metavar="NAME", help="the output's layout; `convert list` shows them")
    add("--from-layout", metavar="NAME", help="the source's layout")
    add("--head", metavar="NAME", help="the head to write; `base` keeps the backbone alone")
    add("--mapping", metavar="TABLE", help="a table of your own")
    add("--reverse", action="store_true", help="run the table backwards")
    add("--raw", action="store_true", help="change the container alone: same names, same axes")
    add("--dtype", metavar="NAME", help="cast floats to float32, float16, bfloat16 or float64")
    add(
        "--dry-run",
        action="store_true",
        help="print the plan, from the headers alone, and write nothing",
    )
    add("--force", action="store_true", help="replace an existing output")


def _add_training(parser: CommandParser) -> None:
    add = parser.add_training(base="SOURCE")
    add(
        "--optimizer",
        nargs="?",
        default=False,
        type=_settings,
        metavar="=KEY=VALUE,...",
        help="carry the optimizer's state too; --optimizer=lr=0.01 states what its file lacks",
    )


def _add_selecting(parser: CommandParser) -> None:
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


def _add_large_models(parser: CommandParser) -> None:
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
    add(
        "--stream",
        action="store_true",
        help="read a Hub model's safetensors by ranges, and keep no copy of them",
    )


def _add_mindspore(parser: CommandParser) -> None:
    add = parser.add_argument_group("MindSpore").add_argument
    add("--encrypt", metavar="MODE", help="AES-GCM, AES-CBC or SM4-CBC")
    add("--crc", action="store_true", help="append a checksum")


def _verify() -> CommandParser:
    parser = CommandParser(
        "convert verify",
        commands.verify,
        "Run two checkpoints in their frameworks and compare them. Exit status 1 if they differ.",
    )
    parser.add_argument("source", metavar="SOURCE")
    parser.add_argument("output", metavar="OUTPUT")
    parser.add_model()
    parser.add_argument("--head", metavar="NAME", help="the head to run; by default, the output's")
    parser.add_revision()
    parser.add_key()
    parser.add_verifying()
    return parser


def _automap() -> CommandParser:
    parser = CommandParser(
        "convert automap",
        commands.automap,
        "Draft the table between a trained checkpoint and one saved from its freshly built port.",
    )
    add = parser.add_argument
    add("source", metavar="SOURCE")
    add("target", metavar="TARGET")
    add(
        "-o", "--output", metavar="TABLE", help="where to write the table; by default it is printed"
    )
    parser.add_framework(
        "--from", dest="from_model", help="whose axes a safetensors or npz SOURCE has"
    )
    parser.add_framework("--to", dest="to", help="whose axes a safetensors or npz TARGET has")
    add("--root", metavar="PREFIX", help="which model of a SOURCE that holds several")
    for flag, meaning in (
        ("--include", "port only the layers of SOURCE whose names match"),
        ("--exclude", "leave out the layers of SOURCE whose names match"),
        ("--keep-fresh", "give no values to the layers of TARGET whose names match"),
    ):
        add(flag, action="append", default=[], metavar="REGEX", help=meaning)
    add("--force", action="store_true", help="replace an existing table")
    parser.add_revision()
    parser.add_key()
    return parser


def _check() -> CommandParser:
    parser = CommandParser(
        "convert check", commands.check, "Check a table or a family's folder, with no checkpoint."
    )
    parser.add_argument("path", metavar="PATH")
    return parser


def _env() -> CommandParser:
    parser = CommandParser(
        "convert env",
        commands.env,
        "Manage the environments in which `verify` runs the frameworks.",
    )
    parser.add_argument("action", choices=("install", "list", "remove"))
    parser.add_argument("frameworks", nargs="*", metavar="FRAMEWORK", help=FRAMEWORK_HELP)
    return parser


def _list() -> CommandParser:
    return CommandParser(
        "convert list",
        commands.list_families,
        "Show the families, their layouts and heads, and the config presets.",
    )


def _inspect() -> CommandParser:
    parser = CommandParser(
        "convert inspect",
        commands.inspect,
        "Show a checkpoint's format, likely family and tensors, from its headers.",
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
    parser.add_training(base="PATH")
    parser.add_revision()
    parser.add_key()
    return parser


def _diff() -> CommandParser:
    parser = CommandParser(
        "convert diff",
        commands.diff,
        "Compare two checkpoints' weights, across formats and layouts. "
        "Exit status 1 if they differ.",
    )
    parser.add_argument("a", metavar="A")
    parser.add_argument("b", metavar="B")
    parser.add_argument(
        "--atol", type=float, help="absolute tolerance; with no tolerance, bits must agree"
    )
    parser.add_argument("--rtol", type=float, help="tolerance relative to B's value")
    parser.add_argument("--raw", action="store_true", help="compare by stored names and axes")
    parser.add_model()
    parser.add_training(base="A")
    parser.add_revision()
    parser.add_key()
    return parser


SUBCOMMANDS: dict[str, Callable[[], CommandParser]] = {
    "list": _list,
    "inspect": _inspect,
    "diff": _diff,
    "verify": _verify,
    "automap": _automap,
    "check": _check,
    "env": _env,
}


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if argv and argv[0] in SUBCOMMANDS:
        return SUBCOMMANDS[argv[0]]().parse_intermixed_args(argv[1:])
    parser = _convert()
    # Without its = sign, the flag would take the next word as its value.
    words = ["--optimizer=" if word == "--optimizer" else word for word in argv]
    arguments = parser.parse_intermixed_args(words)
    _settle_paths(parser, arguments)
    _check_verifying(parser, arguments)
    if len(dict(arguments.rename)) < len(arguments.rename):
        parser.error("--rename gives one OLD twice")
    return arguments


def _settle_paths(parser: CommandParser, arguments: argparse.Namespace) -> None:
    """Either path may be given by its flag. After --from_path, a lone positional is the output."""
    given = (arguments.from_path, arguments.source, arguments.output, arguments.dump_path)
    paths = [path for path in given if path]
    if len(paths) != 2:
        parser.error("give one source and one output")
    if arguments.dump_path and not arguments.to:
        parser.error("--dump_path needs --to_model")
    arguments.source, arguments.output = paths


def _check_verifying(parser: CommandParser, arguments: argparse.Namespace) -> None:
    if arguments.verify:
        if arguments.dry_run or arguments.merge or arguments.rename or arguments.mapping:
            parser.error("--verify cannot go with --dry-run, --merge, --rename or --mapping")
        if arguments.lora is not None or arguments.dequantize or arguments.strategy is not None:
            parser.error("--verify cannot go with --lora, --dequantize or --strategy")
        if arguments.stream:
            parser.error("--verify runs the source, and so needs its files. Drop --stream")
        return
    given = {
        "--python": bool(arguments.python),
        "--text": arguments.text is not None,
        "--inputs": arguments.inputs is not None,
        "--tolerance": arguments.tolerance is not None,
        "--stock": arguments.stock,
        "--timeout": arguments.timeout is not None,
        "--report": arguments.report is not None,
    }
    for flag, is_given in given.items():
        if is_given:
            parser.error(f"{flag} needs --verify")
