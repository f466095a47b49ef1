"""What the audio engine puts out, rendered offline from the files that the server sends."""

import numpy as np
import pytest
import soundfile

from listen.models import Session
from tests.support.listening import Taker, small_study, tone, trial

RATE = 22050
FADE = 111  # frames in 5 ms, rounded up
GAINS = {"a": 0.37, "b": 1.6}

RENDER = """async ([urls, rate, switches]) => {
  const { Player } = await import("/static/listen/player.js");
  const context = new OfflineAudioContext(2, 1.2 * rate, rate);
  const download = async (url) => context.decodeAudioData(await (await fetch(url)).arrayBuffer());
  const buffers = await Promise.all(urls.map(download));
  const player = new Player(context);
  const playbacks = [player.play(buffers[0])];
  switches.forEach((time, count) => context.suspend(time).then(() => {
    playbacks.push(player.switchTo(buffers[(count + 1) % 2]));
    context.resume();
  }));
  const output = await context.startRendering();
  return [[...output.getChannelData(0)], await Promise.all(playbacks)];
}"""


@pytest.fixture
def render(page, live_server):
    """Gives the output from the first clip's start, which playbacks completed, and both clips as planned."""
    clips = {"a": tone(443, rate=RATE), "b": tone(127, rate=RATE)}
    taker = Taker.of(small_study(trial(**clips, gains=[GAINS["a"], GAINS["b"]], seconds=1)))
    shown = "ba" if Session.objects.get().plan[0][1][0] else "ab"
    planned = [GAINS[slot] * soundfile.read(clips[slot].path)[0][:, 0] for slot in shown]
    page.goto(live_server.url + taker.home)

    def rendered(*switches):
        output, completed = page.evaluate(RENDER, [[c["url"] for c in taker.trial["clips"]], RATE, switches])
        start = np.flatnonzero(output)[0] - 1  # a fade's first sample is zero
        assert not any(output[start + RATE :])
        return np.array(output[start : start + RATE]), completed, planned

    return rendered


def test_between_its_fades_the_output_is_the_stored_clip_at_the_planned_gain(render):
    output, completed, (first, _) = render()
    np.testing.assert_allclose(output[FADE:-FADE], first[FADE:-FADE], rtol=0, atol=1e-6)
    assert completed == [True]


def test_a_switch_goes_on_from_the_same_sample_of_the_other_clip(render):
    output, completed, (first, second) = render(0.5)
    before, after = slice(FADE, int(0.49 * RATE)), slice(int(0.52 * RATE), -FADE)
    np.testing.assert_allclose(output[before], first[before], rtol=0, atol=1e-6)
    np.testing.assert_allclose(output[after], second[after], rtol=0, atol=1e-6)
    assert completed == [False, True]


def test_no_switch_clicks_even_in_the_middle_of_a_fade(render):
    switches = (0.2, 0.2 + 128 / RATE, 0.2 + 256 / RATE, 0.41, 0.63, 0.77)
    output, _, planned = render(*switches)
    smooth = max(np.abs(np.diff(clip)).max() + np.abs(clip).max() / (FADE - 1) for clip in planned)
    assert np.abs(np.diff(output, append=0)).max() <= smooth
    # The limit means something: cutting straight from one clip to the other would go far over it.
    assert np.median(np.abs(planned[0] - planned[1])) > 3 * smooth
