"""Hva står det i en celle: et tall, en kode, et tegn for manglende verdi eller tekst?"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

MISSING = frozenset(
    {"", ".", "..", "...", "…", ":", "-", "–", "—", "*", "?"}
    | {"NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "#N/A", "#I/T", "<NA>", "NaT"}
)
LOOKALIKES = {"\u00a0": " ", "\u202f": " ", "\u2009": " ", "−": "-"}
_TIDIED = LOOKALIKES | {"\r\n": "\n", "\ufeff": "", "\u200b": "", "\x1a": ""}
OTHER_MARK = {",": ".", ".": ","}

# De fleste celler er enkle tall, uten tre desimaler som kunne vært tusener.
_SIMPLE = re.compile(
    r"-?(?:[0-9]+|[1-9][0-9]{0,2}(?: [0-9]{3})+)(?:([.,])(?:[0-9]{1,2}|[0-9]{4,}))?"
)
_CURRENCY = r"kr\.?|NOK|SEK|DKK|EUR|USD|[$€£]"
_NUMBER = re.compile(
    rf"(?P<sign>[-+–]?)(?:(?P<before>{_CURRENCY}) ?(?P<late_sign>-?))?"
    r"(?P<digits>[.,]?[0-9][0-9., '’]*?)(?P<exponent>e[-+]?[0-9]+)?(?:,[-–])?"
    rf"(?: ?(?P<after>%|{_CURRENCY}))?",
    re.I,
)
_DIGITS = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}([ '’{other}])[0-9]{{3}}(?:\1[0-9]{{3}})*)(?:[{mark}][0-9]*)?"
    )
    for mark, other in OTHER_MARK.items()
}
_PLAIN = {
    mark: str.maketrans({mark: ".", other: None, " ": None, "'": None, "’": None})
    for mark, other in OTHER_MARK.items()
}
_INFINITY = re.compile(r"[-+]?inf(inity)?", re.I)
_CODE = re.compile(r"0[0-9]+(\.[0-9]{2,4})?|[0-9]{16,}")
_CODE_SHAPE = re.compile(r"[0-9]+(\.[0-9]{2,4})?")


class Number(NamedTuple):
    """Verdien med komma og med punktum som desimaltegn, eller None der det ikke går opp."""

    comma: float | None
    point: float | None
    unit: str = ""

    def value(self, mark: str) -> float | None:
        return self.comma if mark == "," else self.point

    @property
    def mark(self) -> str:
        """Desimaltegnet som cellen selv røper, om noe."""
        return "." if self.comma is None else "," if self.point is None else ""

    @property
    def ambiguous(self) -> bool:
        """Sant for 1.234 og 1,234."""
        return not self.mark and self.comma != self.point


@lru_cache(maxsize=20_000)
def parse_number(cell: str) -> Number | None:
    """Tallet i cellen, eller None."""
    if simple := _SIMPLE.fullmatch(cell):
        value, mark = float(cell.replace(",", ".").replace(" ", "")), simple[1]
        return Number(None if mark == "." else value, None if mark == "," else value)
    if cell == "kr -":  # slik viser Excel null i regnskapsformat
        return Number(0, 0, "kr")
    match = _NUMBER.fullmatch(cell) if len(cell) < 400 else None
    if not match:
        return Number(float(cell), float(cell)) if _INFINITY.fullmatch(cell) else None
    sign = "-" if match["late_sign"] or match["sign"] in ("-", "–") else ""
    digits, exponent = match["digits"], match["exponent"] or ""
    comma, point = (
        float(sign + digits.translate(_PLAIN[mark]) + exponent)
        if _DIGITS[mark].fullmatch(digits) and not (exponent and other in digits)
        else None
        for mark, other in OTHER_MARK.items()
    )
    if comma is None and point is None:
        return None
    return Number(comma, point, (match["before"] or match["after"] or "").rstrip("."))


def are_codes(cells: list[str]) -> bool:
    """Sant for kommunenumre og lignende, der en null foran eller et siffer ville gått tapt."""
    return are_code_shaped(cells) and any(map(_CODE.fullmatch, cells))


def are_code_shaped(cells: list[str]) -> bool:
    return all(map(_CODE_SHAPE.fullmatch, cells))


def tidy(cells: list[str]) -> list[str]:
    """Cellene uten mellomrom rundt og usynlige tegn, og med hver bokstav skrevet på én måte."""
    joined = written = "\0".join(cells)
    if joined.count("\0") >= len(cells):
        joined = "\0".join(cell.replace("\0", "") for cell in cells)
    for odd, ordinary in _TIDIED.items():
        joined = joined.replace(odd, ordinary)
    joined = unicodedata.normalize("NFC", joined)
    return list(map(str.strip, cells if joined == written else joined.split("\0")))
