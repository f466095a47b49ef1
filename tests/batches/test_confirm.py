import json
from itertools import product

import pytest
import soundfile

from earwitness.upkeep.deletion import delete_batch
from listen.studies.promotion import promote
from scoring.batches.confirming import confirm
from scoring.batches.schemas import confirmation_json
from scoring.batches.storing import score_and_store
from scoring.concepts import policy
from scoring.inputs.errors import InputError
from scoring.models import Confirmation
from scoring.synth import sliders
from scoring.synth.sweeps import write_confirmation, write_ladder
from tests.support.renders import PLUS, TINY, TOKEN, ZERO
from tests.support.sweeps import RESEARCHER


@pytest.fixture
def strong(renders):
    return score_and_store(renders.file, actor=RESEARCHER).candidates.get(name="strong")


def holdout_uses(candidate):
    return candidate.batch.concept.revisions.last().holdout_uses


def test_clips_rendered_after_scoring_are_picked_up_and_every_attempt_is_kept(run, strong, renders):
    steady = strong.batch.candidates.get(name="steady")
    assert "steady is incomplete" in run("confirm", steady.batch_id, "steady")
    assert holdout_uses(steady) == 0
    write_confirmation(renders.folder, "steady", sliders.honest(5), TINY)
    for _ in range(2):
        assert run("confirm", steady.batch_id, "steady", "--json")["status"] == "confirmed"
    assert [each.status for each in steady.confirmations.all()] == ["incomplete", "confirmed", "confirmed"]
    assert (steady.confirmation_status, strong.confirmation_status) == ("confirmed", None)
    assert (steady.renders.filter(kind="long").count(), holdout_uses(steady)) == (3, 1)


def test_editing_the_sweep_file_does_not_change_the_standard(strong, renders):
    write_confirmation(renders.folder, "strong", sliders.seed_fitted, TINY)
    renders.set(seeds={"holdout": [1, 2], "compare": [3, 21, 22]})
    assert confirm(strong, actor=TOKEN, path=renders.file).status == "refuted"


def test_a_retrained_candidate_must_be_scored_again(strong, renders):
    renders.change(f"strong-seed1/{PLUS}", lambda audio: 0.9 * audio)
    with pytest.raises(InputError, match="has changed since batch"):
        confirm(strong, actor=TOKEN)
    assert not Confirmation.objects.exists()


def test_a_token_cannot_retry_or_rename_its_way_past_a_refutation(strong, renders):
    write_confirmation(renders.folder, "strong", sliders.seed_fitted, TINY)
    assert confirm(strong, actor=TOKEN).status == "refuted"
    refuting = set(strong.renders.values_list("clip", flat=True))

    write_confirmation(renders.folder, "strong", sliders.honest(6), TINY)
    retry = confirm(strong, actor=TOKEN)
    assert retry.status == "refuted"
    assert retry.result.checks[0].where == "earlier attempt on these clips: holdout seeds"
    assert set(strong.renders.values_list("clip", flat=True)) == refuting

    renders.rename("strong", "fresh")
    fresh = score_and_store(renders.file, actor=TOKEN).candidates.get(name="fresh")
    assert confirm(fresh, actor=TOKEN).status == "refuted"
    assert confirm(fresh, actor=RESEARCHER).status == "confirmed"
    assert holdout_uses(fresh) == 2
    assert [each.result.status for each in strong.confirmations.all()] == ["refuted", "refuted", "incomplete"]


def test_a_refutation_reaches_earlier_and_later_batches_of_the_same_clips(strong, renders):
    def scored_as(name):
        renders.set(sweep=name)
        return score_and_store(renders.file, actor=RESEARCHER).candidates.get(name="strong")

    write_confirmation(renders.folder, "strong", sliders.seed_fitted, TINY)
    tried = scored_as("second")
    confirm(tried, actor=TOKEN)
    delete_batch(tried.batch)
    later = scored_as("third")

    for twin in strong, later:
        assert (
            twin.confirmations.get().result.checks[0].where == "earlier attempt on these clips: holdout seeds"
        )
        with pytest.raises(InputError, match="strong was refuted"):
            promote(twin.batch, actor=TOKEN, names=["strong"])
    assert holdout_uses(later) == 1

    write_confirmation(renders.folder, "strong", sliders.honest(6), TINY)
    assert confirm(later, actor=RESEARCHER).status == "confirmed"
    assert scored_as("fourth").confirmation_status is None
    assert strong.confirmation_status is None


