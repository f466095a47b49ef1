"""From a sweep's measured clips to its result."""

from scoring.contract.files.echo import check_echo, unchecked_training
from scoring.contract.files.opening import Layout
from scoring.contract.files.slots import pool
from scoring.contract.gates.axis import drift_notes, sweep_axis
from scoring.contract.judging.reach import lowest_median
from scoring.contract.measurement import Measurement
from scoring.contract.measuring.evidence import Evidence
from scoring.contract.measuring.gathering import listening_notes
from scoring.contract.paired import gates, limits
from scoring.contract.paired.advice import identity_advice, noise_advice
from scoring.contract.paired.candidates import judge_candidate, leaderboard
from scoring.contract.paired.limits import Limits
from scoring.contract.paired.listening import reject_unfit_ladders
from scoring.contract.paired.null import seed_noise, sweep_null
from scoring.contract.paired.results import PairedResult

NO_FLOOR = (
    "No candidate is called better or worse than the baseline, because there is no retrain floor. "
    "Train the baseline again on another seed, and add it with `role: floor`."
)


def judge_sweep(layout: Layout, evidence: Evidence, frozen: Measurement | None) -> PairedResult:
    spec = layout.spec
    axis = sweep_axis(evidence, spec, frozen)
    null = sweep_null(evidence, spec, axis)
    standard = gates.Standard(spec, axis, Limits.of(spec.axis, axis.guard_limits, seed_noise(null, frozen)))
    judged = [judge_candidate(each, evidence, check_echo(layout, each), standard) for each in spec.variants]
    candidates, floor = leaderboard(judged, spec.baseline)
    reject_unfit_ladders(evidence, candidates, standard)
    other_songs = lowest_median(evidence.song_pairs, spec.axis.waived) if evidence.song_pairs else None
    notes = [*identity_advice(candidates, spec, other_songs), *layout.notes]
    notes += listening_notes(evidence, spec, candidates)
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
