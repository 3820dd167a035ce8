"""Cuts the fonts down to the signs that the lesson uses. scripts/fonts/make-fonts.sh runs it.

The subsets take names of their own, since the licence reserves the names of some originals.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer


def between(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


LATIN = between(" ", "~") + "\u00a0\u00ad\u2009\u202f\u2011«»°±·×÷§é–—‘’“”„•…′−≈≠≤≥"
SMALL_FIGURES = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ₀₁₂₃₄₅₆₇₈₉⁄¼½¾⅓⅔⅕⅛"
CONTROLS = "←↑→↓↔↗↩↺↻‹›✓✗★▲▼▶◀●○"
CYRILLIC = between("А", "я") + "Ёё№\u0301"
MATHS = "()[]{}|⟨⟩⌊⌋∑∏√∞∈∩∪∣⋅∗∶⋯≡⇒⇔⇄←↑→↓↔✓★♠♣♥♦αβλμπσΔΣ"

CHARIS = "charis/usr/share/fonts/truetype/charis/CharisSIL-{}.ttf"
TEXT = {"latin": LATIN, "cyrillic": CYRILLIC}


@dataclass
class Face:
    name: str
    family: str
    source: str
    parts: dict[str, str]
    weight: str = "400"
    style: str = "normal"


FACES = [
    Face("serif", "Bet Serif", CHARIS.format("Regular"), {**TEXT, "latin": LATIN + SMALL_FIGURES}),
    Face("serif-bold", "Bet Serif", CHARIS.format("Bold"), TEXT, weight="700"),
    Face("serif-italic", "Bet Serif", CHARIS.format("Italic"), TEXT, style="italic"),
    Face(
        "sans",
        "Bet Sans",
        "inter/variable/InterVariable.woff2",
        {**TEXT, "latin": LATIN + SMALL_FIGURES + CONTROLS},
        weight="400 700",
    ),
    Face("maths", "Bet Maths", "stix/files/stix-two-math-latin-400-normal.woff2", {"signs": MATHS}),
]


def cut(source: Path, signs: str) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(
        layout_features=["kern", "liga", "mark", "tnum"],
        hinting=False,
        name_IDs=[0, 1, 2, 4, 6, 13, 14],
    )
    options.drop_tables += ["Silt", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=signs)
    subsetter.subset(font)
    if "fvar" in font:
        font = instancer.instantiateVariableFont(font, {"opsz": 14, "wght": (400, 700)})
    return font


def rename(font: TTFont, face: Face) -> None:
    names = {1: face.family, 4: f"Bet {face.name}", 6: f"Bet-{face.name}"}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)


def unicode_range(font: TTFont) -> str:
    runs: list[list[int]] = []
    for code in sorted(font.getBestCmap()):
        if runs and runs[-1][1] == code - 1:
            runs[-1][1] = code
        else:
            runs.append([code, code])
    return ", ".join(f"U+{a:X}" if a == b else f"U+{a:X}-{b:X}" for a, b in runs)


def main(sources: Path, project: Path) -> None:
    sheet = "/* Written by scripts/fonts/make-fonts.sh. Text shows at once, and a file is fetched when its signs appear. */\n"
    for face in FACES:
        for part, signs in face.parts.items():
            file = f"{face.name}-{part}.woff2"
            font = cut(sources / face.source, signs)
            rename(font, face)
            font.flavor = "woff2"
            font.save(project / "style/fonts" / file)
            sheet += f"""@font-face {{
                font-family: '{face.family}';
                font-style: {face.style};
                font-weight: {face.weight};
                font-display: swap;
                src: url('{file}');
                unicode-range: {unicode_range(font)};
            }}"""
    (project / "style/fonts.css").write_text(sheet)


main(*map(Path, sys.argv[1:]))
