"""Draws ratios as an SVG bar chart."""

from __future__ import annotations

from html import escape
from statistics import geometric_mean

MOST_BARS = 16
WIDTH, LABEL_WIDTH, BAR_WIDTH, ROW_HEIGHT, TOP = 760, 330, 370, 22, 58


def ratio_chart(title: str, ratios: dict[str, float]) -> str:
    """A bar for each model. Of many, an even spread is drawn, the best and the worst included."""
    ranked = sorted(ratios.items(), key=lambda item: -item[1])
    caption = f"geometric mean {geometric_mean(ratios.values()):.2f}x over {len(ranked)} models"
    if len(ranked) > MOST_BARS:
        step = (len(ranked) - 1) / (MOST_BARS - 1)
        ranked = [ranked[round(index * step)] for index in range(MOST_BARS)]
        caption += f"; {MOST_BARS} shown, evenly spaced from best to worst"
    scale = BAR_WIDTH / max(ranked[0][1], 1)
    bottom, parity = TOP + ROW_HEIGHT * len(ranked), LABEL_WIDTH + scale
    shapes = [
        f'<rect width="{WIDTH}" height="{bottom + 26}" fill="white"/>',
        f'<text x="12" y="22" font-size="15" font-weight="bold">{escape(title)}</text>',
        f'<text x="12" y="42" fill="#555">{caption}</text>',
    ]
    for row, (name, ratio) in enumerate(ranked):
        y, length = TOP + ROW_HEIGHT * row, ratio * scale
        shapes += [
            f'<text x="{LABEL_WIDTH - 8}" y="{y + 13}" text-anchor="end">{escape(name)}</text>',
            f'<rect x="{LABEL_WIDTH}" y="{y}" width="{length:.1f}" height="17" fill="#2f7ab8"/>',
            f'<text x="{LABEL_WIDTH + length + 6:.1f}" y="{y + 13}">{ratio:.2f}x</text>',
        ]
    shapes += [
        f'<path d="M{parity:.1f} {TOP - 4}V{bottom}" stroke="#222" stroke-dasharray="3"/>',
        f'<text x="{parity:.1f}" y="{bottom + 15}" text-anchor="middle">Paddle2ONNX</text>',
    ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{bottom + 26}" '
        'font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, *shapes, "</svg>"])
