import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.inputs import tables
from scoring.inputs.errors import InputError
from scoring.inputs.tables import read_table

CLEAN = "run,value\ncafé,0.5\nbrûlé,-1.25\n"


def read(data):
    data = data.encode() if isinstance(data, str) else data
    table = read_table(io.BytesIO(data), ("run", "value"), name="metric.csv")
    return [(row.text("run"), row.number("value")) for row in table.rows]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r").encode("mac-roman"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("é", "e\u0301"),
        "sep=;\nrun;value\ncafé;0,5\nbrûlé;-1,25\n",
        'My results, 2nd try,,\n,,\n RUN , Value ,\n\n"café", "0,5",\n,,\nbrûlé,\u22121.25,\n',
        "value,note,run\n50%,x,café\nvalue,note,run\n-125e-2,,brûlé",
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(data):
    assert read(data) == [("café", 0.5), ("brûlé", -1.25)]


@pytest.mark.parametrize(
    ("cells", "separator", "numbers"),
    [
        (["1.234", "2.345"], ",", [1.234, 2.345]),
        (["1,234", "2,345"], ";", [1.234, 2.345]),
        (["1.234", "0,5"], ";", [1234, 0.5]),
        (["1.234", "0.5"], ";", [1.234, 0.5]),
        (["1,234", "1,234.5"], "\t", [1234, 1234.5]),
        (["1.234.567,5", "1\u202f234,5"], ";", [1234567.5, 1234.5]),
    ],
)
def test_the_column_settles_which_mark_is_decimal(cells, separator, numbers):
    text = "\n".join([f"run{separator}value", *(f"a{separator}{cell}" for cell in cells)])
    assert [number for _, number in read(text)] == numbers


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('run,value\na,"1,234"', "line 2: value '1,234' could be a decimal or a thousand"),
        ("run;value\na;1.234", "could be a decimal or a thousand"),
        ("run,value\n\na,0,5", "line 3: it has 3 cells"),
        ('run,value\n"a,1\nb,2', "line 2: check the quotes"),
        ("run,value\na,nan", "is not a number"),
        ("run,value\na,1e999", "too large"),
        ("run,value\na,", "value is empty"),
        ("run,value,Value\na,1,2", "2 columns named 'value'"),
        ("name,score\na,1", "needs a header row with the columns run,value"),
        ("run,value\n", "no rows"),
        ("", "It is empty"),
        (b"PK\x03\x04\x14\x00\x00\x00\x08\x00", "not a text file"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(data, message):
    with pytest.raises(InputError, match=message):
        read(data)


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(tables, "MAX_ROWS", 2)
    with pytest.raises(InputError, match="limit of 2 rows"):
        read(CLEAN)


def test_a_long_seed_keeps_every_digit():
    rows = read_table(io.BytesIO(b"seed\n9007199254740993\n7.0\n1.2E+17"), ["seed"], name="m.csv").rows
    assert [row.integer("seed") for row in rows[:2]] == [9007199254740993, 7]
    with pytest.raises(InputError, match="all its digits"):
        rows[2].integer("seed")


names = st.text('abcéñüÅß中я ,;"|', min_size=1).map(str.strip).filter(bool)


@given(
    st.lists(st.tuples(names, st.floats(allow_nan=False, allow_infinity=False)), min_size=1),
    st.sampled_from([(",", "."), (";", ","), ("\t", ".")]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_what_a_spreadsheet_writes_reads_back(rows, marks, encoding):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=marks[0])
    writer.writerows(
        [("run", "value"), *((name, repr(value).replace(".", marks[1])) for name, value in rows)]
    )
    assert read(text.getvalue().encode(encoding)) == rows


@pytest.mark.parametrize("data", [b"", bytes(range(256)), CLEAN.encode("utf-16")[:-1]])
def test_bytes_that_are_no_text_are_refused_in_one_message(data, caplog):
    with pytest.raises(InputError, match=r"not a text file|It is empty"):
        read(data)
    assert caplog.records == []
