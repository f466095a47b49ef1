"""Wide-band PESQ (ITU-T P.862.2), which takes mono speech at 16 kHz and lines the clips up itself."""

lazy from pesq import BufferTooShortError, NoUtterancesError, pesq

from scoring.metrics import Metric, MetricError, Waveform
from scoring.metrics.references import sounding

RATE = 16_000


def compute(clip: Waveform, reference: Waveform) -> float:
    ours, theirs = sounding(clip, reference, RATE)
    try:
        return float(pesq(RATE, theirs, ours, "wb"))
    except BufferTooShortError as error:
        raise MetricError("is shorter than the 0.25 s that PESQ needs.") from error
    except NoUtterancesError as error:
        raise MetricError("has no speech that PESQ can find.") from error


METRIC = Metric(
    "pesq",
    compute,
    direction="higher",
    summary="wide-band PESQ, for speech",
    needs_reference=True,
    packages=("pesq",),
)
