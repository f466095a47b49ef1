"""G0 alone: whether a concept is worth training, before there is any sweep."""

from pathlib import Path

from scoring.audio.measures import Progress
from scoring.contract.files.slots import onboard_zeros
from scoring.contract.gates.axis import find_axis
from scoring.contract.measuring.concept_measures import open_measure
from scoring.contract.measuring.evidence import Evidence, local_measurer
from scoring.contract.measuring.gathering import ask_onboard
from scoring.contract.results import Axis
from scoring.contract.sweep import AxisSettings
from scoring.inputs.errors import InputError
from scoring.renders.folders import find_onboard
from scoring.renders.root import Root
from scoring.renders.shelf import Shelf


def onboard(folder: Path, settings: AxisSettings, *, progress: Progress | None, cache: Path | None) -> Axis:
    """`folder` holds the pos-seed<k> and neg-seed<k> ladders, or an `onboard` folder that does."""
    root = Root(folder)
    for ladders in (".", settings.ladders):
        if clips := list(find_onboard(root, root.folder / ladders)):
            break
    else:
        raise InputError(
            f"{folder} holds no onboard ladders. It needs pos-seed<k> and neg-seed<k> folders, "
            "each with a *_zero and a *_plus1 clip."
        )
    shelf = Shelf(root, root.folder, ladders)
    shelf.add(clips)
    evidence = Evidence(shelf, open_measure(settings, shelf))
    ask_onboard(evidence)
    evidence.measure(local_measurer(progress, cache))
    if problems := evidence.faults(onboard_zeros(shelf)):
        raise InputError(*problems)
    return find_axis(evidence, settings, evidence.step_sizes(onboard_zeros(shelf), settings.step))
