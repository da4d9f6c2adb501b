"""Det tekstfiler og regneark har felles: rader øverst og nederst, og kolonner imellom."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import numpy as np
import pandas as pd

from linreg.data.reading.cells import MISSING, parse_number, tidy
from linreg.data.reading.dates import is_date

EDGE_ROWS = 300


def is_value(cell: str) -> bool:
    """Sant for tall og datoer."""
    return parse_number(cell) is not None or is_date(cell)


def commonest(counts: Iterable[int]) -> int:
    """Det vanligste antallet, og det største av dem hvis det står likt."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)


@dataclass
class Row:
    """En rad med innhold. `gap` er antall celler i den tomme raden over, om det er en slik."""

    line: int
    cells: list[str]
    gap: int | None = None

    @cached_property
    def filled(self) -> list[int]:
        return [i for i, cell in enumerate(self.cells) if cell]

    @cached_property
    def values(self) -> set[int]:
        return {i for i in self.filled if is_value(self.cells[i])}

    @cached_property
    def words(self) -> set[int]:
        return {i for i in self.filled if self.cells[i] not in MISSING} - self.values

    @property
    def has_entries(self) -> bool:
        """Sant for flere celler, der minst én er et tall eller et tegn for manglende tall."""
        return len(self.filled) > max(1, len(self.words))

    @property
    def first(self) -> str:
        return self.cells[self.filled[0]]

    @property
    def is_keyed(self) -> bool:
        """Sant for «Kilde:» og lignende."""
        return self.first.endswith(":") and self.first != ":"

    @property
    def text(self) -> str:
        return " ".join(self.cells[i] for i in self.filled)


def rows_with_content(records: Iterable[tuple[int, list[str]]]) -> Iterable[Row]:
    gap = None
    for line, record in records:
        cells = tidy(record)
        if any(cells):
            yield Row(line, cells, gap)
        gap = None if any(cells) else len(cells)


@dataclass
class Column:
    """Rad i har teksten `texts[codes[i]]`, eller den ferdige verdien `stored[i]` med koden −1."""

    texts: list[str]
    codes: np.ndarray
    stored: np.ndarray | None = None

    @classmethod
    def of(cls, cells: np.ndarray) -> "Column":
        """Kolonnen med disse tekstene, der None står for et ferdig tall."""
        codes, texts = pd.factorize(cells)
        return cls(tidy(texts.tolist()), codes)

    def blank(self, rows: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Om cellen er tom, for hver av radene."""
        codes = self.codes[rows]
        blank = np.zeros(len(codes), bool) if self.stored is None else pd.isna(self.stored[rows])
        if self.texts and (self.stored is not None or not all(self.texts)):
            empty = np.array([not text for text in self.texts])
            blank = np.where(codes < 0, blank, empty[codes])
        return blank

    def first_row(self, cells: Collection[str]) -> int:
        """Den første raden der en av `cells` står."""
        wanted = [code for code, text in enumerate(self.texts) if text in cells]
        return int(np.isin(self.codes, wanted).argmax())


@dataclass
class Extent:
    """Hvor dataene står: fra linjen `start` til `footer` rader fra slutten."""

    start: int
    footer: int
    width: int
    needed: int


@dataclass
class Shortcut:
    """Kolonnene der pandas kan lese verdiene direkte, og det de første radene viser om filen."""

    columns: set[int]
    decimal: str = ""
    thousands: str = ""
    codes: set[int] = field(default_factory=set)  # én null foran ville gjort disse til koder
    missing: frozenset[str] = frozenset()
    dates: set[int] = field(default_factory=set)
    repeating: set[int] = field(default_factory=set)  # kolonner med få forskjellige ord


class Sheet(Protocol):
    """En tekstfil eller et ark."""

    sep: str
    quoted: bool  # radene begynner med anførselstegn
    head: list[Row]
    tail: list[Row]

    def sample(self, extent: Extent) -> list[Column] | None:
        """De første radene, hvis filen er så stor at en snarvei lønner seg."""

    def columns(self, extent: Extent, shortcut: Shortcut) -> list[Column]:
        """Alle radene. Bare kolonnene i `shortcut` kan ha ferdige verdier."""

    def place(self, extent: Extent, row: int) -> str:
        """Hvor i filen datarad nummer `row` står, som «linje 12»."""
