"""Surveying renders and storing them as a batch. The command, the page and the API all come through here."""

from pathlib import Path

from scoring.actor import Actor
from scoring.audio.measures import Progress
from scoring.batches.storing import add_batch, contents, digest
from scoring.clips.store import Intake
from scoring.contract.results import to_json
from scoring.contract.survey.settings import SurveySettings
from scoring.contract.survey.surveyor import survey_listing
from scoring.models import Batch
from scoring.outputs.text import printable
from scoring.renders.listing import list_any, list_upload


def survey_and_store(
    renders: Path,
    settings: SurveySettings,
    *,
    actor: Actor,
    progress: Progress | None = None,
    scheduler: str | None = None,
    is_upload: bool = False,
) -> Batch:
    """The same renders and settings give the same batch. Raises InputError, having stored nothing."""
    root, listing = (list_upload if is_upload else list_any)(renders, settings.pattern, settings.zeros)
    with Intake(progress=progress, scheduler=scheduler) as intake:
        survey = survey_listing(root, listing, settings, intake.measure)
        labels = survey.spec.concept.model_dump()
        fingerprint = digest([to_json(survey.result), labels, contents(survey.kept)])
        # Keeping the clips locks them, so two surveys of the same ones queue here.
        with intake.keep({clip.hash for clip in survey.kept}):
            return Batch.objects.filter(fingerprint=fingerprint).first() or add_batch(
                survey.result,
                survey.spec,
                survey.kept,
                fingerprint=fingerprint,
                brought_by=actor.name,
                source="" if is_upload else printable(str(root.folder)),
            )
