"""What a study asks: blocks of trials, each with its stimuli."""

from dataclasses import replace
from functools import cached_property

from django.db import models

from listen.methods import METHODS
from listen.methods.method import Method
from scoring.models import Candidate, Clip
from scoring.models.fields import SeedField


class Condition(models.Model):
    """What gets a verdict or a mean: a candidate, a condition of a pair study, or a system."""

    class Role(models.TextChoices):
        """Of a system that is in the study for others to be measured against."""

        REFERENCE = "reference"
        LOW_ANCHOR = "anchor35"
        MID_ANCHOR = "anchor70"

    study = models.ForeignKey("Study", models.CASCADE, related_name="conditions")
    name = models.CharField(max_length=420)
    role = models.CharField(max_length=20, choices=Role, blank=True)
    candidate = models.ForeignKey(Candidate, models.SET_NULL, null=True, related_name="conditions")
    method = models.CharField(max_length=20)  # of the block that it is judged on
    batch_number = models.PositiveBigIntegerField(null=True)  # its candidate's batch, which it may outlive
    low_scorer = models.BooleanField(default=False)
    level_gap = models.FloatField(null=True)  # dB: the widest loudness gap in a trial, as it is played

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["study", "name"], name="one_condition_per_name")]


class Block(models.Model):
    """A study's trials of one method, which a listener takes together."""

    study = models.ForeignKey("Study", models.CASCADE, related_name="blocks")
    method = models.CharField(max_length=20)
    settings = models.JSONField(default=dict)  # the method's fields that this study replaces
    position = models.PositiveSmallIntegerField(default=1)  # blocks of one position come in random order

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["study", "method"], name="one_block_per_method")]

    @cached_property
    def rules(self) -> Method:
        """Its method, with its settings."""
        return replace(METHODS[self.method], **self.settings)


class Trial(models.Model):
    """One question about any number of stimuli. A session's plan decides the order that they are shown in."""

    class Role(models.TextChoices):
        CHECK = "check"  # of the headphones
        PRACTICE = "practice"
        TEST = "test"
        REPEAT = "repeat"
        REFERENCE = "reference"
        ZERO = "zero"
        BROKEN = "broken"

    block = models.ForeignKey(Block, models.CASCADE, related_name="trials")
    role = models.CharField(max_length=20, choices=Role)
    # The candidate or pair condition that it asks about. Among systems, each stimulus has its own.
    condition = models.ForeignKey(Condition, models.CASCADE, null=True, related_name="trials")
    # The material: a file name that the systems share, or a key for a pair of clips. Empty where unknown.
    item = models.TextField(blank=True)
    label = models.TextField(blank=True)  # its id in the tool that it was imported from
    original = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")  # what a repeat repeats
    question = models.TextField(blank=True)
    hint = models.TextField(blank=True)
    text = models.TextField(blank=True)  # the item's prompt or transcript
    side = models.CharField(max_length=5, blank=True)  # plus or minus
    seed = SeedField(max_length=200, null=True)
    expected = models.PositiveSmallIntegerField(null=True)  # the stimulus that is right; in ABX, the one X is

    class Meta:
        ordering = ["pk"]

    @property
    def method(self) -> Method:
        return self.block.rules


class Stimulus(models.Model):
    """A clip as one trial plays it."""

    trial = models.ForeignKey(Trial, models.CASCADE, related_name="stimuli", db_index=False)
    index = models.PositiveSmallIntegerField()  # from 0. In a pair, `a` is 0 and `b` is 1
    condition = models.ForeignKey(Condition, models.CASCADE, null=True, related_name="stimuli")  # its system
    clip = models.ForeignKey(Clip, models.PROTECT, null=True, related_name="stimuli")  # an import may lack it
    name = models.TextField(blank=True)  # the clip's path, as it was brought
    gain = models.FloatField(default=1)  # linear; the server applies it, so the browser never learns it
    frames = models.PositiveBigIntegerField(default=0)  # how much of the clip plays

    class Meta:
        ordering = ["trial_id", "index"]
        verbose_name_plural = "stimuli"
        constraints = [models.UniqueConstraint(fields=["trial", "index"], name="one_stimulus_per_index")]

    @property
    def seconds(self) -> float:
        return self.frames / self.clip.rate if self.clip else 0


def stimuli_with(*related: str) -> models.Prefetch[str]:
    """For trials' `prefetch_related`. A plain "stimuli__clip" fails on SQLite once there are 1,000 clips."""
    return models.Prefetch("stimuli", Stimulus.objects.select_related(*related))
