"""Hvor slutter dataene, og hvor begynner fotnotene?"""

import re

import numpy as np
import pandas as pd

from linreg.data.reading.header import Shape
from linreg.data.reading.sheet import Row

SUMS_UP = "er tatt med, men ser ut til å oppsummere de andre radene."
_NOTE = re.compile(
    r"(kilde|source|merk|merknad|note|fotnote|tegnforklaring|copyright)r?s?\b\s*(:|$)"
    r"|[#©*¹²³]|\d\) |\d [a-zæøå].*\.$|```|data er gyldig|.{0,40}(:( |$)| = )",
    re.I,
)
_TOTAL = re.compile(
    r"(sum|totalt?|totalsum|grand total|i alt|gjennomsnitt|snitt|average|mean|median"
    r"|standardavvik|varians)\b:?",
    re.I,
)


def find_footer(shape: Shape, tail: list[Row]) -> int:
    """Antall rader nederst som er merknader. I tvil er en rad data."""
    end = len(tail)
    while end and not _is_data(shape, tail[end - 1], tail[max(0, end - 2)]):
        end -= 1
    labels = [row.first for row in tail[:end]]
    while end < len(tail) and not _opens_footer(shape, tail[end], labels):
        end += 1
    return len(tail) - end


def is_total(row: Row) -> bool:
    return bool(_TOTAL.fullmatch(row.first) and row.values)


def ends_with_sums(data: pd.DataFrame) -> bool:
    """Sant når tallene i siste rad er summen av tallene over, slik Autosummer i Excel lager dem."""
    columns = [column.to_numpy() for _, column in data.items() if column.dtype.kind in "fi"]
    columns = [values for values in columns if len(values) > 3 and 0 < abs(values[-1]) < np.inf]
    return len(columns) > 1 and all(
        np.isclose(values[-1], values[:-1].sum(where=~np.isnan(values[:-1])), atol=0)
        for values in columns
    )


def _is_data(shape: Shape, row: Row, above: Row) -> bool:
    if shape.single:
        return shape.has_data(row) and not above.is_keyed
    if len(row.filled) < 2 or _is_prose(shape, row):
        return False
    if row.is_keyed and len(row.filled) == 2:
        return above.is_keyed and above.values == row.values != set()
    return shape.has_data(row) or (not shape.numeric and len(row.filled) >= shape.filled)


def _is_prose(shape: Shape, row: Row) -> bool:
    """Sant for en setning som er delt opp fordi den inneholder skilletegnet."""
    misplaced = bool(row.words & shape.numeric) or len(row.cells) != shape.fields
    wordy = row.gap is not None and len(row.text.split()) > max(2, 3 * len(row.values))
    return misplaced and (wordy or bool(_NOTE.match(row.text)))


def _opens_footer(shape: Shape, row: Row, labels: list[str]) -> bool:
    """Sant for en rad uten data som ikke ligner radene over. De begynner med `labels`."""
    alone, odd_width = len(row.filled) == 1, len(row.cells) != shape.fields
    if _is_prose(shape, row):
        return True
    if row.filled[0] not in row.words:
        return False
    if row.filled[0] > shape.left and not odd_width and row.gap is None:
        return False
    if _NOTE.match(row.first) and sum(bool(_NOTE.match(label)) for label in labels) < 2:
        return len(row.filled) <= 2
    longest = max(map(len, labels), default=0)
    if alone and shape.numeric and len(row.first.split()) >= 4 and len(row.first) > 1.5 * longest:
        return True
    if shape.single:
        return False
    if row.gap is not None:
        return odd_width or (row.gap > 1 and alone)
    return row.filled[0] in shape.numeric and not row.values and (alone or odd_width)
