"""Keeps the frameworks' long-lived processes from filling the memory between them."""

MOST_IN_ALL = 6 << 30
# A process grows with the models that it has run, and gives little back.
MOST_IN_ONE = 3 << 29

# For each process, what stops it so that its next use starts another. The last used is last.
_running = {}


def note_use(process, stop):
    _running.pop(process, None)
    _running[process] = stop


def make():
    """Between tests: stop the bloated ones, and then those that have waited longest."""
    import psutil  # not at the top, as the frameworks' processes import this module too

    for process in [process for process in _running if process.poll() is not None]:
        del _running[process]
    sizes = {process: psutil.Process(process.pid).memory_info().rss for process in _running}
    for process in sorted(sizes, key=lambda process: sizes[process] <= MOST_IN_ONE):
        if sizes[process] > MOST_IN_ONE or sum(sizes.values()) > MOST_IN_ALL:
            _running.pop(process)()
            del sizes[process]
