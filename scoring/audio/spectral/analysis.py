"""One clip's features, the series that identify its song, and what the guards read from it.

docs/measures.md gives each definition. Every floor but rms's and flux's is relative to the clip.
"""

from dataclasses import dataclass, replace

import numpy as np
lazy from scipy import fft

from scoring.audio import constants as c
from scoring.audio.decoding.files import Samples
from scoring.audio.spectral.framing import Framing, Series, block_size, framing, hann
from scoring.audio.spectral.scan import Levels, Signal, Spectra, scan


@dataclass(frozen=True)
class Sound:
    """What is compared, beside the features, between two clips that both have a spectrum."""

    rate: int
    hop: int  # samples from one frame to the next
    span: slice  # the frames from the first that sounds to the last
    power: Series  # (frames,) over the clip's mean
    log_mel: Samples  # (frames, bands) with the span at unit level
    onset: Series  # (frames - 1,)
    envelope: Series  # (frames,)
    chroma: Series  # (smoothed frames x 12,)
    treble_shape: Series  # (bins above 4 kHz,) sums to 1, or is all 0
    log_treble: Series  # (frames,)
    air: float
    fill: float
    roughness: float

    @property
    def frame_rate(self) -> float:
        return self.rate / self.hop


@dataclass(frozen=True)
class Analysis:
    frames: int
    downmix_rms: float
    peak: float
    fingerprint: str
    features: dict[str, float]  # rms alone, unless there is a `sound`
    sound: Sound | None = None

    @property
    def size(self) -> int:
        """Roughly, in bytes."""
        parts = vars(self.sound).values() if self.sound else ()
        return 1000 + sum(part.nbytes for part in parts if isinstance(part, np.ndarray))


def level_analysis(levels: Levels) -> Analysis:
    downmix_power = (levels.mean_power + levels.mean_cross) / 2
    rms = float(levels.rms(levels.mean_power))
    downmix_rms = float(levels.rms(downmix_power))
    return Analysis(levels.frames, downmix_rms, levels.highest, levels.fingerprint, {"rms": rms})


def analyse(signal: Signal) -> Analysis:
    layout = framing(signal.rate)
    levels, spectra = scan(signal, layout)
    level = level_analysis(levels)
    if not spectra.total.any():
        return level
    sound = _sound(levels, spectra, layout)
    total = spectra.total.sum()
    crest = _percentile(levels.peak, c.CREST_PERCENTILE) / np.sqrt(levels.mean_power)
    features = level.features | {
        "centroid": float(centroid(spectra.moment.sum(), total)),
        "hi4k": float(hi4k(spectra.treble.sum(), total)),
        "flatness": _percentile(spectra.flatness, 50),
        # A lone click in digital silence has a crest of 0, which has no logarithm.
        "crest": max(float(crest), c.ABSOLUTE_FLOOR),
        "width": float(width(levels.mean_power, levels.mean_cross)),
        "flux": max(float(sound.onset.mean()), c.ABSOLUTE_FLOOR),
    }
    return replace(level, features=features, sound=sound)


def centroid(moment: float | Series, total: float | Series) -> Series:
    return np.maximum(_ratio(moment, total), c.AUDIBLE_HZ[0])


def hi4k(treble: float | Series, total: float | Series) -> Series:
    return _ratio(treble, total) + c.HI4K_FLOOR


def width(power: float | Series, cross: float | Series) -> Series:
    # mean (L + R)^2 is 2 (power + cross), and mean (L - R)^2 is 2 (power - cross).
    correlation = _ratio(cross, power)
    floor = 2 * c.POWER_FLOOR
    return 10 * np.log10((1 - correlation + floor) / (1 + correlation + floor))


def log_mel(spectra: Spectra) -> Samples:
    floor = c.SPECTRUM_FLOOR * float(spectra.mel.mean(dtype=np.float64)) or 1
    logs: Samples = np.log(spectra.mel + floor)
    return logs


def onset(log_mel: Samples) -> Series:
    change = np.diff(log_mel, axis=0)
    rise: Series = np.maximum(change, 0, out=change).mean(axis=1, dtype=np.float64)
    return rise


def frame_means(blocks: Series) -> Series:
    """Each frame's unwindowed mean of a quantity, from each block's."""
    sums = np.convolve(blocks, np.ones(c.BLOCKS_PER_FRAME), "valid")
    return sums[:: c.BLOCKS_PER_FRAME // c.HOPS_PER_FRAME] / c.BLOCKS_PER_FRAME


def _sound(levels: Levels, spectra: Spectra, framing: Framing) -> Sound:
    treble_spectrum = spectra.spectrum[framing.hertz > c.TREBLE_HZ]
    treble_shape = _ratio(treble_spectrum, treble_spectrum.sum())
    air = _ratio(spectra.spectrum[framing.hertz > c.AIR_HZ].sum(), treble_spectrum.sum())
    treble = spectra.treble + c.TREBLE_FLOOR * spectra.total.mean()
    power, logs = frame_means(levels.power) / levels.mean_power, log_mel(spectra)
    sounding = power >= c.SPAN_POWER  # if none is, the clip sounds after its last frame, and the span is all
    span = slice(int(sounding.argmax()), len(power) - int(sounding[::-1].argmax()))
    return Sound(
        rate=framing.rate,
        hop=framing.hop,
        span=span,
        power=power,
        log_mel=logs - np.log(spectra.mel[span].mean() or np.float32(1)),
        onset=onset(logs),
        envelope=np.log(power + c.POWER_FLOOR),
        chroma=_chroma(spectra.chroma, round(c.CHROMA_SECONDS * framing.rate / framing.hop)),
        treble_shape=treble_shape,
        log_treble=np.log(treble),
        air=float(air) + c.SHARE_FLOOR,
        fill=_percentile(treble, c.FILL_PERCENTILE) / float(treble.mean()) + c.SHARE_FLOOR,
        roughness=_roughness(np.sqrt(levels.power), framing.rate / block_size(framing.rate)),
    )


def _chroma(energy: Series, smoothing: int) -> Series:
    smoothing = min(smoothing, len(energy))
    running = np.cumsum(np.vstack([np.zeros_like(energy[0]), energy]), axis=0)
    smooth = running[smoothing:] - running[:-smoothing]
    sums = smooth.sum(axis=1, keepdims=True)
    shares = _ratio(smooth, sums + c.SPECTRUM_FLOOR * sums.mean())
    centred: Series = shares - shares.mean(axis=1, keepdims=True)
    return centred.ravel()


def _roughness(amplitude: Series, rate: float) -> float:
    power = np.abs(fft.rfft((amplitude - amplitude.mean()) * hann(len(amplitude)))) ** 2
    hertz = fft.rfftfreq(len(amplitude), 1 / rate)
    buzz, modulation = (
        power[(hertz >= low) & (hertz <= high)].sum() for low, high in (c.BUZZ_HZ, c.MODULATION_HZ)
    )
    return float(_ratio(buzz, modulation))


def _percentile(values: Series, percent: float) -> float:
    # np.percentile's value. On series this short, its bookkeeping takes several times as long as this.
    return float(np.interp((len(values) - 1) * percent / 100, np.arange(len(values)), np.sort(values)))


def _ratio(part: float | Series, whole: float | Series) -> Series:
    """0 where `whole` is."""
    ratio: Series = part / np.where(whole, whole, np.inf)
    return ratio
