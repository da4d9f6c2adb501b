"""A surprise deep in a big file gives what reading it cell by cell gives."""

import random

import pandas as pd
import pytest

import linreg as lr
from linreg.data.reading import blocks, fast

STYLES = {
    "norwegian": (";", ["7", "{i},5", "by{i}"]),
    "whole": (";", ["7", "{i}", "by"]),
    "spaced thousands": (";", ["7", "1\u00a0{i:03},5", "Gate 1 050"]),
    "point thousands": (";", ["7", "1.{i:03},5", "01.02.2020"]),
    "english": (",", ["7", "{i}.5", '"a, b"']),
    "three decimals": (",", ["7", "1.{i:03}", "0301"]),
    "logger": (",", ["-7", "2020-02-01 09:00:00.{i:03}", "09:15"]),
    "gaps": (";", ["..", "-{i},5", "2020-02-01"]),
    "aligned": (" ", ["7", "  {i}.5", "by"]),
}
CELLS = [
    "ukjent", "0301", "1.5", '"2,5"', "1.234", '"1,234"', '"1 200"', '"1 2"', '"1234 567"', "−4",
    "..", "", "inf", "True", "1e3", "5%", "12345678901234567", "01.1983", '"to\nlinjer"', '"åpen',
    '5"', "0.123", "-0", '" 3 "', ' "3"', "2020-02-30", "2020", "2020-02-01 10:00+01:00",
    "2020-02-01T10:00:00.123456789", "NaT", '"12 "', '"1  200"', '"12 ,5"', '"0 123"',
    '"1,234 567"', '"1 2345"', "12.", ".5", "1..200", "-007", "1e-05", "1e1.000",
]  # fmt: skip


@pytest.fixture
def outcomes(read_text, monkeypatch, capsys):
    """What reading gives as one block and as many: the table or refusal, and the alerts."""

    def run(text):
        for edge in 10**9, 100:
            monkeypatch.setattr(blocks, "EDGE_CHARACTERS", edge)
            monkeypatch.setattr(blocks, "BLOCK_CHARACTERS", 1200)
            try:
                data = read_text(text, quiet=True)
                # The note on 1.234 quotes an example, which a big file takes from its ends.
                said = [a for a in capsys.readouterr().out.splitlines() if "Er det feil" not in a]
                yield data.to_csv(), data.dtypes.tolist(), said
            except lr.LinregError as error:
                yield str(error)

    return run


def lines_of(style):
    sep, cells = STYLES[style]
    return sep, [sep.join("xyg"), *(sep.join(cells).format(i=i) for i in range(200))]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("position", range(3))
def test_late_cell(outcomes, style, position):
    sep, lines = lines_of(style)
    for cell in CELLS:
        cells = [template.format(i=1) for template in STYLES[style][1]]
        cells[position] = cell
        lines[120] = sep.join(cells)
        small, big = outcomes("\n".join(lines))
        assert big == small, cell


@pytest.mark.parametrize("style", ["whole", "spaced thousands", "point thousands", "english"])
def test_random_late_cell(outcomes, style):
    r = random.Random(style)
    for _ in range(30):
        sep, lines = lines_of(style)
        cells = lines[1].split(sep, 2)
        cells[r.randrange(2)] = '"' + "".join(r.choices("0001112  ..,-", k=r.randint(1, 9))) + '"'
        lines[r.randrange(110, 170)] = sep.join(cells)
        small, big = outcomes("\n".join(lines))
        assert big == small, cells


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    "line", ["", ";;", "..;..;..", "1;2", "1;2;3;4", "1;2;3;;", "x;y;g", "Del 2"]
)
def test_late_line(outcomes, style, line):
    sep, lines = lines_of(style)
    lines[120] = line.replace(";", sep)
    small, big = outcomes("\r\n".join(["Tittel", "", *lines, "", "Kilde: oss"]))
    assert big == small


@pytest.mark.parametrize("style", STYLES)
def test_ordinary_big_files_take_the_shortcut(outcomes, monkeypatch, style):
    read, read_block = [], fast.read_block
    monkeypatch.setattr(fast, "read_block", lambda *a: read.append(read_block(*a)) or read[-1])
    small, big = outcomes("\n".join(lines_of(style)[1]))
    assert big == small
    assert read and all(block[1].stored is not None for block in read)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-16-le", "utf-16-be"])
def test_a_big_file_with_its_only_letter_late(read_text, encoding):
    rows = [f"{i};{i},5;by" for i in range(130_000)]
    rows[120_000] = "120000;..;Bodø"
    data = read_text("\n".join(["x;y;g", *rows]), encoding)
    assert data["x"].tolist() == list(range(130_000))
    assert pd.isna(data["y"][120_000]) and data["g"][120_000] == "Bodø"


def test_a_late_byte_that_is_not_utf8_is_refused(tmp_path):
    rows = "Bodø;1,5\n".encode() * 150_000
    path = tmp_path / "blandet.csv"
    path.write_bytes(b"by;x\n" + rows + "Ås;2,5\n".encode("cp1252") + rows)
    with pytest.raises(lr.LinregError, match="tegnsettet"):
        lr.read(path)


def test_blank_stubs_are_filled_all_through(read_text):
    rows = [f"{2000 + i // 4 if i % 4 == 0 else ''};{'abcd'[i % 4]};{i},5" for i in range(6000)]
    data = read_text("\n".join([";;y", *rows]))
    assert data["kolonne1"].tolist() == [2000 + i // 4 for i in range(6000)]


def test_ids_truth_values_and_lone_carriage_returns(read_text):
    ids, answers = [f"P 0{i}" for i in range(9000)], ["True", "False", "True"] * 3000
    lines = [f"{i};{name};{answers[i]}" + "\r\n"[i < 900 or i > 8000] for i, name in enumerate(ids)]
    data = read_text("x;id;svar\n" + "".join(lines))
    assert data.to_dict("list") == {"x": list(range(9000)), "id": ids, "svar": answers}
