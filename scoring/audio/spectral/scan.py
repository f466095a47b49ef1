"""The pass over a clip's samples, which reduces them to a few numbers for each block and frame.

Nearly all of scoring's time is spent here. The work is in float32, on runs of frames that fit the
processor's cache; what comes out is float64.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
lazy from scipy import fft  # faster than NumPy's

from scoring.audio import constants as c
from scoring.audio.decoding.files import PIECE_FRAMES, AudioFile, Samples, safe_exponent
from scoring.audio.spectral.framing import Framing, Series, block_size, hann

RUN_SAMPLES = 2**18  # of all channels, in a run of frames
PRODUCT_TERMS = 260_000  # OpenBLAS keeps to one thread up to 262,144
# Flatness needs the whole clip's mean first. Past this size, S is computed twice instead of being kept.
KEPT_BYTES = 48_000_000
FINGERPRINT_STRIDE = 64
UFUNC_BUFFER = 128  # NumPy copies rows that are shorter than its buffer, which doubles the time of each step


@dataclass(frozen=True)
class Signal:
    """Audio that can be read more than once."""

    rate: int
    read: Callable[[], Iterable[Samples]]  # pieces, as AudioFile.pieces yields them
    exponent: int  # what is measured is the audio over 2 to this power, which float32 can square

    @classmethod
    def from_file(cls, file: AudioFile, start: int = 0, stop: int | None = None) -> Signal:
        return cls(file.rate, partial(file.pieces, start, stop), file.exponent(start, stop))

    @classmethod
    def from_samples(cls, audio: Samples, rate: int) -> Signal:
        """`audio` has shape (frames, channels)."""
        starts = range(0, len(audio), PIECE_FRAMES)
        return cls(
            rate,
            lambda: (audio[start : start + PIECE_FRAMES].astype(np.float32, order="C").T for start in starts),
            safe_exponent(float(max(audio.max(), -audio.min()))),
        )

    def pieces(self) -> Iterator[Samples]:
        for piece in self.read():
            yield np.ldexp(piece, -self.exponent) if self.exponent else piece


@dataclass(frozen=True)
class Levels:
    """The waveform's measures. p is the mean over channels of each sample squared; mono has L = R."""

    frames: int
    exponent: int
    fingerprint: str
    highest: float  # the largest absolute sample, at the audio's own scale
    mean_power: float  # of p
    mean_cross: float  # of L x R
    power: Series  # (blocks,) the mean of p
    cross: Series  # (blocks,) the mean of L x R
    peak: Series  # (blocks,) the largest absolute sample

    def rms(self, power: float | Series) -> Series:
        """The level of a mean power, at the audio's own scale."""
        rms: Series = np.ldexp(np.sqrt(np.maximum(power, 0)), self.exponent)
        return np.maximum(rms, c.ABSOLUTE_FLOOR)


@dataclass(frozen=True)
class Spectra:
    """The measures of the magnitude spectrogram X, and of S, its audible bins. Their scale is arbitrary."""

    spectrum: Series  # (bins of S,) summed over frames
    total: Series  # (frames,) the sum of S
    treble: Series  # (frames,) the sum of S above 4 kHz
    moment: Series  # (frames,) the sum of f x S
    flatness: Series  # (frames,)
    mel: Samples  # (frames, bands)
    chroma: Series  # (frames, 12)


def scan_levels(signal: Signal) -> Levels:
    meter = _LevelMeter(signal)
    for piece in signal.pieces():
        meter.add(piece)
    return meter.result()


def fingerprint(path: Path) -> str:
    """As in the file's ClipInfo. Raises ClipError."""
    return scan_levels(Signal.from_file(AudioFile(path))).fingerprint


