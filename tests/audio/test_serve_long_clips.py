import io
import tracemalloc

import numpy as np
import pytest
import soundfile

from tests.audio.clips import notes, write
from tests.support.store import store_clip

RATE = 16000


@pytest.fixture(scope="module")
def ten_minutes():
    return np.tile(notes(seconds=3, rate=RATE).astype(np.float32), (200, 1))


@pytest.fixture
def url(db, tmp_path, ten_minutes):
    soundfile.write(tmp_path / "long.wav", (ten_minutes * 2**15).astype(np.int16), RATE)
    return f"/clips/{store_clip(tmp_path / 'long.wav').hash}"


def test_a_long_clip_is_sent_and_drawn_in_a_fraction_of_its_size(
    researcher_client, url, ten_minutes, tmp_path
):
    short = store_clip(write(tmp_path / "short.wav", notes()))
    researcher_client.get(f"/clips/{short.hash}.png")  # loads the libraries

    tracemalloc.start()
    with (tmp_path / "sent.wav").open("wb") as sent:
        sent.writelines(researcher_client.get(f"{url}.wav"))
    assert researcher_client.get(f"{url}.png").status_code == 200
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()

    assert peak < ten_minutes.nbytes / 3
    assert np.array_equal(soundfile.read(tmp_path / "sent.wav", dtype="float32")[0], ten_minutes)


def test_a_player_that_asks_for_the_rest_gets_it_in_parts_that_fit(researcher_client, url, ten_minutes):
    wav, parts = researcher_client.get(f"{url}.wav", headers={"Range": "bytes=0-50"}).content, 0
    while (
        part := researcher_client.get(f"{url}.wav", headers={"Range": f"bytes={len(wav)}-"})
    ).status_code == 206:
        wav, parts = wav + part.content, parts + 1

    assert parts > 1
    assert np.array_equal(soundfile.read(io.BytesIO(wav), dtype="float32")[0], ten_minutes)
