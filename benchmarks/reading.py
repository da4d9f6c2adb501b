"""Time lr.read beside a correctly configured pandas.read_csv."""

import csv
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import linreg as lr
from benchmarks.timing import seconds
from linreg.data.reading.cells import parse_number

NORWEGIAN = {"sep": ";", "decimal": ","}


def numbers(rows: int) -> pd.DataFrame:
    rng = np.random.default_rng(1)
    table = pd.DataFrame(rng.normal(5000, 2000, (rows, 6)).round(2), columns=list("abcdef"))
    return table.assign(count=rng.integers(0, 10**6, rows))


def mixed(rows: int) -> pd.DataFrame:
    rng = np.random.default_rng(2)
    days = pd.Timestamp("2000-01-01") + pd.to_timedelta(rng.integers(0, 9000, rows), unit="D")
    return numbers(rows).assign(
        a=lambda table: table["a"].mask(rng.random(rows) < 0.05),
        town=rng.choice(["Bodø", "Ås", "Mo i Rana"], rows),
        code=rng.choice(["0301", "1103", "4601"], rows),
        day=days.strftime("%d.%m.%Y"),
    )


def normal(rows: int, columns: int) -> pd.DataFrame:
    return pd.DataFrame(np.random.default_rng(3).normal(50, 9, (rows, columns))).add_prefix("x")


def with_towns(rows: int) -> pd.DataFrame:
    return numbers(rows).assign(a=np.resize(["Bodø", "Ås", "Mo i Rana"], rows))


def grouped(value: float) -> str:
    return f"{value:,.2f}".replace(",", " ").replace(".", ",")


# name: (table, settings for to_csv, settings for read_csv)
LAYOUTS: dict[str, tuple[Callable[[int], pd.DataFrame], dict[str, Any], dict[str, Any]]] = {
    "commas, numbers": (numbers, {}, {}),
    "semicolons, decimal commas": (numbers, NORWEGIAN, NORWEGIAN),
    "spaces between thousands": (
        numbers,
        {"sep": ";", "float_format": grouped},
        NORWEGIAN | {"thousands": " "},
    ),
    "separated by spaces": (numbers, {"sep": " "}, {"sep": r"\s+"}),
    "Excel's UTF-8, with text": (with_towns, NORWEGIAN | {"encoding": "utf-8-sig"}, NORWEGIAN),
    "quoted text, as from R": (with_towns, {"quoting": csv.QUOTE_NONNUMERIC}, {}),
    "gaps": (lambda rows: numbers(rows).mask(numbers(rows) < 2000), NORWEGIAN, NORWEGIAN),
    "unrounded numbers": (partial(normal, columns=5), {}, {}),
    "300 columns": (lambda rows: normal(rows // 30, 300).round(2), NORWEGIAN, NORWEGIAN),
    "an ID in every row": (
        lambda rows: numbers(rows).assign(id=[f"P{row}" for row in range(rows)]),
        NORWEGIAN,
        NORWEGIAN,
    ),
    "a time in every row": (
        lambda rows: numbers(rows).assign(a=pd.date_range("2020", periods=rows, freq="min")),
        {},
        {"parse_dates": ["a"]},
    ),
    "cp1252, numbers": (
        lambda rows: numbers(rows).rename(columns={"a": "høyde"}),
        NORWEGIAN | {"encoding": "cp1252"},
        NORWEGIAN | {"encoding": "cp1252"},
    ),
    "cp1252, text, codes, dates, gaps": (
        mixed,
        NORWEGIAN | {"encoding": "cp1252", "na_rep": ".."},
        NORWEGIAN
        | {"encoding": "cp1252", "na_values": "..", "dtype": {"code": str}}
        | {"parse_dates": ["day"], "date_format": "%d.%m.%Y"},
    ),
}


def read_afresh(path: Path) -> pd.DataFrame:
    parse_number.cache_clear()
    return lr.read(path, quiet=True)


def compare(path: Path, layout: str, rows: int, megabytes: int = 0) -> None:
    make, writing, reading = LAYOUTS[layout]
    make(rows).to_csv(path, index=False, **writing)
    if megabytes:
        make(rows * megabytes * 10**6 // path.stat().st_size).to_csv(path, index=False, **writing)
    read, read_csv = partial(read_afresh, path), partial(pd.read_csv, path, **reading)
    assert read().equals(read_csv()), layout
    ours, theirs = seconds(read, runs=5), seconds(read_csv, runs=5)
    size = f"{path.stat().st_size / 10**6:.0f} MB" if megabytes else f"{rows} rows"
    show(layout, size, ours, theirs)


def first_call(module: str, function: str, path: Path) -> float:
    """The time of the first call in a fresh process, with what it imports and sets up."""
    code = f"import sys, time, {module}; start = time.perf_counter(); "
    code += f"data = {module}.{function}(sys.argv[1]); print(time.perf_counter() - start)"
    runs = (subprocess.check_output([sys.executable, "-c", code, path]) for _ in range(5))
    return min(float(output.split()[-1]) for output in runs)


def show(name: str, size: str, ours: float, theirs: float) -> None:
    print(f"{name:34}{size:>11}{ours:9.3f} s{theirs:9.3f} s{ours / theirs:7.2f}x")


def run() -> None:
    print(f"{'':34}{'size':>11}{'lr.read':>11}{'pandas':>11}{'ratio':>8}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "data.csv"
        for layout in LAYOUTS:
            compare(path, layout, rows=50_000, megabytes=100)
            if layout == "commas, numbers":
                firsts = first_call("linreg", "read", path), first_call("pandas", "read_csv", path)
                show("  the first call in a process", "", *firsts)
        for rows in 10, 1000, 20_000:
            compare(path, "semicolons, decimal commas", rows)
