"""Hvor slutter tittelen, hvor står kolonnenavnene, og hvor begynner dataene?"""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from linreg.data.reading.dates import is_period
from linreg.data.reading.sheet import Row, commonest

_ROWS = 80
_UNIT = re.compile(
    r"[(\[].*[)\]]|[kcdmµn]?(m|g|l|s|W|Wh|J|N|Pa|V|Hz)[23²³]?(/\w+)?|[MG]Wh?|hPa|°\s?[CF]?|%|‰"
    r"|kr(/\w+)?|NOK|EUR|USD|år|min|sek|timer|dager|tonn|stk|antall|prosent|poeng|liter|meter"
)
_ROUGH_NUMBER = re.compile(r"(ca\.? ?|[<>~] ?)?\d")


def is_units(row: Row) -> bool:
    """Sant for en rad som «cm; kg»."""
    return 2 * sum(bool(_UNIT.fullmatch(row.cells[i])) for i in row.filled) > len(row.filled)


def is_rule(text: str) -> bool:
    """Sant for en strek under kolonnenavnene."""
    return bool(re.fullmatch(r"[-=:+ ]*", text) and re.search("---|===", text))


class Shape:
    """Hvordan en vanlig datarad ser ut, å dømme etter de øverste radene."""

    def __init__(self, head: list[Row], quoted: bool) -> None:
        self.rows = [row for row in head[:_ROWS] if not is_rule(row.text)] or head
        self.quoted = quoted
        several = [row for row in self.rows if len(row.filled) > 1]
        numeric = [row for row in self.rows if row.values]
        if 2 * sum(row.has_entries for row in several) > len(several):  # også om alt mangler øverst
            numeric = [row for row in self.rows if row.values or row.has_entries]
        elif not several and sum(bool(row.words) for row in self.rows) > 2 * len(numeric) + 2:
            numeric = []  # én kolonne med ord
        data = [row for row in numeric if len(row.filled) > 1] or numeric or several or self.rows
        if len(several) < 2 and len(numeric) > 2 * len(several):
            data = numeric
        self.filled = median_low(len(row.filled) for row in data[len(data) // 3 :])
        data = [row for row in data if len(row.filled) >= min(self.filled, 3)]
        self.fields = commonest(len(row.cells) for row in data)
        self.left = min(row.filled[0] for row in data)
        self.single = all(row.filled[-1] == self.left for row in data)
        values = Counter(i for row in data for i in row.filled if i not in row.words)
        words = Counter(i for row in data for i in row.words)
        self.numeric = {i for i in values if values[i] >= words[i]} if numeric else set()

    def has_data(self, row: Row) -> bool:
        """Sant når raden har et tall, eller et tegn for manglende tall, i en tallkolonne."""
        return any(i in self.numeric and i not in row.words for i in row.filled)

    def is_label(self, row: Row) -> bool:
        """Sant for en rad som kan være kolonnenavn."""
        if row.filled[-1] <= self.left and not self.single:
            return self.quoted and self._named(row)
        if not row.values:
            return bool(row.words & self.numeric) or (not self.has_data(row) and self._named(row))
        if len(row.words) > len(row.values) and len(row.words & self.numeric) > len(row.values):
            return True
        return self._numbered(row)

    def _named(self, row: Row) -> bool:
        """R skriver ikke navn over radnavnene, så navnene står én kolonne for langt til venstre."""
        return row is self.rows[0] and len(row.words) == len(row.cells) == self.fields - 1

    def _numbered(self, row: Row) -> bool:
        """Sant når tallene i raden er navn: årstall, måneder eller 1, 2, 3."""
        places = sorted(row.values)
        cells = [row.cells[i] for i in places]
        steps = _steps(row)
        even = all(map(str.isdecimal, cells)) and len(steps) == 1 and steps != {0}
        above = next((r.filled for r in self.rows if r.line == row.line - 1 and not r.values), [])
        indented = row.filled[0] > self.left and not {self.left, *places} <= set(above)
        marked = bool(row.words & self.numeric) or indented
        if not all(map(is_period, cells)):
            return even and marked and row is self.rows[0]
        later = [r for r in self.rows if r.line > row.line and len(r.filled) > 1]
        lower_case = row.first.islower() and row.filled[0] in row.words  # «region; 2020»
        under_name = bool(above) and above[0] > self.left
        if indented and (under_name or all(r.filled[0] == self.left for r in later)):
            return True
        if lower_case and later and not any(r.first[0].islower() for r in later):
            return True
        below = [is_period(r.cells[i]) for r in later for i in places if i in r.values]
        if not below:
            return bool(later) and (marked or lower_case) and not any(r.values for r in later)
        if places[0] == self.left and not (even or len(steps) > 1 and min(steps) > 0):
            return False
        if len(set(cells)) == 1:
            return not any(below) or ((marked or lower_case) and sum(below) <= len(below) / 2)
        in_order = even and (len(cells) > 2 or marked or steps == {1} and bool(row.words))
        return 2 * sum(below) < len(below) or (in_order and _steps(later[0]) != steps)


def _steps(row: Row) -> set[int]:
    """Sprangene mellom de hele tallene i raden."""
    whole = [int(row.cells[i]) for i in sorted(row.values) if row.cells[i].isdecimal()]
    return {b - a for a, b in pairwise(whole)}


def find_header(shape: Shape) -> tuple[list[Row], Row | None]:
    """Radene med kolonnenavn, og den første dataraden."""
    rows = shape.rows
    if not shape.numeric:
        first = next(i for i, row in enumerate(rows) if len(row.filled) >= shape.filled)
        return [rows[first]], rows[first + 1] if first + 1 < len(rows) else None
    first = next((i for i in range(len(rows)) if _is_solid(shape, i)), len(rows))
    labels = [i for i in range(first) if shape.is_label(rows[i]) and _reaches(shape, rows[i])]
    if not labels:
        return [], rows[_first_without_header(shape, min(first, len(rows) - 1))]
    last = labels.pop()
    while labels and _could_be_data(shape, rows[last], rows[labels[-1]]):
        last = labels.pop()
    top = last
    while top and rows[top].gap is None and _belongs(shape, rows[top - 1], rows[top : last + 1]):
        top -= 1
    return rows[top : last + 1], rows[last + 1] if last + 1 < len(rows) else None


def _reaches(shape: Shape, row: Row) -> bool:
    """En tittel med et komma i er ikke bred nok til å være kolonnenavn."""
    return len(row.cells) + 1 >= shape.fields or 2 * len(row.cells) > shape.filled + 1


def _is_solid(shape: Shape, index: int) -> bool:
    """Sant for en rad som utvilsomt er data."""
    row = shape.rows[index]
    if not shape.has_data(row) or row.words & shape.numeric or shape.is_label(row):
        return False
    return len(row.filled) >= min(shape.filled, 3) and not _is_detail(shape, index)


def _is_detail(shape: Shape, index: int) -> bool:
    """Sant for opplysninger som «Eksportert; 01.02.2024» i et avsnitt over tabellen."""
    rows = shape.rows
    if any(len(row.filled) > 2 or 0 not in row.words for row in rows[: index + 1]):
        return False
    if rows[index].is_keyed and any(map(shape.is_label, rows[index + 1 :])):
        return True
    after = next((i for i in range(index + 1, len(rows)) if rows[i].gap is not None), None)
    if after is None or not shape.is_label(rows[after]) or after > 8:
        return False
    if not any(map(shape.has_data, rows[after + 1 :])):  # avsnittet under er fotnoter
        return False
    paragraph = [row for row in rows[:after] if len(row.filled) == 2]
    return (
        len(rows[after].filled) > 2
        or not shape.is_label(paragraph[0])
        or any(not row.values for row in paragraph[1:])
    )


def _first_without_header(shape: Shape, first: int) -> int:
    """I en fil uten kolonnenavn er alt som henger sammen med dataene og ligner dem, data."""
    rows = shape.rows
    for i in range(first):
        row = rows[i]
        odd = len(row.filled) == 1 or len(row.cells) != shape.fields and bool(row.words)
        alone = odd and rows[i + 1].gap is not None
        fits = len(row.cells) == shape.fields and not row.words & shape.numeric
        if (shape.has_data(row) or fits) and not alone and not row.first.startswith("#"):
            return i
    return first


def _is_complete(shape: Shape, row: Row) -> bool:
    """Sant når raden alene gir hver tallkolonne sitt eget navn."""
    names = [row.cells[i] for i in row.filled]
    return shape.numeric - {shape.left} <= set(row.filled) and len(set(names)) == len(names)


def _could_be_data(shape: Shape, row: Row, above: Row) -> bool:
    """Sant for «Oslo; ukjent», «Ola; 180 cm» og «Agder; 1988» rett under kolonnenavnene."""
    if row.gap is not None or len(above.cells) != len(row.cells) or above.is_keyed:
        return False
    values = [row.cells[i] for i in row.values]
    if not all(map(is_period, values)):
        return True
    if row.filled[0] > shape.left or is_units(row) or shape.single:
        return False
    if values:  # Samme årstall over flere kolonner er navn, og det er måneder også.
        named = bool(above.values) or _is_complete(shape, above)
        return named and all(map(str.isdecimal, values)) and not len(values) > 1 == len(set(values))
    words = {row.cells[i] for i in row.words & shape.numeric}
    fits = _is_complete(shape, above) and len(above.filled) >= len(row.filled)
    return fits and (len(words) == 1 or any(map(_ROUGH_NUMBER.match, words)))


def is_doubtful(shape: Shape, header: list[Row]) -> bool:
    """Sant når den nederste av flere rader med navn ikke trengs, og like gjerne kan være data."""
    if len(header) < 2 or is_units(header[-1]) or header[-1].filled[0] > shape.left:
        return False
    return header[-1].filled == header[-2].filled and _is_complete(shape, header[-2])


def _belongs(shape: Shape, row: Row, below: list[Row]) -> bool:
    """Sant når raden over kolonnenavnene trengs for å gi dem mening."""
    if len(row.cells) != len(below[0].cells) or row.first.startswith("#"):
        return False
    if len(below) == 1 and is_units(below[0]) and len(row.filled) >= len(below[0].filled):
        return True
    if row.filled[-1] <= shape.left or row.is_keyed:
        return False
    named = {i for lower in below for i in lower.filled}
    names = [tuple(lower.cells[i] for lower in below) for i in named]
    lacking = not named >= {shape.left, *row.filled} or len(set(names)) < len(names)
    return lacking or bool(below[0].values) or row.filled == below[0].filled
