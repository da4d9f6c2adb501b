"""Er det komma eller punktum som er desimaltegn?"""

import re

from linreg.data.reading.kinds import Reading


def customary_marks(sep: str, title: str) -> set[str]:
    """Desimaltegnene som er vanlige i en slik fil."""
    if re.match(r"\d{5}: ", title):  # Statistikkbanken bruker ingen av dem som tusenskille.
        return {",", "."}
    return {";": {","}, ",": {"."}, " ": {"."}}.get(sep, set())


def shown_marks(readings: list[Reading]) -> set[str]:
    """Desimaltegnene som celler i hele tabellen røper."""
    return set().union(*(reading.marks for reading in readings))


def decimal_mark(reading: Reading, shown: set[str], custom: set[str]) -> str | None:
    """Desimaltegnet for celler som 1.234, eller None når ingenting avgjør det.

    Kolonnen selv veier tyngst. Ellers må resten av tabellen og det vanlige være enige.
    """
    marks = reading.marks
    if not marks:
        written = {"," if "," in cell else "." for cell in reading.ambiguous}
        marks = shown | (written & custom)
    return next(iter(marks)) if len(marks) == 1 else None
