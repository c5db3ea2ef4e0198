"""Run `convert` as on a machine with many cores.

usage: many_threads.py CORES ARGUMENT...
"""

import sys

from converters.engine import cores

if __name__ == "__main__":
    count = int(sys.argv.pop(1))
    cores.available = lambda: count

    from converters.cli import main

    sys.exit(main())
