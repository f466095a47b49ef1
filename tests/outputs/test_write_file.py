import csv
import io
import itertools
import os
import resource
import stat
from contextlib import contextmanager

import pytest

from scoring.inputs.errors import InputError
from scoring.outputs.files import write_whole
from scoring.outputs.spreadsheets import csv_pieces, csv_text


@contextmanager
def room_for(size):
    """Writing a larger file fails, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_full_disk_leaves_the_earlier_file_and_nothing_else(tmp_path):
    write_whole(path := tmp_path / "answers.csv", "earlier")
    with room_for(10**6), pytest.raises(InputError, match=r"Cannot write .*answers.csv"):
        write_whole(path, itertools.repeat("x" * 1000, 2000))
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path):
    (path := tmp_path / "answers.csv").touch(mode=0o600)
    (link := tmp_path / "latest.csv").symlink_to(path)
    write_whole(link, "new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode), link.is_symlink()) == ("new", 0o600, True)


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_whole(pipe, "rows")
        assert reader.read() == "rows"


def test_a_table_has_one_mark_every_row_and_no_formula():
    rows = [["Müller", -1.5, None], ["=1+1", "\x1b=1+1", 'two\nlines, "quoted"']] * 700
    data = csv_text(["a", "b", "c"], rows).encode()
    assert (data[:4], data.count(b"\xef\xbb\xbf")) == (b"\xef\xbb\xbfa", 1)
    _, *read = csv.reader(io.StringIO(data.decode(), newline=""))
    assert read == [["Müller", "-1.5", ""], ["'=1+1", "\ufffd=1+1", 'two\nlines, "quoted"']] * 700


def test_an_endless_table_starts_at_once():
    pieces = csv_pieces(["n"], ([n] for n in itertools.count()))
    assert "".join(itertools.islice(pieces, 2)).startswith("\ufeffn\r\n0\r\n1\r\n")
