from datetime import timedelta

import pytest
from django.utils import timezone

from listen.models import Session
from listen.results.analysis import analyse
from listen.results.methods_text import caption
from listen.sessions.answer import start_session
from listen.sessions.join import decline
from listen.studies.manage import add_listener
from tests.support.listeners import listen
from tests.support.studies import QUALITY, system_study

pytestmark = pytest.mark.django_db


def one_item_each(folder):
    study = system_study(folder, "mushra", headphone_check=False)
    study.subset = 1
    study.save()
    return study


def test_the_hand_of_someone_who_will_not_count_is_dealt_again(system_clips):
    study, now = one_item_each(system_clips), timezone.now()
    items = dict(study.trials.filter(role="test").values_list("pk", "item"))

    def start(**fate):
        session = start_session(add_listener(study))
        Session.objects.filter(pk=session.pk).update(**fate)
        return next(items[trial] for trial, _ in session.plan if trial in items)

    kept = [start(finished=now, advanced=now - timedelta(days=1))]
    decline(add_listener(study))
    decline(start_session(add_listener(study)).listener)
    lost = {
        start(finished=now, void_reason="headphones"),
        start(finished=now, excluded_reason="A bot"),
        start(advanced=now - timedelta(hours=1)),
    }
    kept += [start() for _ in range(7)]
    assert lost == {kept[1]}
    assert (sorted(kept[:4]), kept[4:]) == (["1", "2", "3", "4"], kept[:4])


def test_the_caption_counts_the_items_that_were_rated(system_clips):
    study = one_item_each(system_clips)
    listen(study, QUALITY)
    assert "on 1 item," in caption(analyse(study))
