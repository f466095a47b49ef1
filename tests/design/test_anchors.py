import numpy as np
import pytest
import soundfile

from listen.design.anchors import is_meaningful, write_anchor


@pytest.mark.parametrize("rate", [22050, 48000, 96000])
@pytest.mark.parametrize(("anchor", "times"), [("anchor35", 1), ("anchor70", 2)])
def test_an_anchor_meets_the_mask_of_bs_1534_and_stays_in_step(tmp_path, anchor, times, rate):
    click = np.zeros(rate)
    click[rate // 2] = 0.5
    soundfile.write(tmp_path / "click.wav", click, rate, "PCM_24")
    write_anchor(anchor, tmp_path / "click.wav", tmp_path / "anchor.flac")
    heard, _ = soundfile.read(tmp_path / "anchor.flac")
    decibels = 20 * np.log10(abs(np.fft.rfft(heard)) / 0.5 + 1e-12)  # one bin to the hertz
    assert abs(decibels[: 3500 * times + 1]).max() < 0.1
    assert decibels[4000 * times :].max() < -25
    assert decibels[4500 * times :].max() < -50
    assert (len(heard), heard.argmax()) == (rate, rate // 2)


def test_a_loud_master_gives_an_anchor_that_is_not_clipped(tmp_path):
    square = np.sign(np.sin(2 * np.pi * 441 * (np.arange(44100) + 0.5) / 44100))
    soundfile.write(tmp_path / "loud.wav", square, 44100, "PCM_16")
    write_anchor("anchor35", tmp_path / "loud.wav", tmp_path / "anchor.flac")
    spectrum = abs(np.fft.rfft(soundfile.read(tmp_path / "anchor.flac")[0] * np.hanning(44100)))
    assert spectrum[4500:].max() < spectrum.max() / 1000
    assert soundfile.info(tmp_path / "anchor.flac").subtype == "PCM_16"


def test_an_anchor_needs_something_to_take_out():
    kept = {
        rate: [a for a in ("anchor35", "anchor70") if is_meaningful(a, rate)] for rate in (8000, 16000, 22050)
    }
    assert kept == {8000: [], 16000: ["anchor35"], 22050: ["anchor35", "anchor70"]}
