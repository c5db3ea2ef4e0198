"""The report as HTML with an inline plot: no script, and nothing to fetch."""

import math
from typing import TYPE_CHECKING

from ..text import escaped, html_table

if TYPE_CHECKING:
    from .result import Verification

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 760, 280, 56, 24, 14, 40
LOWEST, HIGHEST = -8, 1  # powers of ten
GOOD, BAD = "#1a7f64", "#c93c37"
STYLE = """
.weightport { font: 14px/1.5 system-ui, sans-serif; max-width: 760px; overflow-wrap: anywhere }
.weightport h2 { font-size: 20px; margin: 0 0 4px }
.weightport p { margin: 4px 0 }
.weightport svg { width: 100%; margin: 12px 0; font-size: 12px; fill: currentColor }
.weightport table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
.weightport td, .weightport th { padding: 2px 12px 2px 0; border-bottom: 1px solid #8884 }
"""


def document(result: "Verification") -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f'<title>weightport verify</title><body style="margin: 24px">{fragment(result)}</body></html>\n'
    )


def fragment(result: "Verification") -> str:
    headline, *details = result.verdict()
    lines = [f"Source: {result.source}", f"Output: {result.output}", *result.notes]
    return (
        f'<style>{STYLE}</style><div class="weightport">'
        f'<h2 style="color: {GOOD if result.ok else BAD}">{escaped(headline)}</h2>'
        + "".join(f"<p><strong>{escaped(line)}</strong></p>" for line in details)
        + "".join(f"<p>{escaped(line)}</p>" for line in lines)
        + f"{_plot(result)}{html_table(*result.table())}</div>"
    )


def _y(error: float) -> float:
    power = min(max(math.log10(error) if error else LOWEST, LOWEST), HIGHEST)
    return round(TOP + (HIGHEST - power) / (HIGHEST - LOWEST) * (HEIGHT - TOP - BOTTOM), 1)


def _plot(result: "Verification") -> str:
    step = (WIDTH - LEFT - RIGHT) / len(result.blocks)
    points = [
        (round(LEFT + (index + 0.5) * step, 1), _y(item.error))
        for index, item in enumerate(result.blocks)
    ]
    parts = []
    for power in range(LOWEST, HIGHEST + 1, 2):
        y = _y(10.0**power)
        parts.append(f'<path d="M{LEFT} {y}H{WIDTH - RIGHT}" stroke="#8884"/>')
        parts.append(
            f'<text x="{LEFT - 8}" y="{y + 4}" text-anchor="end">{f"1e{power}" if power else 1}</text>'
        )
    limit = _y(result.tolerance)
    parts.append(
        f'<path d="M{LEFT} {limit}H{WIDTH - RIGHT}" stroke="currentColor" stroke-dasharray="5 4"/>'
    )
    parts.append(f'<text x="{WIDTH - RIGHT}" y="{limit - 5}" text-anchor="end">tolerance</text>')
    parts.append(
        f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" fill="none" stroke="#888"/>'
    )
    for (x, y), item in zip(points, result.blocks):
        colour, title = (
            BAD if item.error > result.tolerance else GOOD,
            f"{escaped(item.name)}: {item.error:.1e}",
        )
        parts.append(
            f'<circle cx="{x}" cy="{y}" r="4" fill="{colour}"><title>{title}</title></circle>'
        )
        if item.name == result.first_divergence and item.call == 1:
            anchor, shift = ("end", -12) if x > WIDTH / 2 else ("start", 12)
            parts.append(
                f'<circle cx="{x}" cy="{y}" r="8" fill="none" stroke="{BAD}" stroke-width="2"/>'
            )
            parts.append(
                f'<text x="{x + shift}" y="{max(y - 8, 12)}" text-anchor="{anchor}">{escaped(item.name)}</text>'
            )
    caption = "Relative error of each block, from the input (left) to the output (right)"
    parts.append(
        f'<text x="{(WIDTH + LEFT) / 2}" y="{HEIGHT - 10}" text-anchor="middle">{caption}</text>'
    )
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{caption}">{"".join(parts)}</svg>'
