"""Numbers as people write them: 1,234.5 or 1.234,5 or ₩1 234 or (12) or 45%."""

import re
import unicodedata
from collections import Counter

CURRENCY = r"(?:US|R|[AC])?\$|[€£¥₩₹₽\\]|USD|EUR|GBP|KRW|JPY|CHF"
UNIT = r"%|원|[mck]?m|[mk]?g|lbs?|m[lL]|°[CF]"
DRESSED = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{CURRENCY})? ?(?P<digits>[-+]?[.,]?\d(?:[\d.,' ]*\d)?\.?"
    rf"(?:[eE][-+]?\d+)?) ?(?P<after>{CURRENCY}|{UNIT})?"
)
LOOKALIKES = str.maketrans("−–’", "--'")
ONLY_BARE = re.compile(r"[-+0-9.,eE]*")


def _grammar(decimal: str, thousands: str) -> re.Pattern[str]:
    """Digits come in one run, in threes, or in India's twos and a three."""
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands}' ]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}(?!,)"
    number = rf"(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+"
    return re.compile(rf"[-+]?(?:{number})(?:[eE][-+]?\d{{1,3}})?", re.ASCII)


THOUSANDS = {".": ",", ",": "."}
GRAMMAR = {decimal: _grammar(decimal, thousands) for decimal, thousands in THOUSANDS.items()}


def undress(cell: str) -> tuple[str, str]:
    """Part the digits from their currency or unit. Anything else comes back as it was.

    >>> undress("($1,200.50)"), undress("−45 %"), undress("bream")
    (('-1,200.50', '$'), ('-45', '%'), ('bream', ''))
    """
    text = cell if cell.isascii() else unicodedata.normalize("NFKC", cell).translate(LOOKALIKES)
    if text.endswith(")"):
        text = text[:-1].replace("(", "-", 1) if "(" in text else cell
    if parts := DRESSED.fullmatch(text):
        return parts["sign"] + parts["digits"], (parts["before"] or "") + (parts["after"] or "")
    return cell, ""


def is_number(cell: str) -> bool:
    """Say whether a cell is a number with either decimal mark."""
    digits = undress(cell)[0]
    return any(grammar.fullmatch(digits) for grammar in GRAMMAR.values())


class Numerals:
    """The cells of one column, seen as numbers.

    >>> weights = Numerals(["1.250 g", "980,5 g"])
    >>> weights.decimals, weights.values(",")
    ([','], [1250.0, 980.5])
    """

    def __init__(self, cells: list[str]) -> None:
        self.cells, self.digits, self.unit = cells, cells, ""
        if not ONLY_BARE.fullmatch("".join(cells)):
            self._undress()
        written = "".join(self.digits)
        self.marks = [mark for mark in ".," if mark in written]
        # The decimal marks under which the most cells are numbers: both, if the column cannot tell.
        self.decimals = self._best_decimals()

    def misfits(self, decimal: str) -> list[str]:
        """List the cells that are not numbers with this decimal mark."""
        fits = map(GRAMMAR[decimal].fullmatch, self.digits)
        return [cell for cell, fit in zip(self.cells, fits, strict=True) if not fit]

    def values(self, decimal: str) -> list[float]:
        """Convert a column that has no misfits."""
        plain = str.maketrans(decimal, ".", THOUSANDS[decimal] + "' ")
        numbers = "\n".join(self.digits).translate(plain).split("\n")
        return list(map(_hundredth if self.unit == "%" else float, numbers))

    def _undress(self) -> None:
        parts = list(map(undress, self.cells))
        units = Counter(unit for __, unit in parts)
        self.unit = max(units, key=units.__getitem__)
        if not self.unit and len(units) == 2:
            # Spreadsheets often show the currency on some rows only. A lone "5g" may be a typo.
            self.unit = next((unit for unit in units if re.fullmatch(CURRENCY, unit)), "")
        allowed = {self.unit} if self.unit == "%" else {self.unit, ""}
        self.digits = [digits if unit in allowed or digits == "0" else "" for digits, unit in parts]

    def _best_decimals(self) -> list[str]:
        if not self.marks:
            return [".", ","]
        if fitting := [mark for mark in ".," if all(map(GRAMMAR[mark].fullmatch, self.digits))]:
            return fitting
        counts = {mark: len(self.misfits(mark)) for mark in ".,"}
        return [mark for mark in counts if counts[mark] == min(counts.values())]


def _hundredth(number: str) -> float:
    """Move the point, since 1.1 / 100 is not quite the 0.011 that a workbook stores."""
    digits, __, exponent = number.lower().partition("e")
    return float(f"{digits}e{int(exponent or 0) - 2}")
