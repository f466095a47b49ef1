import io
import stat
import struct
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from earwitness.jobs import zips
from earwitness.jobs.listing import clean_path
from earwitness.jobs.zips import Zip
from scoring.inputs.errors import InputError


def zipped(entries, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return data.getvalue()


def unpack(data):
    archive, contents = Zip(io.BytesIO(data)), {}
    for name in archive.paths:
        with archive.open(name) as member:
            contents[name] = member.read()
    return contents


def with_entry_field(data, offset, form, value):
    """Changes a field of every entry in the table of contents."""
    first, *entries = data.split(b"PK\x01\x02")
    field, start = struct.pack(form, value), offset - 4
    return b"PK\x01\x02".join([first, *(e[:start] + field + e[start + len(field) :] for e in entries)])


def test_only_what_a_sweep_can_use_is_unpacked():
    clutter = [
        "top/",
        "__MACOSX/top/._a.wav",
        "top/._a.wav",
        "top/.git/x.json",
        "top/w.safetensors",
        "x.wav/",
    ]
    wanted = {"top\\sub\\A.WAV": b"1", "./top/sweep.yml": b"2"}
    assert unpack(zipped(dict.fromkeys(clutter, b"") | wanted)) == {
        "top/sub/A.WAV": b"1",
        "top/sweep.yml": b"2",
    }


@pytest.mark.parametrize(
    "name",
    ["Ôté.wav".encode(), unicodedata.normalize("NFD", "Ôté.wav").encode(), "Ôté.wav".encode("cp850")],
    ids=["linux", "macos", "windows"],
)
def test_accents_are_read_where_the_zip_states_no_encoding(name):
    stand_in = "x" * len(name)
    assert list(unpack(zipped({stand_in: b""}).replace(stand_in.encode(), name))) == ["Ôté.wav"]


@pytest.mark.parametrize(
    "name", ["../a.wav", "a/../../b.wav", "/a.wav", "C:\\a.wav", "..\\a.wav", "\\\\host\\a\\b.wav"]
)
def test_a_path_that_leaves_the_upload_is_refused(name):
    with pytest.raises(InputError, match="not a path inside"):
        unpack(zipped({name: b""}))


ONE = zipped({"a.wav": b"audio" * 100})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "cannot be read as a zip"),
        (ONE[:-10], "cut short"),
        (zipped({"a/b.wav": b"", "a\\b.wav": b""}), "stands twice"),
        (zipped({"a" * 300 + ".wav": b""}), "too long"),
        (zipped({"a.wav": b""}, zipfile.ZIP_BZIP2), "not compressed with Deflate"),
        (with_entry_field(ONE, 8, "<H", 1), "encrypted"),
        (with_entry_field(ONE, 38, "<I", stat.S_IFLNK << 16), "is a link"),
        (with_entry_field(ONE, 24, "<I", 3 * 10**9), "limit of 2 GB"),
        (with_entry_field(ONE, 24, "<I", 5), "a.wav cannot be read"),
        (
            with_entry_field(zipped({f"{n}.wav": b"" for n in range(9)}), 24, "<I", 2 * 10**9),
            "limit of 16 GB",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_that_cannot_be_used_is_refused_with_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        unpack(data)


@pytest.mark.parametrize(("limit", "value"), [("MAX_ENTRIES", 99), ("MAX_CONTENTS_BYTES", 1000)])
def test_too_many_entries_are_refused(monkeypatch, limit, value):
    monkeypatch.setattr(zips, limit, value)
    with pytest.raises(InputError, match="more than the limit"):
        unpack(zipped({f"{n}.bin": b"" for n in range(100)}))


def test_an_offset_past_any_file_is_refused():
    entry = zipfile.ZipInfo("a.wav")
    entry.extra = struct.pack("<HHQ", 0x7777, 8, 2**64 - 1)
    with_zip64_offset = zipped({entry: b""}).replace(b"\x77\x77\x08", b"\x01\x00\x08")
    with pytest.raises(InputError, match="cannot be read"):
        unpack(with_entry_field(with_zip64_offset, 42, "<I", 2**32 - 1))


@given(st.integers(0, len(ONE) - 1), st.integers(0, 255))
def test_a_damaged_zip_never_gives_other_bytes(position, byte):
    try:
        contents = unpack(ONE[:position] + bytes([byte]) + ONE[position + 1 :])
    except InputError:
        contents = {}
    assert set(contents.values()) <= {b"audio" * 100}


@given(st.text("./\\:aé\0 ", max_size=12))
def test_a_clean_path_stays_inside_and_stays_as_it_is(tmp_path, text):
    try:
        path = clean_path(text)
    except InputError:
        return
    assert tmp_path in (tmp_path / path).resolve().parents
    assert clean_path(path) == path
