"""Every metric that is installed: the modules in `builtin`, and other packages' plug-ins."""

import pkgutil
from dataclasses import replace
from functools import cache
from importlib import import_module
lazy from importlib.metadata import entry_points

from scoring.inputs.errors import InputError, suggestion
from scoring.metrics import builtin
from scoring.metrics.metric import Metric

ENTRY_POINT = "earwitness.metrics"
GET_EXTRA = 'Run, in a clone of Earwitness: pip install ".[metrics]"'
GET_LIBROSA = (
    "Run: pip install librosa. An Intel Mac cannot install it, so there, choose another measure, "
    "or track the pitch with another tool and give its values as a CSV file."
)


def metric_names() -> list[str]:
    """Those that a user may ask for. No plug-in is loaded."""
    listed = [name for name in _builtin_names() if _builtin(name).listed]
    return list(dict.fromkeys([*listed, *sorted(entry_points(group=ENTRY_POINT).names)]))


@cache
def find_metric(name: str) -> Metric:
    """Raises InputError if it is not installed, or cannot run. A plug-in cannot replace a built-in metric."""
    if name in _builtin_names():
        metric = _builtin(name)
        _check_packages(metric, GET_LIBROSA if "librosa" in metric.packages else GET_EXTRA)
    else:
        metric = _plug_in(name)
        _check_packages(metric, f"Run: pip install {' '.join(metric.packages)}")
    return metric


def _builtin_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(builtin.__path__)]


def _builtin(name: str) -> Metric:
    metric: Metric = import_module(f"{builtin.__name__}.{name}").METRIC
    return metric


def _plug_in(name: str) -> Metric:
    points = list(entry_points(group=ENTRY_POINT, name=name))
    packages = [point.dist.name for point in points if point.dist]
    if not points:
        names = metric_names()
        raise InputError(
            f"No metric named {name!r} is installed.{suggestion(name, names)} These are: {', '.join(names)}."
        )
    if len(points) > 1:
        raise InputError(f"{' and '.join(packages)} each have a metric named {name!r}. Uninstall one.")
    try:
        metric = points[0].load()
    except Exception as error:
        raise InputError(f"The plug-in {name!r} cannot be loaded: {type(error).__name__}: {error}") from error
    if not isinstance(metric, Metric):
        raise InputError(f"The plug-in {name!r} points at {points[0].value}, which is not a Metric.")
    return replace(metric, name=name, packages=(*packages, *metric.packages), shares_pass=False)


def _check_packages(metric: Metric, advice: str) -> None:
    try:
        _ = metric.key
    except ImportError as error:
        raise InputError(f"{metric.name} needs {error.name}, which is not installed. {advice}") from error
