"""A concept's frozen measurement: which one a sweep is held to, and when a new one is recorded."""

import shlex
from dataclasses import dataclass, replace

from scoring.actor import Actor
from scoring.concepts.policy import require_researcher
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import onboard_zeros
from scoring.contract.interface import Contract
from scoring.contract.measurement import Measurement, settings
from scoring.contract.results import SweepResult, to_json
from scoring.inputs.errors import InputError
from scoring.models import Batch, Concept, Revision
from scoring.renders import names

MAX_REASON = 2_000
CANDIDATES_EXPLAINED = 5
FIRST_REASON = "The concept's first batch in which a candidate passed."
DIRECTION_SETTINGS = ("contract", "host", "axis.measure", "axis.step", "axis.intended", "axis.level_axis")


class MeasurementChanged(InputError):
    """The sweep differs from its concept's frozen measurement. A researcher may record a new revision."""

    def __init__(self, revision: Revision, changes: list[str], sweep_file: str) -> None:
        self.revision, self.changes = revision, changes
        is_outdated = changes[0].startswith("contract ")
        step = (
            "Its batches stay under that contract. To go on, a researcher revises the concept and scores "
            "this sweep again, with its onboard ladders"
            if is_outdated
            else "Change the sweep back, or have a researcher record a new revision"
        )
        super().__init__(
            f"The sweep differs from revision {revision.number} of the concept {revision.concept.name}:",
            *changes,
            f'{step}: earwitness concept revise {shlex.quote(sweep_file)} --reason "WHY"'
            if sweep_file
            else f"{step}, on this upload's page.",
        )


def with_settled_wording(layout: Layout) -> Layout:
    """Labels and hints are what listeners are asked, so a token could use them to give the answers away."""
    brought = layout.spec.concept
    latest = Batch.objects.filter(concept__name__iexact=brought.name).last()
    if latest is None:
        return layout
    settled = latest.spec.concept
    if (settled.plus, settled.minus) == (brought.plus, brought.minus):
        return layout
    concept = brought.model_copy(update={"plus": settled.plus, "minus": settled.minus})
    note = "The labels and hints stay as in the concept's last batch. Only a researcher can reword them."
    return replace(layout, spec=layout.spec.model_copy(update={"concept": concept}), notes=[note])


@dataclass(frozen=True)
class Freeze:
    """The policy, as it applies to one sweep. With a `reason`, the sweep is to start a new revision."""

    layout: Layout
    contract: Contract
    actor: Actor
    reason: str | None = None

    def __post_init__(self) -> None:
        if self.reason is None:
            return
        require_researcher(self.actor, "revise a concept")
        if not 0 < len(self.reason.strip()) <= MAX_REASON or "\0" in self.reason:
            raise InputError(f"A revision needs a reason, of up to {MAX_REASON:,} characters.")
        if not self.contract.has_gates:
            raise InputError("This sweep is stored for listening only, so it has nothing to revise.")

    def current(self) -> Revision | None:
        spec = self.layout.spec
        revisions = Revision.objects.filter(concept__name__iexact=spec.concept.name)
        return revisions.order_by("number").last() if self.contract.has_gates else None

    def held_to(self, revision: Revision | None) -> Measurement | None:
        """What to score the sweep with. Raises MeasurementChanged."""
        if revision is None:
            return None
        spec, frozen = self.layout.spec, revision.frozen
        if self.reason is None:
            if changes := frozen.differences(spec, self.contract.version):
                file = "" if self.layout.root.within else str(self.layout.file)
                raise MeasurementChanged(revision, changes, file)
            return frozen
        # New seeds or scales need no new onboard ladders: the direction does not depend on them.
        new = settings(spec, self.contract.version)
        if onboard_zeros(self.layout.shelf) or any(
            new[key] != frozen.settings.get(key) for key in DIRECTION_SETTINGS
        ):
            return None
        return replace(frozen, settings=new, null_e95=0)

    def settle(self, concept: Concept, revision: Revision | None, result: SweepResult) -> Revision | None:
        """The revision that the batch belongs to, recorded if it is new. The concept's row must be locked."""
        if revision and self.reason is None:
            return revision
        measurement = Measurement.of(self.layout.spec, result)
        if measurement is None:
            if self.reason is None:
                return None
            raise InputError("A revision needs a candidate that passes, and none did.", *_why_none(result))
        if revision and revision.frozen == measurement:
            return revision
        if self.actor.is_token:
            # The token chose the direction and the limits, so no earlier approval covers them.
            Concept.objects.filter(pk=concept.pk).update(approved_captions=None)
        return concept.revisions.create(
            number=revision.number + 1 if revision else 1,
            measurement=to_json(measurement),
            researcher=self.actor.name,
            reason=(self.reason or FIRST_REASON).strip(),
        )

    def twin_notes(self, concept: Concept, onboard_hashes: list[str]) -> list[str]:
        """For whoever signs off a token's new concept: which frozen ones it may be a way around."""
        spec = self.layout.spec
        others = Concept.objects.exclude(pk=concept.pk).filter(revisions__isnull=False)
        twins = others.filter(
            batches__renders__kind__in=names.ONBOARD_KINDS.values(), batches__renders__clip__in=onboard_hashes
        ).values_list("name", flat=True)
        namesakes = others.filter(
            batches__sweep__concept__plus__label__iexact=spec.concept.plus.label,
            batches__sweep__concept__minus__label__iexact=spec.concept.minus.label,
        ).values_list("name", flat=True)
        return [
            f"A token brought this concept, with the labels or onboard clips of the frozen concept {name}. "
            "Before signing it off, check that it is not a way around that concept's measurement."
            for name in sorted({*twins.distinct(), *namesakes.distinct()})
        ]


def _why_none(result: SweepResult) -> list[str]:
    reasons = {
        next(iter([gate.reason for gate in each.gates if gate.state == "fail"] + each.problems)): each.name
        for each in result.candidates[:CANDIDATES_EXPLAINED]
    }
    advice = [note for note in result.notes if "G4" in note or "G6" in note]
    return [f"{name}: {reason}" for reason, name in reasons.items()] + advice
