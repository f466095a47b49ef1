import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.inputs.errors import InputError
from scoring.repool.labels import parse_labels, read_labels

AUDACITY = "0.250000\t0.500000\tsnare, late; 2\n1.125000\t1.125000\tclé\n"


@pytest.mark.parametrize(
    "text",
    [
        AUDACITY,
        AUDACITY.replace("\n", "\r\n\r\n"),
        AUDACITY.replace("\n", "\r"),
        AUDACITY.replace("\n", "\n\\\t-1.000000\t6334.588867\n"),
        "My labels\n\nstart\tend\tlabel\n" + AUDACITY + "\t\t\n",
        "0,25\t0,5\n1,125\t1,125\n",
        "0,25;0,5;snare\n1,125;1,125;\n",
        '0.25,0.5,"snare, late"\n"1,125","1,125"\n',
        "0.25   0.5  snare\n  1.125 1.125",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_labels_as_people_save_them(tmp_path, text, encoding):
    (tmp_path / "Seed 7.TXT").write_bytes(text.encode(encoding))
    assert read_labels([tmp_path / "Seed 7.TXT"]) == {7: [(0.25, 0.5), (1.125, 1.125)]}


def test_the_folder_may_name_the_seed_and_files_of_one_seed_add_up(tmp_path):
    (tmp_path / "cos-seed23").mkdir()
    files = {"cos-seed23/Labels 1.txt": "1\t2", "seed23.txt": "0\t1", "cos-seed23/seed7.txt": "none\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert read_labels(tmp_path / name for name in files) == {7: [], 23: [(0, 1), (1, 2)]}


def test_a_file_that_does_not_say_which_seed_it_labels_is_refused(tmp_path):
    (tmp_path / "Labels 1.txt").write_text(AUDACITY)
    with pytest.raises(InputError, match="Name it like seed7"):
        read_labels([tmp_path / "Labels 1.txt"])


@pytest.mark.parametrize(
    "line", ["2\t1\tx", "0:01.5\t0:02", "1.5\tkick", "1,500000,2,500000", "1\tnan", "oops"]
)
def test_a_line_that_is_no_label_is_named(line):
    with pytest.raises(InputError, match=r"seed7\.txt, line 3"):
        parse_labels(AUDACITY + line, name="seed7.txt")


@pytest.mark.parametrize("start", ["NaN", "#REF!", "about 0.1", ""])
def test_a_damaged_first_label_is_not_taken_for_a_title(start):
    with pytest.raises(InputError, match="line 1"):
        parse_labels(f"{start}\t0.200000\tkick\n{AUDACITY}", name="seed7.txt")


@pytest.mark.parametrize("text", ["", "some notes\nabout the song"])
def test_text_without_labels_is_refused(text):
    with pytest.raises(InputError, match="holds no labels"):
        parse_labels(text, name="seed7.txt")


@given(
    st.lists(st.tuples(st.integers(0, 600_000), st.integers(0, 600_000), st.text("ab ,;\"'|\t1")), min_size=1)
)
def test_whatever_audacity_writes_is_read_back(labels):
    spans = [(min(a, b) / 1000, max(a, b) / 1000) for a, b, _ in labels]
    text = "".join(f"{a:f}\t{b:f}\t{label[2]}\n" for (a, b), label in zip(spans, labels, strict=True))
    assert parse_labels(text, name="seed1.txt") == spans
