"""The contract's measures read literally: whole arrays, float64, librosa's STFT, and no thought for speed."""

from types import SimpleNamespace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.signal import get_window

from tests.support.oracle import loaded_librosa


def describe(audio, rate):
    librosa = loaded_librosa()
    n = 2 ** round(np.log2(0.046 * rate))
    hop, block = n // 4, n // 16
    left, right = audio[:, 0], audio[:, -1]
    p = (audio**2).mean(axis=1)
    x = np.sqrt((np.abs(librosa.stft(audio.T.copy(), n_fft=n, hop_length=hop, center=False)) ** 2).mean(0))
    f = librosa.fft_frequencies(sr=rate, n_fft=n)
    audible = (f >= 20) & (f <= 20000)
    s, f = x[audible], f[audible]
    whole = len(p) // block * block

    mel = librosa.feature.melspectrogram(S=x, sr=rate, n_mels=64, fmax=min(16000, rate / 2))
    onset = librosa.onset.onset_strength(S=np.log(mel + 0.03 * mel.mean()), center=False)[1:]
    chroma = librosa.feature.chroma_stft(S=x**2, sr=rate, tuning=0, norm=None)
    chroma = sliding_window_view(chroma, round(0.5 * rate / hop), axis=1).mean(axis=2)
    chroma /= chroma.sum(axis=0) + 0.03 * chroma.sum(axis=0).mean()
    frame_power = sliding_window_view(p, n)[::hop].mean(axis=1)
    mid, side = ((left + right) ** 2).mean(), ((left - right) ** 2).mean()
    e = 1e-4 * (mid + side)
    amplitude = np.sqrt(p[:whole].reshape(-1, block).mean(axis=1))
    modulation = np.abs(np.fft.rfft((amplitude - amplitude.mean()) * get_window("hann", len(amplitude)))) ** 2
    g = np.fft.rfftfreq(len(amplitude), block / rate)
    flatness = librosa.feature.spectral_flatness(S=s + 0.03 * s.mean(), power=1)[0]

    return SimpleNamespace(
        features={
            "rms": np.sqrt(p.mean()),
            "centroid": librosa.feature.spectral_centroid(S=s.sum(axis=1, keepdims=True), freq=f).item(),
            "hi4k": s[f > 4000].sum() / s.sum() + 1e-4,
            "flatness": np.median(flatness),
            "crest": np.percentile(np.abs(audio[:whole]).reshape(whole // block, -1).max(axis=1), 99)
            / np.sqrt(p.mean()),
            "width": 10 * np.log10((side + e) / (mid + e)),
            "flux": onset.mean(),
        },
        frames={
            "rms": librosa.feature.rms(y=np.sqrt(p), frame_length=n, hop_length=hop, center=False)[0],
            "centroid": librosa.feature.spectral_centroid(S=s, freq=f)[0],
            "hi4k": s[f > 4000].sum(axis=0) / s.sum(axis=0) + 1e-4,
            "flatness": flatness,
        },
        mel=mel,
        frame_rate=rate / hop,
        sounding=np.flatnonzero(frame_power >= 0.01 * p.mean()),
        onset=onset,
        envelope=np.log(frame_power + 1e-4 * p.mean()),
        chroma=(chroma - chroma.mean(axis=0)).T.ravel(),
        treble=s[f > 4000],
        above_14k=s[f > 14000].sum(),
        t=s[f > 4000].sum(axis=0) + 0.001 * s.sum(axis=0).mean(),
        roughness=modulation[(g >= 30) & (g <= 150)].sum() / modulation[(g >= 0.3) & (g <= 160)].sum(),
    )


def best_correlation(a, b, max_lag=4):
    n = min(len(a), len(b))
    return max(
        np.corrcoef(a[max(lag, 0) : n + min(lag, 0)], b[max(-lag, 0) : n + min(-lag, 0)])[0, 1]
        for lag in range(-max_lag, max_lag + 1)
    )


def compared_frames(clip, zero):
    n = min(len(clip.envelope), len(zero.envelope))
    span = [frame for frame in range(n) if zero.sounding[0] <= frame <= zero.sounding[-1]]
    middle = span[len(span) // 10 : len(span) - len(span) // 10]
    first, last = min(clip.sounding[0], middle[0]), max(clip.sounding[-1], middle[-1])
    span = [frame for frame in span if first <= frame <= last]
    span = span[4 if span[0] > 0 else 0 : -4 if span[-1] < n - 1 else None]
    return span if len(span) / zero.frame_rate >= 0.5 else list(range(n))


def compare(clip, zero):
    deltas = {
        name: value - zero.features[name] if name == "width" else np.log(value / zero.features[name])
        for name, value in clip.features.items()
    }
    span = compared_frames(clip, zero)
    identity = {
        "onset": best_correlation(clip.onset[span[:-1]], zero.onset[span[:-1]]),
        "envelope": best_correlation(clip.envelope[span], zero.envelope[span]),
        "chroma": best_correlation(clip.chroma, zero.chroma, 0),
    }
    guards = {"flatness": deltas["flatness"], "hi4k": deltas["hi4k"], "crest": abs(deltas["crest"])}
    guards |= {"roughness": clip.roughness - zero.roughness, "air": 0, "fill": 0, "shape": 0, "flicker": 0}
    if len(clip.treble):
        air, fill, shape = zip(*map(_treble_shares, (clip, zero)), strict=True)
        guards["air"], guards["fill"] = np.log(air[0] / air[1]), np.log(fill[0] / fill[1])
        guards["shape"] = np.abs(shape[0] - shape[1]).sum() / 2 if deltas["hi4k"] > 0 else 0
        treble = best_correlation(np.log(clip.t[span]), np.log(zero.t[span]))
        guards["flicker"] = max(0, min(identity["onset"], identity["envelope"]) - treble)
    return deltas, identity, guards


def _treble_shares(clip):
    total = clip.treble.sum()
    fill = np.percentile(clip.t, 10) / clip.t.mean()
    return clip.above_14k / total + 0.03, fill + 0.03, clip.treble.sum(axis=1) / total
