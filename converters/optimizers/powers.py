"""Paddle and MindSpore keep the count of steps as the betas to its power, in float32."""

import math
from typing import NamedTuple

import numpy as np

from ..errors import ConversionError
from .settings import stating
from .state import Settings

# Below this a power has lost its digits, or stopped falling.
SMALLEST = 1e-36
USUAL_BETA2 = (0.999, 0.99, 0.98, 0.95, 0.9, 0.995, 0.997, 0.9995, 0.9999)
# The relative error of one product, twice over. That of many grows as the root of their number.
ROUNDING = 2**-23


class Powers(NamedTuple):
    first: float
    second: float


def raised(beta: float, exponent: int) -> float:
    return float(float(np.float32(beta)) ** exponent)


def root(power: float, exponent: int) -> float | None:
    """The beta, if the power still shows it."""
    return round(power ** (1 / exponent), 6) if exponent and SMALLEST < power < 1 else None


def is_spent(powers: Powers) -> bool:
    """Whether so many steps were taken that their number is lost, and no longer matters."""
    return all(0 <= power <= SMALLEST for power in powers)


def spent_after(beta2: float) -> int:
    return math.ceil(math.log(SMALLEST) / math.log(max(beta2, 0.5)))


def exponent_of(powers: Powers, beta1: float | None, beta2: float) -> int | None:
    """None if these betas cannot have given the powers."""
    # The larger power has lost fewer digits.
    beta, power = (beta1, powers.first) if beta1 and beta1 > beta2 else (beta2, powers.second)
    if not (SMALLEST < power <= 1 and 0 < np.float32(beta) < 1):
        return None
    exponent = round(math.log(power) / math.log(np.float32(beta)))
    for its_beta, its_power in zip((beta1, beta2), powers):
        if its_beta is not None and not _is_near(raised(its_beta, exponent), its_power, exponent):
            return None
    return exponent


def _is_near(expected: float, found: float, exponent: int) -> bool:
    tolerance = ROUNDING * (4 + 2 * math.sqrt(exponent))
    return math.isclose(expected, found, rel_tol=tolerance, abs_tol=SMALLEST)


def betas_behind(where: object, powers: Powers, stated: Settings) -> Settings:
    """Those that the powers show. Only the right beta gives a whole number of steps."""
    for beta2 in [stated["beta2"]] if "beta2" in stated else USUAL_BETA2:
        exponent = exponent_of(powers, stated.get("beta1"), beta2)
        if not exponent:
            continue
        if "beta1" in stated or powers.first <= SMALLEST:
            return {"beta2": beta2}
        beta1 = round(root(powers.first, exponent) or 0, 3)
        if exponent_of(powers, beta1, beta2):
            return {"beta1": beta1, "beta2": beta2}
    raise uncounted(where, powers)


def uncounted(where: object, powers: Powers) -> ConversionError:
    return ConversionError(
        f"{where}: it counts steps only as the betas' powers, {powers.first:g} and "
        f"{powers.second:g}, which fit no usual or stated betas. State the optimizer's own with "
        f"{stating('beta1', 'beta2')}"
    )
