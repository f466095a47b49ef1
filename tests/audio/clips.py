"""Short clips to measure, and shorthand for measuring them."""

import io
import re

import av
import numpy as np
import soundfile

from scoring.audio.measures import Request
from scoring.audio.workers.pipeline import measure


def notes(seed=0, *, seconds=1.0, rate=22050, channels=2):
    """Decaying tones and bursts of noise, on 16-bit steps, which every lossless format holds exactly."""
    random = np.random.default_rng(seed)
    time = np.arange(round(seconds * rate))[:, None] / rate
    audio = 0.002 * random.standard_normal((len(time), channels))
    for start in random.uniform(0, seconds, 8):
        decay = np.exp(-random.uniform(5, 40) * np.abs(time - start)) * (time >= start)
        tone = np.sin(2 * np.pi * random.uniform(80, 3000) * time + random.uniform(0, 2, channels))
        audio += 0.08 * decay * (tone + random.uniform(0, 0.5) * random.standard_normal(audio.shape))
    return np.round(audio * 2**15) / 2**15


def encode(audio, rate=22050, format="WAV", subtype=None, **options):
    file = io.BytesIO()
    if subtype not in ("FLOAT", "DOUBLE") and format not in ("OGG", "MP3"):
        audio = np.round(audio * 2**31).astype(np.int32)  # from floats, libsndfile scales by 2^15 - 1
    soundfile.write(file, audio, rate, subtype, format=format, **options)
    # A float WAV's PEAK chunk holds the time, which would give equal audio unequal bytes.
    return re.sub(rb"(?s)(?<=PEAK.{8}).{4}", bytes(4), file.getvalue(), count=1)


def compress(audio, container, codec, rate=24000, **options):
    """As FFmpeg writes it."""
    file, layout = io.BytesIO(), ("mono", "stereo")[audio.shape[1] - 1]
    frame = av.AudioFrame.from_ndarray(audio.T.astype(np.float32, order="C"), "fltp", layout)
    frame.sample_rate, frame.pts = rate, 0
    with av.open(file, "w", container, container_options=options) as output:
        stream = output.add_stream(codec, rate, layout=layout)
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def write(path, audio, rate=22050, format="WAV", subtype="FLOAT"):
    path.write_bytes(encode(audio, rate, format, subtype))
    return path


def outcome(path, zero=None, **options):
    request = Request(path, zero, **options)
    return measure([request])[request]


def compared(folder, clip, zero, rate=22050, **options):
    return outcome(write(folder / "clip.wav", clip, rate), write(folder / "zero.wav", zero, rate), **options)
