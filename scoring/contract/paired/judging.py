"""From a sweep's measured clips to its result."""

from scoring.contract.files.echo import check_echo, unchecked_training
from scoring.contract.files.layout import Layout
from scoring.contract.files.slots import ladder_zeros, pool
from scoring.contract.judging.reach import lowest_median
from scoring.contract.judging.space import project, steps
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.measuring.gathering import listening_notes
from scoring.contract.paired import gates, limits
from scoring.contract.paired.advice import identity_advice, noise_advice
from scoring.contract.paired.axis import drift_notes, sweep_axis
from scoring.contract.paired.candidates import judge_candidate, leaderboard
from scoring.contract.paired.chance import find_null
from scoring.contract.paired.limits import Limits
from scoring.contract.paired.listening import reject_unfit_ladders
from scoring.contract.paired.results import PairedResult
from scoring.contract.results import Axis, Null
from scoring.contract.sweep import Sweep

NO_FLOOR = (
    "No candidate is called better or worse than the baseline, because there is no retrain floor. "
    "Train the baseline again on another seed, and add it with `role: floor`."
)


def judge_sweep(layout: Layout, evidence: Evidence, frozen: Measurement | None) -> PairedResult:
    spec = layout.spec
    axis = sweep_axis(evidence, spec, frozen)
    null = _null(evidence, spec, axis)
    standard = gates.Standard(spec, axis, Limits.of(spec.axis, axis.guard_limits, _seed_noise(null, frozen)))
    judged = [judge_candidate(each, evidence, check_echo(layout, each), standard) for each in spec.variants]
    candidates, floor = leaderboard(judged, spec.baseline)
    reject_unfit_ladders(evidence, candidates, standard)
    other_songs = lowest_median(evidence.song_pairs, spec.axis.waived) if evidence.song_pairs else None
    notes = [*identity_advice(candidates, spec, other_songs), *layout.notes]
    notes += listening_notes(evidence, spec, [each.name for each in candidates if each.failed])
    if frozen:
        notes += drift_notes(evidence, spec, frozen.axis)
    if null:
        left_out = [evidence.problems[zero] for zero in pool(spec) if zero in evidence.problems]
        notes += [f"Left out of the null: {why}" for why in left_out + evidence.why_unmeasured(pool(spec))]
    notes += noise_advice(candidates, standard)
    if floor is None and any(each.rank and each.pairing for each in candidates):
        notes.append(NO_FLOOR)
    return PairedResult(
        sweep=spec.sweep,
        contract=limits.VERSION,
        contract_name=limits.NAME,
        axis=axis,
        null=null,
        limits=standard.limits,
        other_songs=other_songs,
        retrain_floor=floor,
        candidates=list(candidates),
        listen_seeds=spec.seeds.listen,
        notes=notes + unchecked_training(spec),
    )


def _null(evidence: Evidence, spec: Sweep, axis: Axis) -> Null | None:
    songs = [zero for zero in pool(spec) if zero in evidence.values]
    prompts = {zero: spec.prompt_of(zero.seed) for zero in pool(spec)}
    swaps = {
        zero: [
            other for other in songs if other != zero and prompts[other] == prompts[zero] and zero in songs
        ]
        for zero in ladder_zeros(spec.baseline, spec.seeds.compare)
    }
    fewest = 1 + min(map(len, swaps.values()))
    if not axis.direction or len(songs) < limits.MIN_POOL or fewest < limits.MIN_PROMPT_POOL:
        return None
    return find_null(
        [
            [project(steps(evidence.change(other, zero), axis.steps), axis.direction)[1] for other in others]
            for zero, others in swaps.items()
        ]
    )


def _seed_noise(null: Null | None, frozen: Measurement | None) -> float | None:
    """The optimizer renders the null seeds too, so it can neither lower a frozen null nor bring the first."""
    if null is None or frozen is None:
        return null.e95 if null else None
    return None if frozen.null_e95 is None else max(null.e95, frozen.null_e95)
