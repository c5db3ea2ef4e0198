"""Which rows differ only because the two models cut their computation into other modules.

Such a difference is gone again in the next layer, whereas a fault stays or fades slowly.
"""

from collections.abc import Callable, Sequence

from .paired_runs import Row

# The error must fall by this factor, unless it is so large that it can be no drift.
FALL = 100
NO_DRIFT = 0.2


def uncompared_rows(
    rows: Sequence[Row], tolerance: float, is_suspect: Callable[[Row], bool]
) -> dict[int, str]:
    """Their indexes, each with the reason."""
    # The error of the next row that counts.
    following = max(row.measure.error for row in rows if row.is_output)
    reasons = {}
    for index, row in reversed(list(enumerate(rows))):
        error = row.measure.error
        if row.is_output:
            continue
        is_gone = following <= tolerance < error and error >= min(FALL * following, NO_DRIFT)
        if row.is_inner or (row.may_differ and is_gone and not is_suspect(row)):
            reasons[index] = "its partner ends at another point"
        else:
            following = error
    return dict(reversed(reasons.items()))