def scan(signal: Signal, framing: Framing) -> tuple[Levels, Spectra]:
    levels, spectra = _LevelMeter(signal), _SpectrumMeter(framing)
    with np.errstate():  # which puts the buffer's size back
        np.setbufsize(UFUNC_BUFFER)
        for power in power_spectrogram(map(levels.add, signal.pieces()), framing.size):
            spectra.add(power)
        return levels.result(), spectra.result(map(np.sqrt, power_spectrogram(signal.pieces(), framing.size)))


class _LevelMeter:
    def __init__(self, signal: Signal) -> None:
        self.block, self.exponent = block_size(signal.rate), signal.exponent
        self.frames = 0
        self.rows: list[Samples] = []
        # Hashing every sample would cost a third as much as the pass. Some are hashed, and all are summed.
        self.digest, self.checksum = hashlib.sha256(f"{signal.rate} {signal.exponent}".encode()), 0

    def add(self, piece: Samples) -> Samples:
        self.frames += piece.shape[1]
        self.digest.update(piece[:, ::FINGERPRINT_STRIDE].T.tobytes())
        self.checksum += int(piece.T.view(np.uint32).sum(dtype=np.uint32))
        # A last block that is short counts in the whole clip's means alone.
        whole = piece.shape[1] // self.block * self.block
        for part, length in (piece.T[:whole], self.block), (piece.T[whole:], piece.shape[1] - whole):
            if len(part):
                self._add_blocks(np.ascontiguousarray(part).reshape(-1, length, len(piece)))
        return piece

    def _add_blocks(self, blocks: Samples) -> None:
        """`blocks` has shape (blocks, samples, channels)."""
        if blocks.shape[2] == 1:
            power = cross = np.vecdot(blocks[..., 0], blocks[..., 0])
        else:  # as z = L + iR, |z|^2 is L^2 + R^2, and the imaginary part of z^2 is 2 L R
            z = blocks.view(np.complex64)[..., 0]
            power, cross = np.vecdot(z, z).real / 2, np.ravel(z[:, None] @ z[..., None]).imag / 2
        # Floats without a sign sort as their bits do, and NumPy is faster at the largest of some integers.
        bits = np.abs(blocks).view(np.int32).ravel()
        peaks = np.maximum.reduceat(bits, np.arange(0, len(bits), blocks[0].size)).view(np.float32)
        self.rows.append(np.array([power, cross, peaks]))

    def result(self) -> Levels:
        power, cross, peak = np.concatenate(self.rows, axis=1, dtype=np.float64)
        whole = self.frames // self.block
        self.digest.update(f"{self.frames} {self.checksum % 2**32}".encode())
        return Levels(
            frames=self.frames,
            exponent=self.exponent,
            fingerprint=self.digest.hexdigest(),
            highest=float(np.ldexp(peak.max(), self.exponent)),
            mean_power=float(power.sum()) / self.frames,
            mean_cross=float(cross.sum()) / self.frames,
            power=power[:whole] / self.block,
            cross=cross[:whole] / self.block,
            peak=peak[:whole],
        )


