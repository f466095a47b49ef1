from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from listen.design.pairfile import read_pairs
from scoring.inputs.errors import InputError


def read(text, method=None, encoding="utf-8"):
    rows, problems = read_pairs(BytesIO(text.encode(encoding)), name="pairs.csv", method=method)
    if problems:
        raise InputError(*problems)
    return [(row.condition, row.method, row.a, row.b, row.expected, row.question) for row in rows]


def test_the_method_follows_the_row_then_the_option_then_the_answer():
    text = "condition,a,b,expected,method\none,x,y,B,\ntwo,x,y,,\nthree,x,y,x,2AFC\n"
    assert [(row[1], row[4]) for row in read(text)] == [("forced", 1), ("preference", None), ("forced", 0)]
    assert [(row[1], row[4]) for row in read(text, "abx")] == [("abx", None), ("abx", None), ("forced", 0)]


def test_a_file_as_a_spreadsheet_saves_it_reads_as_a_clean_one():
    clean = "condition,a,b,question\n007,é.wav,y.wav,Clearer?\n007,v.wav,w.wav,Clearer?\n"
    saved = "My test;;;\r\n\r\nCondition;A;B;Question;Notes\r\n"
    saved += "007; é.wav ;y.wav;Clearer?\r\n;;;\r\n007;v.wav;w.wav;;hi"
    assert read(saved, encoding="utf-8-sig") == read(saved, encoding="utf-16") == read(clean)


def test_spaces_that_look_alike_name_one_condition():
    assert {row[0] for row in read("condition,a,b\nopus 24,x,y\nopus\xa024,x,y\nopus  24,x,y")} == {"opus 24"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("condition,a\nc,x", "needs a header row with the columns condition,a,b"),
        ("condition,a,b\nc,x,", "line 2: b is empty"),
        ("condition,a,b,expected\nc,x,y,1", "line 2: expected is '1'"),
        ("condition,a,b,expcted\nc,x,y,a", "Did you mean 'expected'"),
        ("condition,a,b,expected\nc,x,y,a\nc,v,w,", "line 3: condition 'c' is preference here and forced"),
        ("condition,a,b\nOpus,x,y\nopus,v,w", "is spelled 'Opus' on line 2"),
        ("condition,a,b,method\nc,x,y,mushra", "method 'mushra' is not one of"),
        ("condition,a,b\n" + "c" * 201 + ",x,y", "condition is longer than 200"),
        ("condition,a,b\n" + "c,x,y\n" * 10_001, "past the limit of 10,000"),
        ("condition,a,b\n" + "c,x,\n" * 30, "And 10 more"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("column", ["notes", "description", "selected", "duration", "model", "section"])
def test_the_researchers_own_columns_are_passed_over(column):
    assert read(f"condition,a,b,{column}\nc,x,y,z") == read("condition,a,b\nc,x,y")


@given(st.text('ab,;"\n\r x\\', max_size=60))
def test_any_rows_are_read_whole_or_refused(body):
    try:
        rows = read("condition,a,b,expected\n" + body)
    except InputError:
        return
    assert all(all(row[:4]) and (row[4] in (0, 1)) == (row[1] == "forced") for row in rows)
