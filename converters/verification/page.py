"""The report as HTML with an inline plot: no script, and nothing to fetch."""

import math
from typing import TYPE_CHECKING

from ..text import escaped, html_table
from .measures import Measure
from .text_results import TextResult

if TYPE_CHECKING:
    from .result import Verification

# The plot's size and margins, in pixels.
WIDTH = 760
HEIGHT = 280
LEFT = 56
RIGHT = 24
TOP = 14
BOTTOM = 40
# The ends of its scale, as powers of ten.
LOWEST = -8
HIGHEST = 1
GOOD = "#1a7f64"
BAD = "#c93c37"
CAPTION = "Relative error of each block, from the input (left) to the output (right)"
STYLE = """
.weightport { font: 14px/1.5 system-ui, sans-serif; max-width: 760px; overflow-wrap: anywhere }
.weightport h2 { font-size: 20px; margin: 0 0 4px }
.weightport p { margin: 4px 0 }
.weightport svg { width: 100%; margin: 12px 0; font-size: 12px; fill: currentColor }
.weightport table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
.weightport td, .weightport th { padding: 2px 12px 2px 0; border-bottom: 1px solid #8884 }
.weightport .text { margin: 12px 0; white-space: pre-wrap }
.weightport .text tr > :first-child { width: 7em; vertical-align: top }
"""


def document(result: "Verification") -> str:
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width"><title>weightport verify</title>'
        f'<body style="margin: 24px">{fragment(result)}</body></html>\n'
    )


def fragment(result: "Verification") -> str:
    first_line, *details = result.verdict()
    qualifiers = " ".join(result._qualifiers)
    headline = first_line.removesuffix(qualifiers).rstrip()
    details = [*result._qualifiers, *details]
    lines = [f"Source: {result.source}", f"Output: {result.output}", *result.notes]
    return (
        f'<style>{STYLE}</style><div class="weightport">'
        f'<h2 style="color: {GOOD if result.ok else BAD}">{escaped(headline)}</h2>'
        + "".join(f"<p><strong>{escaped(line)}</strong></p>" for line in details)
        + "".join(f"<p>{escaped(line)}</p>" for line in lines)
        + "".join(map(_text_table, result.texts))
        + f"{_plot(result)}{html_table(*result.table())}</div>"
    )


def _text_table(text: TextResult) -> str:
    heading, *rows = text.rows()
    return f'<div class="text">{html_table(heading, rows)}</div>'


def _plot(result: "Verification") -> str:
    blocks = result._compared()
    step = (WIDTH - LEFT - RIGHT) / len(blocks)
    xs = [round(LEFT + (index + 0.5) * step, 1) for index in range(len(blocks))]
    points = " ".join(f"{x},{_y(block.error)}" for x, block in zip(xs, blocks))

    parts = [_grid_line(power) for power in range(LOWEST, HIGHEST + 1, 2)]
    parts.append(_tolerance_line(result.tolerance))
    parts.append(f'<polyline points="{points}" fill="none" stroke="#888"/>')
    for x, block in zip(xs, blocks):
        parts.append(_dot(x, block, result.tolerance))
        if block.name == result.first_divergence and block.call == 1:
            parts.append(_named_ring(x, block))
    parts.append(_text(CAPTION, x=(WIDTH + LEFT) / 2, y=HEIGHT - 10, anchor="middle"))
    opening = f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{CAPTION}">'
    return opening + "".join(parts) + "</svg>"


def _y(error: float) -> float:
    """An error's place on the logarithmic scale. One beyond the scale lies at its end."""
    power = math.log10(error) if error else LOWEST
    power = min(max(power, LOWEST), HIGHEST)
    share_from_top = (HIGHEST - power) / (HIGHEST - LOWEST)
    return round(TOP + share_from_top * (HEIGHT - TOP - BOTTOM), 1)


def _text(text: str, *, x: float, y: float, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escaped(text)}</text>'


def _grid_line(power: int) -> str:
    y = _y(10.0**power)
    line = f'<path d="M{LEFT} {y}H{WIDTH - RIGHT}" stroke="#8884"/>'
    label = f"1e{power}" if power else "1"
    return line + _text(label, x=LEFT - 8, y=y + 4, anchor="end")


def _tolerance_line(tolerance: float) -> str:
    y = _y(tolerance)
    line = f'<path d="M{LEFT} {y}H{WIDTH - RIGHT}" stroke="currentColor" stroke-dasharray="5 4"/>'
    return line + _text("tolerance", x=WIDTH - RIGHT, y=y - 5, anchor="end")


def _dot(x: float, block: Measure, tolerance: float) -> str:
    colour = BAD if block.error > tolerance else GOOD
    title = f"<title>{escaped(block.name)}: {block.error:.1e}</title>"
    return f'<circle cx="{x}" cy="{_y(block.error)}" r="4" fill="{colour}">{title}</circle>'


def _named_ring(x: float, block: Measure) -> str:
    y = _y(block.error)
    ring = f'<circle cx="{x}" cy="{y}" r="8" fill="none" stroke="{BAD}" stroke-width="2"/>'
    name_y = max(y - 8, 12)
    if x > WIDTH / 2:  # the name goes on the side that has more room
        return ring + _text(block.name, x=x - 12, y=name_y, anchor="end")
    return ring + _text(block.name, x=x + 12, y=name_y, anchor="start")
