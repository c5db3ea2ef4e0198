"""Take the flags out of a refusal and run them, as a user would in a shell and in Python."""

import re
import subprocess

import pytest
from models import bits

from converters import ConversionError, convert
from converters.cli import main

SWITCHES = ("--raw", "--allow-missing", "--allow-unused", "--force")


def as_a_shell_splits(line):
    printed = subprocess.run(
        ["bash", "-c", f"printf '%s\\0' {line}"], capture_output=True, text=True, check=True
    )
    return printed.stdout.split("\0")[:-1]


def as_keywords(words):
    """Each flag is the keyword of its name."""
    keywords = {}
    words = list(words)
    while words:
        flag, joined, value = words.pop(0).partition("=")
        name = flag.removeprefix("--").replace("-", "_")
        if flag in SWITCHES:
            keywords[name] = True
            continue
        value = value if joined else words.pop(0)
        if name == "rename":
            keywords.setdefault(name, {}).update([value.split("=", 1)])
        elif name in ("include", "exclude"):
            keywords.setdefault(name, []).append(value)
        else:
            keywords[name] = value
    return keywords


class Refused:
    """A conversion that must be refused. `choices` are the lines of flags that it prints."""

    def __init__(self, source, scratch, *words):
        self.source = source
        self.scratch = scratch
        self.words = [str(word) for word in words]
        with pytest.raises(ConversionError) as refusal:
            convert(source, scratch / "refused", **as_keywords(self.words))
        assert not (scratch / "refused").exists()
        self.message = str(refusal.value)
        self.choices = re.findall(r"^  (--.*)$", self.message, re.MULTILINE)

    def follow(self, number=0):
        """Add a choice to the command, and to the call. Gives the output, on which both agree."""
        words = [*self.words, *as_a_shell_splits(self.choices[number])]
        by_command = self.scratch / f"command-{number}"
        by_call = self.scratch / f"call-{number}"
        assert main([str(self.source), str(by_command), *words]) == 0
        self.report = convert(self.source, by_call, **as_keywords(words))
        assert bits(by_command) == bits(by_call)
        return by_call
