"""What the audio engine puts out, rendered offline from the files that the server sends."""

import numpy as np
import pytest
import soundfile

from listen.models import Session
from tests.support.listening import Taker, small_study, tone, trial

RATE = 22050
FADE = 111  # frames in 5 ms, rounded up
ERROR = 10 ** (-96 / 20)
GAINS = {"a": 0.37, "b": 1.6}

RENDER = """async ([urls, rate, switches, ends]) => {
  const { Player } = await import("/static/listen/player.js");
  const context = new OfflineAudioContext(2, 2 * rate, rate);
  const download = async (url) => context.decodeAudioData(await (await fetch(url)).arrayBuffer());
  const buffers = await Promise.all(urls.map(download));
  const player = new Player(context);
  const loop = ends && player.loopBetween(...ends);
  const playbacks = [loop ? player.switchTo(buffers[0], loop) : player.play(buffers[0])];
  switches.forEach((time, count) => context.suspend(time).then(() => {
    playbacks.push(player.switchTo(buffers[(count + 1) % 2], loop));
    context.resume();
  }));
  const output = await context.startRendering();
  if (loop) player.stop();
  return [[...output.getChannelData(0)], await Promise.all(playbacks)];
}"""

IDLE = """async () => {
  const { openPlayer } = await import("/static/listen/player.js");
  window.AudioContext = function () { return new OfflineAudioContext(1, 8000, 8000); };
  return [...(await openPlayer(8000).context.startRendering()).getChannelData(0)];
}"""


@pytest.fixture
def render(page, live_server):
    """Gives the output from the first clip's start, which playbacks completed, and both clips as planned."""
    clips = {"a": tone(443, rate=RATE), "b": tone(127, rate=RATE)}
    taker = Taker.of(small_study(trial(**clips, gains=[GAINS["a"], GAINS["b"]], seconds=1)))
    shown = "ba" if Session.objects.get().plan[0][1][0] else "ab"
    planned = [GAINS[slot] * soundfile.read(clips[slot].path)[0][:, 0] for slot in shown]
    page.goto(live_server.url + taker.home)

    def rendered(*switches, loop=None):
        urls = [clip["url"] for clip in taker.trial["clips"]]
        output, completed = page.evaluate(RENDER, [urls, RATE, switches, loop])
        start = np.flatnonzero(output)[0] - 1  # a fade's first sample is zero
        assert loop or not any(output[start + RATE :])
        return np.array(output[start : None if loop else start + RATE]), completed, planned

    return rendered


def steepest(clips):
    """The largest step between two samples of a clip that is fading."""
    return max(np.abs(np.diff(clip)).max() + np.pi / 2 * np.abs(clip).max() / (FADE - 1) for clip in clips)


def test_the_output_is_the_stored_clip_at_the_planned_gain_between_raised_cosine_fades(render, page):
    output, completed, (first, _) = render()
    np.testing.assert_allclose(output[FADE:-FADE], first[FADE:-FADE], rtol=0, atol=ERROR)
    rise = np.sin(np.pi / 2 * np.minimum(1, np.arange(FADE) / (0.005 * RATE))) ** 2
    np.testing.assert_allclose(output[:FADE], rise * first[:FADE], atol=0.002)
    np.testing.assert_allclose(output[-FADE:], rise[::-1] * first[-FADE:], atol=0.01)
    assert completed == [True]

    # With nothing to play, it is never the digital silence in which headphones doze, and never audible.
    idle = np.abs(page.evaluate(IDLE))
    assert 0 < idle.min() <= idle.max() < 10 ** (-90 / 20)


def test_a_switch_goes_on_from_the_same_sample_and_never_clicks_even_in_the_middle_of_a_fade(render):
    output, completed, (first, second) = render(0.5)
    before, after = slice(FADE, int(0.49 * RATE)), slice(int(0.52 * RATE), -FADE)
    np.testing.assert_allclose(output[before], first[before], rtol=0, atol=ERROR)
    np.testing.assert_allclose(output[after], second[after], rtol=0, atol=ERROR)
    assert completed == [False, True]
    # With a crossfade, there would be no moment of silence.
    between = np.abs(output[before.stop : after.start])
    assert np.convolve(between, np.ones(7), "valid").min() < 0.01

    output, _, planned = render(0.2, 0.2 + 128 / RATE, 0.2 + 256 / RATE, 0.41, 0.63, 0.77)
    assert np.abs(np.diff(output, append=0)).max() <= steepest(planned)
    # The limit means something: cutting straight from one clip to the other would go far over it.
    assert np.median(np.abs(first - second)) > 3 * steepest(planned)


def test_a_loop_goes_round_without_a_click_and_a_switch_in_it_keeps_the_position(render):
    output, _, planned = render(0.7, loop=[0.3, 0.8])
    first, second = (np.resize(clip[round(0.3 * RATE) : round(0.8 * RATE)], len(output)) for clip in planned)
    seconds = np.arange(len(output)) / RATE
    between_fades = np.abs(seconds % 0.5 - 0.25) < 0.244
    for clip, when in ((first, seconds < 0.69), (second, seconds > 0.72)):
        np.testing.assert_allclose(
            output[between_fades & when], clip[between_fades & when], rtol=0, atol=ERROR
        )
    assert np.abs(np.diff(output)).max() <= steepest(planned)