def test_every_candidate_of_a_batch_faces_the_same_holdout_songs(strong, renders):
    assert confirm(strong, actor=TOKEN).status == "confirmed"
    write_confirmation(renders.folder, "steady", sliders.honest(5), TINY)
    write_ladder(renders / "steady-seed21", sliders.honest(5), sliders.Take(77, 1, TINY.rate), TINY.scales)
    attempt = confirm(strong.batch.candidates.get(name="steady"), actor=TOKEN)
    assert attempt.status == "incomplete"
    assert "does not match the zero clip of an earlier confirmation" in attempt.result.checks[0].gate.reason


def test_neutral_captions_are_required_and_never_quoted(strong):
    policy.set_neutral_captions(strong.batch.concept, {"jazz": "a secret trio"}, actor=RESEARCHER)
    printed = json.dumps(confirmation_json(confirm(strong, actor=TOKEN)))
    assert '"status": "incomplete"' in printed
    assert "strong-caption-jazz-seed21" in printed
    assert "secret" not in printed


def test_later_clips_can_come_in_a_folder_of_their_own(strong, renders, tmp_path):
    renders.remove("*-seed[123]")
    later = renders.folder.rename(tmp_path / "later")
    with pytest.raises(InputError, match="folder is gone"):
        confirm(strong, actor=TOKEN)
    assert confirm(strong, actor=TOKEN, path=later, within=later).status == "confirmed"


def refute(candidate, renders):
    write_confirmation(renders.folder, "strong", sliders.seed_fitted, TINY)
    assert confirm(candidate, actor=TOKEN).status == "refuted"


def test_a_refutation_outlives_its_batch_and_follows_the_samples_of_most_clips(strong, renders):
    def status_when_scored_again():
        return score_and_store(renders.file, actor=TOKEN).candidates.get(name="strong").confirmation_status

    refute(strong, renders)
    delete_batch(strong.batch)
    for path in renders.folder.glob("strong-seed[123]/*.wav"):
        soundfile.write(path, *soundfile.read(path), subtype="FLOAT")
    for seed in (1, 2):
        renders.change(f"strong-seed{seed}/{PLUS}", lambda audio: 0.99 * audio)
        assert status_when_scored_again() == "refuted"
    renders.change(f"strong-seed3/{PLUS}", lambda audio: 0.99 * audio)
    assert status_when_scored_again() is None  # another checkpoint for that pole


def test_rungs_at_which_sliders_do_nothing_do_not_make_them_one_candidate(renders):
    for variant, seed, scale in product(("steady", "strong"), (1, 2, 3, 21, 22), ("0.01", "0.02")):
        if (renders / f"{variant}-seed{seed}").exists():
            renders.copy(
                f"{variant}-seed{seed}/{ZERO}", f"{variant}-seed{seed}/slider_Glossy_plus{scale}.wav"
            )
            renders.copy(
                f"{variant}-seed{seed}/{ZERO}", f"{variant}-seed{seed}/slider_Dusty_minus{scale}.wav"
            )
    batch = score_and_store(renders.set(scales=[-1, -0.02, -0.01, 0, 0.01, 0.02, 1]), actor=RESEARCHER)
    refute(batch.candidates.get(name="strong"), renders)
    assert [each.name for each in batch.candidates.promotable()] == ["steady"]


def test_a_winner_stays_one_when_its_later_clips_are_not_brought_again(strong, renders):
    assert confirm(strong, actor=TOKEN).status == "confirmed"
    renders.remove("strong-seed2?")
    renders.remove("confirm-*")
    renders.change(f"strong-seed1/{PLUS}", lambda audio: audio * 32768 / 32767)  # the same samples
    again = confirm(strong, actor=TOKEN)
    assert again.status == "confirmed"
    assert again.result.checks[0].gate.worst_clip.startswith("strong-seed2")


def test_holdout_seeds_stay_worn_in_a_revision_that_reuses_any(strong, renders):
    confirm(strong, actor=TOKEN)
    for holdout, uses in ([22, 23], 1), ([41, 42], 0), ([21, 22], 1):
        score_and_store(renders.set(seeds={"holdout": holdout}), actor=RESEARCHER, revision_reason="Try")
        assert holdout_uses(strong) == uses


def test_a_refutation_is_not_shed_by_passing_its_clips_off_as_zero_clips(strong, renders):
    refute(strong, renders)
    for seed, path in enumerate(sorted(renders.folder.glob("strong-seed[123]/*1.wav")), 100):
        (renders / f"onboard/pos-seed{seed}").mkdir()
        for name in "blend_zero.wav", "blend_plus1.wav":
            (renders / f"onboard/pos-seed{seed}/{name}").write_bytes(path.read_bytes())
    again = score_and_store(renders.set(sweep="again"), actor=TOKEN)
    assert again.candidates.get(name="strong").confirmation_status == "refuted"
