import os
import struct

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from scoring.audio.decoding import files
from scoring.audio.decoding.files import read_audio
from scoring.audio.measures import Measured, Problem
from scoring.inputs.errors import InputError
from tests.audio.clips import compared, encode, notes, outcome, write

AUDIO = notes(seconds=3)
WAV = encode(AUDIO)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "clip"


def refusal(path, data=None):
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(InputError) as refused:
        read_audio(path)
    assert str(refused.value) == str(outcome(path))
    return str(refused.value).removeprefix(f"{path} ")


def with_sizes(riff, data):
    return WAV[:4] + struct.pack("<I", riff) + WAV[8:40] + struct.pack("<I", data) + WAV[44:]


@pytest.mark.parametrize(
    "kind",
    [
        "WAV PCM_24", "WAV PCM_32", "WAV FLOAT", "WAV DOUBLE", "WAVEX PCM_16", "RF64 PCM_24", "W64 FLOAT",
        "FLAC PCM_16", "FLAC PCM_24", "AIFF PCM_16", "CAF ALAC_16", "AU PCM_16",
    ],
)  # fmt: skip
def test_a_lossless_format_changes_nothing(tmp_path, kind):
    plain = outcome(write(tmp_path / "plain.wav", AUDIO, subtype="PCM_16"))

    other = outcome(write(tmp_path / "other", AUDIO, 22050, *kind.split()))

    assert (other.features, other.clip.fingerprint) == (plain.features, plain.clip.fingerprint)


@pytest.mark.parametrize("format", ["MP3", "OGG"])
def test_a_lossy_file_reads_in_pieces_as_it_does_whole(path, monkeypatch, format):
    path.write_bytes(encode(AUDIO, format=format))
    monkeypatch.setattr(files, "PIECE_FRAMES", 4096)

    audio, rate = read_audio(path)

    assert (audio.shape, audio.dtype, rate) == (AUDIO.shape, np.float32, 22050)
    np.testing.assert_allclose(audio, soundfile.read(path)[0], atol=1e-6)


@pytest.mark.parametrize("name", ["LOUD.WAV", "un été à Nîmes.wav", "really a wav.mp3"])
def test_the_name_does_not_matter(tmp_path, name):
    assert np.array_equal(read_audio(write(tmp_path / name, AUDIO))[0], AUDIO)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(with_sizes(0xFFFFFFFF, 0xFFFFFFFF), id="piped by ffmpeg"),
        pytest.param(with_sizes(0x7FFFF024, 0x7FFFF000), id="piped by sox"),
        pytest.param(with_sizes(len(WAV), len(WAV) - 44), id="file size counts its own header"),
        pytest.param(WAV + b"TAG" + bytes(125), id="tagged at the end"),
    ],
)
def test_a_wav_with_a_harmless_wrong_size_reads_whole(path, data):
    path.write_bytes(data)

    assert np.array_equal(read_audio(path)[0], AUDIO)


@pytest.mark.parametrize("format", ["WAV", "WAVEX", "RF64", "W64", "AIFF", "AU", "FLAC", "OGG", "MP3"])
@pytest.mark.parametrize("missing", [100, 3000])
def test_a_file_cut_short_is_refused(path, format, missing):
    assert "cut short" in refusal(path, encode(AUDIO, format=format)[:-missing])


@pytest.mark.parametrize("format", ["WAV", "RF64", "W64", "AIFF", "AU", "CAF", "OGG"])
def test_a_file_that_its_renderer_still_has_open_is_refused(path, format):
    with soundfile.SoundFile(path, "w", 22050, 2, format=format) as file:
        file.write(AUDIO)

        assert "Let the renderer finish it" in refusal(path)


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf, 1e300])
def test_a_sample_that_is_not_finite_is_refused(path, value):
    audio = AUDIO.copy()
    audio[-1, 1] = value

    assert "NaN or infinite" in refusal(path, encode(audio, subtype="DOUBLE"))


@pytest.mark.parametrize(
    ("shape", "rate", "cause"),
    [
        ((8000, 1), 7999, "sample rate of 7,999 Hz"),
        ((200_000, 1), 192_001, "sample rate of 192,001 Hz"),
        ((8000, 6), 8000, "6 channels"),
        ((0, 1), 8000, "is empty"),
        ((1599, 1), 8000, "too short: it holds 199 ms"),
        ((601 * 8000, 1), 8000, "too long: it holds over 600 s"),
    ],
)
def test_a_clip_past_a_limit_is_refused_from_its_header(path, monkeypatch, shape, rate, cause):
    data = encode(np.zeros(shape), rate)
    monkeypatch.delattr(soundfile.SoundFile, "read")

    assert cause in refusal(path, data)


def test_a_huge_file_is_refused_unread(path):
    path.write_bytes(WAV)
    os.truncate(path, 50_000_000_000)

    assert "is over 2 GB" in refusal(path)


def test_what_is_no_audio_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe.wav")

    assert "does not exist" in refusal(tmp_path / "absent.wav")
    assert "is not a file" in refusal(tmp_path)
    assert "is not a file" in refusal(tmp_path / "pipe.wav")
    assert "is not audio" in refusal(tmp_path / "empty.wav", b"")
    for name in "notes.raw", "notes.au":  # libsndfile takes any bytes for audio by the second's name
        assert "is not audio" in refusal(tmp_path / name, b"Remember the milk. " * 9000)


@pytest.mark.parametrize(
    ("clip", "rate", "cause"),
    [
        (notes(rate=32000), 32000, "sample rate of 32,000 Hz, and its zero clip of 22,050 Hz"),
        (notes(channels=1), 22050, "is mono, and its zero clip stereo"),
        (notes(seconds=1.06), 22050, "is 1.060 s long, and its zero clip 1.000 s"),
    ],
)
@pytest.mark.parametrize("level_only", [False, True])
def test_a_clip_unlike_its_zero_clip_is_a_problem(tmp_path, clip, rate, cause, level_only):
    path = write(tmp_path / "clip.wav", clip, rate)

    problem = outcome(path, write(tmp_path / "zero.wav", notes()), level_only=level_only)

    assert problem.path == path
    assert cause in problem.reason


def test_a_fault_in_the_zero_clip_is_laid_at_its_door(tmp_path):
    assert compared(tmp_path, AUDIO, AUDIO * np.nan).path.name == "zero.wav"


@given(st.dictionaries(st.integers(0, 43), st.integers(0, 255), max_size=4))
def test_any_damage_to_a_header_gives_measures_or_a_problem(tmp_path_factory, changes):
    data = bytearray(WAV)
    for position, value in changes.items():
        data[position] = value
    path = tmp_path_factory.getbasetemp() / "damaged.wav"
    path.write_bytes(data)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("time.sleep", lambda seconds: None)  # the wait for a file that may still grow
        assert isinstance(outcome(path, level_only=True), Measured | Problem)