def power_spectrogram(pieces: Iterable[Samples], size: int) -> Iterator[Samples]:
    """2 (X / size)^2, of shape (frames, bins), for the frames that end in each piece."""
    hop, overlap = size // c.HOPS_PER_FRAME, None
    for piece in pieces:
        channels, samples = len(piece), piece.T.ravel()
        samples = samples if overlap is None else np.concatenate([overlap, samples])
        if len(samples) < size * channels:
            return
        frames = sliding_window_view(samples, size * channels)[:: hop * channels]
        overlap = samples[len(frames) * hop * channels :]
        power = np.empty((len(frames), size // 2 + 1), np.float32)
        run, transform = RUN_SAMPLES // frames.shape[1], _mono_power if channels == 1 else _stereo_power
        for first in range(0, len(frames), run):
            transform(frames[first : first + run] * _window(size, channels), power[first : first + run])
        yield power


def _mono_power(windowed: Samples, out: Samples) -> None:
    parts = fft.rfft(windowed).view(np.float32)  # real and imaginary, in turn
    np.square(parts, out=parts)
    np.add(parts[:, ::2], parts[:, 1::2], out=out)


def _stereo_power(windowed: Samples, out: Samples) -> None:
    """Interleaved samples are L + iR already, and one FFT of that is faster than one of each channel.

    Of its bins, |Z(k)|^2 + |Z(-k)|^2 = 2 (|L(k)|^2 + |R(k)|^2).
    """
    bins, half = fft.fft(windowed.view(np.complex64), overwrite_x=True), out.shape[1] - 1
    squares = np.square(bins.view(np.float32), out=bins.view(np.float32))
    parts = (bins[:, 1 : half + 1] + bins[:, : half - 1 : -1]).view(np.float32)
    np.add(parts[:, ::2], parts[:, 1::2], out=out[:, 1:])
    out[:, 0] = 2 * (squares[:, 0] + squares[:, 1])


@cache
def _window(size: int, channels: int) -> Samples:
    """For interleaved samples. Over `size`, and scaled so that mono has the power of stereo with L = R."""
    return np.repeat(hann(size) * np.sqrt(2) / channels / size, channels).astype(np.float32)


class _SpectrumMeter:
    def __init__(self, framing: Framing) -> None:
        self.framing = framing
        self.spectrum = np.zeros_like(framing.hertz)
        self.sums: list[Samples] = []
        self.mel: list[Samples] = []
        self.chroma: list[Samples] = []
        self.kept: list[Samples] = []
        self.bytes = 0

    def add(self, power: Samples) -> None:
        self.chroma.append(_product(power, self.framing.chroma))
        magnitude = np.sqrt(power, out=power)
        self.mel.append(np.hstack([_product(magnitude[:, bins], bank) for bins, bank in self.framing.mel]))
        audible = magnitude[:, self.framing.audible]
        self.sums.append(np.vecdot(audible[:, None], self.framing.sums))
        self.spectrum += audible.sum(axis=0)
        self.bytes += magnitude.nbytes
        self.kept = [*self.kept, magnitude] if self.bytes <= KEPT_BYTES else []

    def result(self, again: Iterable[Samples]) -> Spectra:
        total, treble, moment = np.concatenate(self.sums, dtype=np.float64).T
        bins = len(self.spectrum)
        floor = c.SPECTRUM_FLOOR * float(total.mean()) / bins or 1
        logs = [_log_sums(magnitude, self.framing.audible, floor) for magnitude in self.kept or again]
        return Spectra(
            spectrum=self.spectrum,
            total=total,
            treble=treble,
            moment=moment,
            flatness=np.exp(np.concatenate(logs, dtype=np.float64) / bins) / (total / bins / floor + 1),
            mel=np.concatenate(self.mel),
            chroma=np.concatenate(self.chroma, dtype=np.float64),
        )


def _product(rows: Samples, weights: Samples) -> Samples:
    """rows @ weights, as a stack of products too small for BLAS to start threads that would fight ours."""
    run = max(1, PRODUCT_TERMS // weights.size)
    whole = len(rows) // run * run
    stacked = rows[:whole].reshape(-1, run, len(weights)) @ weights
    return np.concatenate([stacked.reshape(whole, weights.shape[1]), rows[whole:] @ weights])


def _log_sums(magnitude: Samples, audible: slice, floor: float) -> Samples:
    """Each frame's sum of ln(S / floor + 1). It overwrites `magnitude`."""
    magnitude *= 1 / floor
    magnitude += 1
    raised = magnitude[:, audible]
    # Logarithms are slow, so take one of each product of four. No bin can be 2e9 floors high, so it fits.
    spare = raised.shape[1] % 4
    products = raised[:, spare:].reshape(len(raised), 4, -1).prod(axis=1)
    sums: Samples = np.log(products).sum(axis=1) + np.log(raised[:, :spare]).sum(axis=1)
    return sums
