"""Metrics: functions from a clip to a number or a vector. These names are all that a plug-in needs."""

from scoring.audio.measures import Value
from scoring.audio.waveform import Waveform
from scoring.metrics.metric import Metric, MetricError

__all__ = ["Metric", "MetricError", "Value", "Waveform"]
