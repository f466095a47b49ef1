"""What a listener was shown, and what they said. Whether it was right is derived, and never stored."""

from collections.abc import Iterable, Sequence

from django.db import models
from django.db.models.functions import Coalesce
from django.utils import timezone

from listen.methods.method import Mark
from listen.models.trials import Stimulus, Trial


class PresentationSet(models.QuerySet["Presentation"]):
    def answers(self) -> PresentationSet:
        """Those that researchers are shown, which leaves out the headphone check."""
        return self.exclude(trial__role=Trial.Role.CHECK)


class Presentation(models.Model):
    """One trial, as one session was shown it and answered it."""

    session = models.ForeignKey("Session", models.CASCADE, related_name="presentations")
    trial = models.ForeignKey(Trial, models.RESTRICT, related_name="presentations")
    position = models.PositiveIntegerField()
    order = models.JSONField(default=list)  # the stimuli's indexes, as they were shown
    milliseconds = models.PositiveIntegerField(null=True)  # until the answer
    plays = models.JSONField(default=list)  # for each clip, in the order shown
    created = models.DateTimeField(default=timezone.now)

    objects = PresentationSet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["session", "position"], name="one_answer_per_position")
        ]

    def responses_for(self, marks: Iterable[Mark], stimuli: Sequence[Stimulus]) -> list[Response]:
        """Unsaved. `stimuli` are its trial's."""
        return [
            Response(presentation=self, stimulus=None if index is None else stimuli[index], value=value)
            for index, value in marks
        ]


class Response(models.Model):
    """A stimulus and its rating. Or, with no stimulus, the index of the one picked: 0.5 for a tie."""

    presentation = models.ForeignKey(Presentation, models.CASCADE, related_name="responses", db_index=False)
    stimulus = models.ForeignKey(Stimulus, models.RESTRICT, null=True, related_name="responses")
    value = models.FloatField()

    class Meta:
        # It holds every column, so results are read from the index alone.
        indexes = [models.Index(fields=["presentation", "stimulus", "value"], name="responses_whole")]


# `Method.is_correct`, for a query of responses.
IS_CORRECT = models.Q(stimulus=None, value=Coalesce("presentation__trial__expected", 0))
