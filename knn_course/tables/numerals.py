"""Numbers as people write them: 1,234.5 or 1.234,5 or ₩1 234 or (12) or 45%."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from knn_course.tables.rows import MISSING

CURRENCY = r"(?:US|R|[AC])?\$|[€£¥₩₹₽\\]|USD|EUR|GBP|KRW|JPY|CHF"
UNIT = r"%|원|[mck]?m|[mk]?g|lbs?|m[lL]|°[CF]"
DRESSED = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{CURRENCY})? ?(?P<digits>[-+]?[.,]?\d(?:[\d.,' ]*\d)?\.?"
    rf"(?:[eE][-+]?\d+)?) ?(?(before)|(?P<after>{CURRENCY}|{UNIT})?)"
)
# Among numbers these mean "no value". Among words they may be labels.
BLANKS = frozenset({"-", "--", "–", "—", ".", "..", "...", "na", "n.a.", "nan", "missing", "none"})
ALL_ONES = bytes.maketrans(b"23456789", b"11111111")
# Joins a column into one string, to be worked on at once. No cell holds this character.
JOINT = "\0"


def _grammar(decimal: str, thousands: str) -> re.Pattern[str]:
    """Digits come in one run, in threes, or in India's twos and a three."""
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands}' ]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}(?!,)"
    number = rf"(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+"
    return re.compile(rf"[-+]?(?:{number})(?:[eE](?:-\d{{1,3}}|\+?0?\d\d?))?", re.ASCII)


THOUSANDS = {".": ",", ",": "."}
GRAMMAR = {decimal: _grammar(decimal, thousands) for decimal, thousands in THOUSANDS.items()}


def undress(cell: str) -> tuple[str, str]:
    """Part the digits from their currency or unit. Anything else comes back as it was.

    >>> undress("($1,200.50)"), undress("−45 %"), undress("bream")
    (('-1,200.50', '$'), ('-45', '%'), ('bream', ''))
    """
    text = _plain(cell)
    if text.endswith(")"):
        text = text[:-1].replace("(", "-", 1) if "(" in text else cell
    if parts := DRESSED.fullmatch(text):
        return parts["sign"] + parts["digits"], parts["before"] or parts["after"] or ""
    return cell, ""


def is_number(cell: str) -> bool:
    """Say whether a cell is a number with either decimal mark."""
    digits = undress(cell)[0]
    return any(grammar.fullmatch(digits) for grammar in GRAMMAR.values())


def is_gap(cell: str) -> bool:
    """Say whether a cell among numbers means that there is no value."""
    return cell in MISSING or cell.lower() in BLANKS


class Numerals:
    """The cells of one column, seen as numbers.

    Cells are judged by their shape, in which every digit but 0 is a 1. A long column has few
    shapes, so this is many times faster than judging each cell.

    >>> weights = Numerals(["1.250 g", "980,5 g"])
    >>> list(weights.shapes), weights.decimals, weights.values(",")
    (['1.110 g', '110,1 g'], [','], [1250.0, 980.5])
    """

    def __init__(self, cells: Sequence[str]) -> None:
        self.text = JOINT.join(cells)
        self.shapes = Counter(_shaped(self.text).split(JOINT))
        self.gaps = set(filter(is_gap, self.shapes))
        self.filled = [shape for shape in self.shapes if shape not in self.gaps]
        # The digits of each shape, which are empty if it has another unit than the rest.
        self.digits: dict[str, str] = {}
        self.unit = ""
        if any(map(is_number, self.filled[:200])):
            self._undress()
        self.marks = [mark for mark in ".," if mark in "".join(self.digits.values())]
        misfits = {mark: self.count(self.misfits(mark)) for mark in ".,"}
        # The decimal marks under which the most cells are numbers: both, if the column cannot tell.
        self.decimals = [mark for mark in misfits if misfits[mark] == min(misfits.values())]

    def misfits(self, decimal: str) -> set[str]:
        """Collect the shapes that are not numbers with this decimal mark."""
        fits = GRAMMAR[decimal].fullmatch
        return {shape for shape, digits in self.digits.items() if not fits(digits)}

    def count(self, shapes: Iterable[str]) -> int:
        """Count the cells that have these shapes."""
        return sum(self.shapes[shape] for shape in shapes)

    def cells(self, shapes: Iterable[str]) -> list[str]:
        """List the distinct cells that have these shapes, from the top."""
        wanted = set(shapes)
        pairs = zip(self.text.split(JOINT), _shaped(self.text).split(JOINT), strict=True)
        return list(dict.fromkeys(cell for cell, shape in pairs if shape in wanted))

    def values(self, decimal: str) -> list[float]:
        """Convert a column that has no misfits."""
        text = self.text
        if self.gaps:
            text = JOINT.join("nan" if cell in self.gaps else cell for cell in text.split(JOINT))
        text = _plain(text).replace(self.unit, "")
        text = text.translate(str.maketrans(decimal + "(", ".-", THOUSANDS[decimal] + "' )"))
        return list(map(_hundredth if self.unit == "%" else float, text.split(JOINT)))

    def _undress(self) -> None:
        parts = {shape: undress(shape) for shape in self.filled}
        units: Counter[str] = Counter()
        for shape, (__, unit) in parts.items():
            units[unit] += self.shapes[shape]
        self.unit = max(units, key=units.__getitem__)
        if not self.unit and len(units) == 2:
            # Spreadsheets often show the currency on some rows only. A lone "5g" may be a typo.
            self.unit = next((unit for unit in units if re.fullmatch(CURRENCY, unit)), "")
        allowed = {self.unit} if self.unit == "%" else {self.unit, ""}
        for shape, (digits, unit) in parts.items():
            self.digits[shape] = digits if unit in allowed or shape == "0" else ""


def _shaped(text: str) -> str:
    return text.encode().translate(ALL_ONES).decode()


def _plain(text: str) -> str:
    """Turn no-break spaces, full-width signs and typeset minuses into their keyboard forms."""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").replace("’", "'")


def _hundredth(number: str) -> float:
    """Move the point, since 1.1 / 100 is not quite the 0.011 that a workbook stores."""
    digits, __, exponent = number.lower().partition("e")
    return float(digits if digits == "nan" else f"{digits}e{int(exponent or 0) - 2}")
