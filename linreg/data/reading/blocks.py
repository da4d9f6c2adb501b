"""Del teksten i blokker av hele rader."""

import codecs
import math
import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from linreg.data.reading.sheet import EDGE_ROWS
from linreg.data.reading.source import Text

EDGE_CHARACTERS = 10_000
BLOCK_CHARACTERS = 4_500_000
_SEP_LINE = re.compile(r'"?sep=([^\r\n"])"?[;,\t]*\r?\n', re.I)
_HEAD_ROWS = 100


@dataclass
class Body:
    """Teksten fra plassen `start`, der linje nummer `line` begynner."""

    text: Text
    start: int
    line: int

    @cached_property
    def head(self) -> bytes:
        """Nok av starten til å se hvordan tabellen er satt opp."""
        end = self.start
        for row in range(_HEAD_ROWS):  # Er radene brede, holder det med færre.
            if row < _HEAD_ROWS // 10 or end - self.start < 2 * EDGE_CHARACTERS:
                end = _line_end(self.text, end)
        end = _row_end(self.text, self.start, max(end - 1, self.start + EDGE_CHARACTERS))
        return self.text[self.start : end]

    def whole(self) -> str:
        return self.text[self.start :].decode()

    def blocks(self) -> list[slice]:
        """Den første og den siste blokken er små, og en liten fil er én blokk."""
        text, edge = self.text, len(self.head)
        last = len(text[:].rstrip()) if text[-edge:].isspace() else len(text)
        cuts = [self.start, self.start + edge] if last - self.start > 3 * edge else [self.start]
        # Brede tabeller får større blokker, for hver kolonne i hver blokk koster litt tid.
        most = BLOCK_CHARACTERS * min(6, 1 + edge // (200 * (1 + self.head.count(b"\n"))))
        size = last // (4 * math.ceil(last / (4 * most)) or 1)  # like mye til hver tråd
        while len(cuts) > 1 and cuts[-1] < last - 2 * edge:
            cuts.append(_row_end(text, cuts[-1], min(cuts[-1] + size, last - edge)))
        cuts = [self.start, *(cut for cut in cuts[1:] if cut < last), len(text)]
        return [slice(start, end) for start, end in zip(cuts, cuts[1:], strict=False)]


def opening(text: Text, skip: int) -> tuple[Body, str | None]:
    """Teksten etter linjene som hoppes over, og tegnet i en sep=-linje."""
    if b"\n" not in text[:100_000]:
        text = text[:].replace(b"\r", b"\n")
    start = len(codecs.BOM_UTF8) if text[:3] == codecs.BOM_UTF8 else 0
    declared = _SEP_LINE.match(text[start:100_000].decode(errors="ignore"))
    skip = max(skip, 1) if declared else skip
    for _ in range(min(skip, len(text))):
        start = _line_end(text, start)
    return Body(text, start, skip + 1), declared[1] if declared else None


def count(sign: str, text: Text, block: slice) -> int:
    """Hvor mange ganger tegnet står i blokken. Dette går tre ganger så fort som `bytes.count`."""
    return int(np.count_nonzero(np.frombuffer(text, np.uint8)[block] == ord(sign)))


def _line_end(text: Text, position: int) -> int:
    return text.find(b"\n", position) + 1 or len(text)


def _row_end(text: Text, start: int, position: int) -> int:
    """Første linjeskift etter `position` som ikke står inni anførselstegn."""
    nearest = end = _line_end(text, position)
    if text.find(b'"', start, end) < 0:
        return end
    quotes = 0
    for _ in range(EDGE_ROWS):
        quotes += count('"', text, slice(start, end))
        if quotes % 2 == 0:
            return end
        start, end = end, _line_end(text, end)
    return nearest
