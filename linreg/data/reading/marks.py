"""Er det komma eller punktum som er desimaltegn?"""

from linreg.data.reading.kinds import Reading

_CUSTOMARY = {";": ",", ",": ".", " ": "."}


def shown_marks(readings: list[Reading]) -> set[str]:
    """Desimaltegnene som celler i hele tabellen røper."""
    return set().union(*(reading.marks for reading in readings))


def decimal_mark(reading: Reading, shown: set[str], sep: str) -> str | None:
    """Desimaltegnet for celler som 1.234, eller None når ingenting avgjør det.

    Kolonnen selv veier tyngst. Ellers må resten av tabellen og skilletegnet være enige.
    """
    marks = reading.marks
    if not marks:
        written = {"," if "," in cell else "." for cell in reading.ambiguous}
        marks = shown | (written & {_CUSTOMARY.get(sep, "")})
    return next(iter(marks)) if len(marks) == 1 else None
