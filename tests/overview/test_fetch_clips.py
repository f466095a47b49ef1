import io

import numpy as np
import pytest
import soundfile
from PIL import Image

from earwitness.workbench.batches.ladders import CHANGE_DB, FREQUENCY_MARKS
from scoring.audio.decoding.files import read_audio
from tests.support.store import store_clip

MIDDLE_SHADE = 127.5


@pytest.fixture
def tone(db, tmp_path):
    def store(hertz=440, peak=0.1, rate=22050, seconds=1, name="tone.wav", subtype="FLOAT"):
        samples = peak * np.sin(2 * np.pi * hertz * np.arange(round(rate * seconds)) / rate)
        soundfile.write(tmp_path / name, samples, rate, subtype)
        return store_clip(tmp_path / name)

    return store


def shades(client, url):
    return np.asarray(Image.open(io.BytesIO(client.get(url).content)))


@pytest.mark.parametrize(
    ("name", "subtype", "peak"),
    [
        ("a.wav", "DOUBLE", 1.7),
        ("a.flac", "PCM_24", 0.5),
        ("a.aiff", "PCM_16", 0.5),
        ("a.ogg", "VORBIS", 0.5),
    ],
)
def test_any_stored_format_is_served_as_wav_with_the_same_samples(
    researcher_client, tone, name, subtype, peak
):
    clip = tone(peak=peak, name=name, subtype=subtype)
    wav = researcher_client.get(f"/clips/{clip.hash}.wav").getvalue()
    served, rate = soundfile.read(io.BytesIO(wav), dtype="float32", always_2d=True)
    assert (wav[8:12], rate) == (b"WAVE", clip.rate)
    np.testing.assert_array_equal(served, read_audio(clip.path)[0])


def test_a_range_of_bytes_can_be_asked_for(researcher_client, tone):
    url = f"/clips/{tone().hash}.wav"
    whole = researcher_client.get(url).content
    for asked, first, last in [
        ("0-1", 0, 1),
        ("100-", 100, len(whole) - 1),
        ("9-999999999", 9, len(whole) - 1),
    ]:
        part = researcher_client.get(url, headers={"Range": f"bytes={asked}"})
        assert (part.status_code, part["Content-Range"]) == (206, f"bytes {first}-{last}/{len(whole)}")
        assert part.content == whole[first : last + 1]
    assert researcher_client.get(url, headers={"Range": "bytes=5-2"}).content == whole


def test_a_clip_that_is_gone_or_spoiled_is_not_found(researcher_client, tone):
    gone, spoiled = tone(441), tone(442)
    gone.path.unlink()
    spoiled.path.unlink()
    spoiled.path.write_bytes(b"not audio")
    for name in (gone.hash, spoiled.hash, "unknown"):
        for ending in ("wav", "png"):
            assert researcher_client.get(f"/clips/{name}.{ending}").status_code == 404


@pytest.mark.parametrize(("kilohertz", "rate"), [(1, 8000), (4, 22050), (14, 48000), (4, 192000)])
def test_a_tone_is_drawn_at_its_mark_whatever_the_rate(researcher_client, tone, kilohertz, rate):
    rows = shades(researcher_client, f"/clips/{tone(1000 * kilohertz, rate=rate).hash}.png").mean(axis=1)
    assert 100 * rows.argmax() / len(rows) == pytest.approx(FREQUENCY_MARKS[f"{kilohertz} kHz"], abs=1)


@pytest.mark.parametrize("seconds", [1, 6, 100])
def test_the_change_picture_shows_a_gain_in_decibels(researcher_client, tone, seconds):
    louder, zero = tone(peak=0.2, seconds=seconds + 0.04), tone(peak=0.1, seconds=seconds)
    picture = shades(researcher_client, f"/clips/{louder.hash}/minus/{zero.hash}.png")
    row = shades(researcher_client, f"/clips/{zero.hash}.png").mean(axis=1).argmax()
    assert 50 < picture.shape[1] < 1000
    np.testing.assert_allclose((picture[row] / MIDDLE_SHADE - 1) * CHANGE_DB, 6.02, atol=0.1)
