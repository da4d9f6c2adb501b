"""Hva de første radene i en stor fil sier om hvordan resten kan leses."""

from linreg.data.reading.cells import MISSING, OTHER_MARK, are_code_shaped
from linreg.data.reading.dates import is_plain_iso
from linreg.data.reading.kinds import Reading
from linreg.data.reading.marks import decimal_mark, shown_marks
from linreg.data.reading.sheet import Shortcut


def find_shortcut(
    sample: list[Reading], sep: str, decimal: str | None, custom: set[str]
) -> Shortcut:
    numbers, mark, thousands = _plain_numbers(sample, sep, decimal, custom)
    dates = {i for i, r in enumerate(sample) if r.kind == "dates" and is_plain_iso(r.cells[0])}
    columns = [reading.column for reading in sample]
    return Shortcut(
        numbers | dates,
        mark,
        thousands,
        codes={i for i in numbers if are_code_shaped(sample[i].cells)},
        missing=MISSING.intersection(text for i in numbers | dates for text in columns[i].texts),
        dates=dates,
        repeating={i for i, reading in enumerate(sample) if _repeats_words(reading)},
    )


def _repeats_words(reading: Reading) -> bool:
    few = 2 * len(reading.column.texts) <= len(reading.column.codes)
    return few and reading.stray.lower() not in ("", "true", "false")


def _plain_numbers(
    sample: list[Reading], sep: str, decimal: str | None, custom: set[str]
) -> tuple[set[int], str, str]:
    """Kolonnene med vanlige tall, desimaltegnet og tusenskillet."""
    shown = shown_marks(sample)
    marks = shown | {decimal_mark(r, shown, custom) or "?" for r in sample if r.ambiguous}
    if not decimal and (len(marks) > 1 or "?" in marks):
        return set(), "", ""
    mark = decimal or next(iter(marks), "")
    columns = {
        i
        for i, reading in enumerate(sample)
        if reading.numbers and not any(number.unit for number in reading.numbers.values())
    }
    written = "".join(cell for i in columns for cell in sample[i].cells)
    groups = [sign for sign in (" ", OTHER_MARK.get(mark)) if sign and sign in written]
    if sep in groups:
        columns = {i for i in columns if not any(sep in cell for cell in sample[i].cells)}
    return columns, mark, next((sign for sign in groups if sign != sep), "")


def doubtful(shortcut: Shortcut, readings: list[Reading], decimal: str | None) -> set[int]:
    """Kolonnene med ferdige verdier som resten av filen sår tvil om."""
    stored = {i for i, reading in enumerate(readings) if reading.column.stored is not None}
    numbers, dates = stored - shortcut.dates, stored & shortcut.dates
    if decimal or not _contradicts(shortcut.decimal, readings):
        numbers = {i for i in numbers if readings[i].kind != "numbers"}
    return numbers | {i for i in dates if readings[i].kind != "dates"}


def _contradicts(mark: str, readings: list[Reading]) -> bool:
    shown = shown_marks(readings)
    if not mark or shown == {mark}:
        return False
    return bool(shown) or any(OTHER_MARK[mark] in cell for r in readings for cell in r.ambiguous)
