"""Run the command line as a process that can be struck midway, and see what it leaves."""

import subprocess
import sys
import textwrap


def command(*arguments, before=""):
    """`before` is Python that runs first in the same process."""
    script = f"import os, signal, sys\n{textwrap.dedent(before)}\n"
    script += "from converters.cli import main\nsys.exit(main())"
    return [sys.executable, "-c", script, *map(str, arguments)]


def run_command(*arguments, before="", **options):
    full = command(*arguments, before=before)
    return subprocess.run(full, capture_output=True, text=True, **options)


def at_rename(number, action):
    """Code for `before`, which runs a statement just ahead of that rename, counted from 1."""
    return f"""
        renames = []
        def count(event, arguments):
            if event == "os.rename" and ".weightport" in f"{{arguments[:2]}}":
                renames.append(arguments)
                if len(renames) == {number}:
                    {action}
        sys.addaudithook(count)
    """


def snapshot(folder):
    """The content of every file, hidden ones too."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def remains(folder):
    return sorted(folder.rglob(".weightport*"))
