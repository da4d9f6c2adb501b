"""Snarveien for store filer: pandas leser en blokk, men bare når svaret sikkert blir det samme."""

import io

import numpy as np
import pandas as pd

from linreg.data.reading.blocks import count
from linreg.data.reading.cells import LOOKALIKES, MISSING, tidy
from linreg.data.reading.masking import MASKS, masked, unmasked
from linreg.data.reading.sheet import Column, Extent, Shortcut

_NO_MARK = "\x04"
_MANY = 2000


def read_block(
    block: bytes, sep: str, fields: int, extent: Extent, shortcut: Shortcut
) -> list[Column] | None:
    """Kolonnene i blokken, eller None hvis noe i den må ses nærmere på."""
    reserved = ["\0", *MASKS.values()] if len(shortcut.columns) < fields else ["\0"]
    if not sep.isascii() or any(ord(sign) in block for sign in reserved):
        return None
    for lookalike, ordinary in LOOKALIKES.items():
        if lookalike.encode()[0] in block:
            block = block.replace(lookalike.encode(), ordinary.encode())
    safe = masked(block, sep, shortcut)
    # Hvert tegn for manglende verdi koster tid. Resten tas med når en blokk har trengt dem.
    for missing in dict.fromkeys([shortcut.missing, MISSING]):
        if columns := _columns(block, safe, sep, fields, missing, shortcut):
            return columns[: extent.width] if _are_regular(columns, block, sep, extent) else None
        shortcut.missing = MISSING
    return None


def _columns(
    block: bytes, safe: bytes, sep: str, fields: int, missing: frozenset[str], shortcut: Shortcut
) -> list[Column] | None:
    """Kolonnene som pandas leser av `safe`, som er blokken med masker."""
    texts = set(range(fields)) - shortcut.columns
    try:
        frame = pd.read_csv(
            io.BytesIO(safe),
            sep=r"\s+" if sep == " " else sep,
            header=None,
            decimal=shortcut.decimal or _NO_MARK,
            thousands=shortcut.thousands or None,
            dtype={i: "category" if i in shortcut.repeating else object for i in texts} or None,
            parse_dates=sorted(shortcut.columns & shortcut.dates),
            date_format="ISO8601",
            na_filter=bool(missing),
            na_values=dict.fromkeys(shortcut.columns, missing - {""} if sep == " " else missing),
            keep_default_na=False,
            # Dette koster tid, så det er bare på når blokken ser ut til å trenge det.
            skipinitialspace=f"{sep} ".encode() in block[:10_000] or _has_late_quote(block),
            low_memory=False,
        )
    except (ValueError, OverflowError, IndexError):
        return None
    columns = [
        _texts(cells, safe is not block) if i in texts else _ready(cells.to_numpy(), i, shortcut)
        for i, (_, cells) in enumerate(frame.items())
    ]
    usable = [column for column in columns if column]
    return usable if len(columns) == len(usable) == fields else None


def _has_late_quote(block: bytes) -> bool:
    """Sant når et anførselstegn står etter et mellomrom."""
    if b'"' not in block or b" " not in block:
        return False
    signs = np.frombuffer(block, np.uint8)
    return bool(((signs[:-1] == ord(" ")) & (signs[1:] == ord('"'))).any())


def _ready(cells: np.ndarray, position: int, shortcut: Shortcut) -> Column | None:
    """Kolonnen, hvis pandas fikk tall eller datoer av alle cellene."""
    if position in shortcut.dates:
        usable = cells.dtype == "datetime64[us]"
    else:
        usable = cells.dtype.kind in "if"
        if usable and (position in shortcut.codes or cells.dtype.kind == "i"):
            usable = not (np.abs(cells) >= 1e15).any()  # fra 16 sifre kan et tall være en kode
    return Column([], np.broadcast_to(-1, len(cells)), cells) if usable else None


def _texts(cells: pd.Series, has_masks: bool) -> Column | None:
    if cells.dtype == "category":
        codes, texts = cells.cat.codes.to_numpy(), cells.cat.categories.tolist()
        if not isinstance(texts[0], str):  # pandas gjør om kategorier som ligner tall
            return None
    elif len(set(cells.to_numpy()[:_MANY])) == _MANY:  # navn eller numre, som ikke går igjen
        codes, texts = np.arange(len(cells)), cells.to_numpy().tolist()
    else:
        codes, unique = pd.factorize(cells.to_numpy())
        texts = unique.tolist()
    return Column(tidy(unmasked(texts) if has_masks else texts), codes)


def _are_regular(columns: list[Column], block: bytes, sep: str, extent: Extent) -> bool:
    """Sant når ingen rad er tom, for kort, for lang eller slukt av et anførselstegn."""
    if any(any(column.texts) for column in columns[extent.width :]):
        return False
    cells = (text for column in columns for text in column.texts) if b'"' in block else ()
    if any("\n" in text and text.count(sep) >= extent.needed - 1 for text in cells):
        return False
    if sep == " ":
        return "" not in columns[extent.width - 1].texts
    empty = columns[extent.needed - 1].blank()
    if not empty.any():
        return True
    separators = count(sep, block, slice(None)) - sum(_inside(sep, c) for c in columns)
    rows = np.flatnonzero(empty)
    for column in columns:
        rows = rows[column.blank(rows)]
    return separators == len(empty) * (len(columns) - 1) and not len(rows)


def _inside(sep: str, column: Column) -> int:
    """Hvor mange ganger skilletegnet står inni cellene."""
    if sep not in "".join(column.texts):
        return 0
    return int(np.array([text.count(sep) for text in column.texts])[column.codes].sum())
