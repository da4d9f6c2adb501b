"""One table, saved in many ordinary ways, gives one result."""

import csv
import datetime
import io
import random

import pandas as pd
import pytest

TOWNS = ["Ås", "Mo i Rana", "Bodø", "Tromsø, sentrum", "Sør; øst", 'Gården "Li"', "Værøy"]
NAMES = ["høyde", "vekt (kg)", "år", "pris, kr", "x", "Målt verdi", "andel %", "y_2"]
MAKERS = [
    lambda r: r.choice(TOWNS),
    lambda r: r.randint(-50, 900),
    lambda r: r.randint(1950, 2024),
    lambda r: r.randint(-(10**8), 10**8) / 100,
    lambda r: f"0{r.randint(101, 999)}",
    lambda r: datetime.datetime(r.randint(1990, 2024), r.randint(1, 12), r.randint(1, 28)),
]


def invent(r):
    size = r.choice([3, 5, 12, 40])
    makers = [lambda r: r.randint(0, 99) + 0.25, *r.choices(MAKERS, k=r.randint(1, 5))]
    columns = [[make(r) for _ in range(size)] for make in makers]
    for column in columns[1:]:
        if r.random() < 0.4:
            column[r.randrange(size)] = None
    r.shuffle(columns)
    return dict(zip(r.sample(NAMES, len(columns)), columns, strict=True))


def spelled_rows(table, r, sep):
    decimal = r.choice(",.")
    group = r.choice(["", "", " ", "\u00a0", "\u202f", "." if decimal == "," else ","])
    signs = str.maketrans({",": group, ".": decimal, "-": r.choice("-−")})
    missing = r.choice(["..", ".", ":", "-", "NA"] + [""] * (sep != " "))
    dates = r.choice(["%d.%m.%Y", "%Y-%m-%d"])

    def spell(value):
        if isinstance(value, float):
            return f"{value:,.2f}".translate(signs)
        if isinstance(value, datetime.datetime):
            return value.strftime(dates)
        return missing if value is None else str(value)

    return [list(map(spell, row)) for row in zip(*table.values(), strict=True)]


def surround(names, rows, r):
    if r.random() < 0.3:
        rows.insert(r.randrange(len(rows)), [])
    above = r.choice([[], [], [["Tabell 7: Målinger, etter sted og år"], []], [["Målinger"]]])
    below = r.choice([[], [], [[], []], [[], ["Kilde: egne tall"], ["Sist endret:"], ["2024"]]])
    return [*above, list(names), *rows, *below]


def as_text(table, r):
    sep = r.choice(";;,\t ")
    rows = surround(table, spelled_rows(table, r, sep), r)
    if sep != " " and r.random() < 0.5:
        width = len(table) + r.randint(0, 2)
        rows = [row + [""] * (width - len(row)) for row in rows]
    out = io.StringIO()
    out.write(f"sep={sep}\n" if sep != " " and r.random() < 0.1 else "")
    quoting = r.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ending = r.choice(["\n", "\r\n"])
    csv.writer(out, delimiter=sep, quoting=quoting, lineterminator=ending).writerows(rows)
    text = out.getvalue()
    encodings = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"]
    return text, r.choice(encodings + ["cp1252"] * 3 * (not {"−", "\u202f"} & set(text)))


@pytest.mark.parametrize("seed", range(60))
def test_one_table_one_result(seed, read_text, read_book, plain):
    r = random.Random(seed)
    table = invent(r)
    rows = [list(row) for row in zip(*table.values(), strict=True)]
    from_workbook = read_book({"Ark": surround(table, rows, r)})
    assert plain(from_workbook) == list(table.items())
    for _ in range(8):
        text, encoding = as_text(table, r)
        pd.testing.assert_frame_equal(
            read_text(text, encoding), from_workbook, check_exact=True, obj=f"{encoding} {text!r}"
        )


@pytest.mark.parametrize("seed", range(40))
def test_counts_that_look_like_years_stay_data(seed, read_text, read_book):
    r = random.Random(seed)
    years = list(range(2020, 2020 + r.randint(1, 3)))
    header = r.choice(
        [
            [["region", *years]],
            [["region", *(f"Døde {year}" for year in years)]],
            [["", "Døde", *[""] * (len(years) - 1)], ["", *years]],
        ]
    )
    rows = [[town, *(r.randint(300, 9000) for _ in years)] for town in TOWNS[: r.randint(2, 7)]]
    rows[0][1:] = r.sample(range(1950, 2019), len(years))
    out = io.StringIO()
    csv.writer(out, delimiter=";").writerows(sheet := [["00001: Døde"], [], *header, *rows])
    assert read_text(out.getvalue()).to_numpy().tolist() == rows
    assert read_book({"Ark": sheet}).to_numpy().tolist() == rows
