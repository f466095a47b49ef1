"""MP3, M4A, AAC, WebM and piped FLAC: files whose length only decoding can tell."""

import io
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from scoring.audio.decoding.files import AudioFile, read_audio
from scoring.audio.decoding.formats import ClipError
from scoring.audio.measures import Measured, Problem
from tests.audio.clips import compress, encode, notes, outcome, write

RATE = 24000
AUDIO = notes(seconds=3, rate=RATE)
MP3 = encode(AUDIO, RATE, "MP3")  # at a variable bit rate
OTHER_MP3 = encode(notes(1, rate=RATE), RATE, "MP3")
ID3V1 = b"TAG" + bytes(124) + b"\xff"
# With a picture in it, whose bytes look like the starts of frames.
ID3V2 = b"ID3\x04\x00\x00\x00\x00\x20\x00" + b"\xff\xfb\x90\x64 a picture. " * 256


def without_xing_frame(data):
    return data[data.index(data[:2], 100) :]


def piped_flac():
    data = bytearray(encode(AUDIO, RATE, "FLAC"))
    data[22:26] = bytes(4)
    return bytes(data)


FILES = {
    "mp3": MP3,
    "mp3 with no length": without_xing_frame(MP3),
    "mp3 with tags": ID3V2 + bytes(50) + MP3 + ID3V1,
    "mp3 with a picture after it": MP3 + b"APETAGEX" + np.random.default_rng(0).bytes(20_000),
    "mp3 after padding": bytes(400) + MP3,
    "m4a": compress(AUDIO, "ipod", "aac"),
    "m4a as a browser records it": compress(AUDIO, "mp4", "aac", movflags="frag_keyframe+empty_moov"),
    "lossless m4a": compress(AUDIO, "ipod", "alac"),
    "aac": compress(AUDIO, "adts", "aac"),
    "webm": compress(AUDIO, "webm", "libopus"),
    "webm as a browser records it": compress(AUDIO, "webm", "libopus", live="1"),
    "piped flac": piped_flac(),
}


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: None)  # the wait for a file that may still grow

    def save(data):
        (tmp_path / "clip").write_bytes(data)
        return tmp_path / "clip"

    return save


@pytest.mark.parametrize("kind", FILES)
def test_it_reads_whole_and_any_part_is_that_part_of_the_whole(saved, kind):
    path = saved(FILES[kind])

    audio, rate = read_audio(path)

    assert 3 <= len(audio) / rate < 3.1
    assert np.sqrt(np.mean(audio**2)) == pytest.approx(np.sqrt(np.mean(AUDIO**2)), rel=0.15)
    file = AudioFile(path)
    for start, stop in (50_000, 60_000), (60_001, 70_000), (1000, 40_000):
        assert np.array_equal(np.hstack(list(file.pieces(start, stop))).T, audio[start:stop])
    assert file.frames == len(audio) == outcome(path).clip.frames


@pytest.mark.parametrize("kind", ["lossless m4a", "piped flac"])
def test_a_lossless_one_has_the_very_samples(saved, tmp_path, kind):
    path = saved(FILES[kind])

    assert np.array_equal(read_audio(path)[0], AUDIO)
    assert (
        outcome(path).clip.fingerprint == outcome(write(tmp_path / "plain.wav", AUDIO, RATE)).clip.fingerprint
    )


def test_an_mp3_that_starts_dense_and_states_no_length_reads_whole(saved):
    noisy_start = np.zeros((20 * RATE, 2))
    noisy_start[:RATE] = np.random.default_rng(0).uniform(-0.3, 0.3, (RATE, 2))

    audio, _ = read_audio(saved(without_xing_frame(encode(noisy_start, RATE, "MP3"))))

    assert 20 <= len(audio) / RATE < 20.1


@pytest.mark.parametrize("between", [b"", ID3V1, ID3V2, ID3V1 + ID3V2], ids=len)
@pytest.mark.parametrize("first", ["mp3", "mp3 with no length"])
def test_joined_mp3s_read_as_one_after_the_other(saved, first, between):
    each = [read_audio(saved(data))[0] for data in (FILES[first], OTHER_MP3)]

    assert np.array_equal(read_audio(saved(FILES[first] + between + OTHER_MP3))[0], np.vstack(each))


def test_joined_mp3s_of_two_rates_are_refused_but_the_first_still_plays(saved):
    path = saved(MP3 + encode(AUDIO, 44100, "MP3"))

    assert "changes its sample rate" in outcome(path).reason
    assert len(read_audio(path, len(AUDIO))[0]) == len(AUDIO)


@pytest.mark.parametrize("kind", ["mp3", "mp3 with tags", "m4a", "webm", "piped flac"])
def test_one_that_is_cut_short_is_refused(saved, kind):
    assert "finish it" in outcome(saved(FILES[kind][: len(FILES[kind]) * 3 // 4])).reason


def test_an_mp3_with_a_hole_in_it_is_refused(saved):
    middle = len(MP3) // 2

    assert "damaged" in outcome(saved(MP3[:middle] + b"\x01" * 2000 + MP3[middle + 2000 :])).reason


def test_a_length_that_another_decoder_counted_still_plays(saved):
    path = saved(MP3)
    theirs = soundfile.read(io.BytesIO(MP3), dtype="float32")[0]

    np.testing.assert_allclose(read_audio(path, len(theirs))[0], theirs, atol=1e-5)
    assert len(read_audio(path, len(theirs) + 1152)[0]) == len(theirs) + 1152
    with pytest.raises(ClipError, match="cut short"):
        AudioFile(path).read(len(theirs) + RATE)


def test_one_that_is_too_long_is_refused(saved):
    part = encode(np.zeros((11 * 8000, 1)), 8000, "MP3")

    assert "too long" in outcome(saved(part * 55), level_only=True).reason


@given(st.sampled_from(list(FILES)), st.dictionaries(st.integers(-900, 400), st.integers(0, 255), max_size=6))
def test_any_damage_gives_measures_or_a_problem(tmp_path_factory, kind, changes):
    data = bytearray(FILES[kind])
    for position, value in changes.items():
        data[position] = value
    path = tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(data)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("time.sleep", lambda seconds: None)
        assert isinstance(outcome(path, level_only=True), Measured | Problem)


def test_pyav_is_not_loaded_for_a_wav(saved):
    script = (
        "import sys, scoring.audio.decoding.files as f; f.read_audio(sys.argv[1]); print('av' in sys.modules)"
    )

    assert subprocess.check_output([sys.executable, "-c", script, saved(encode(AUDIO))]).strip() == b"False"
