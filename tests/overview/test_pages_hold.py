"""What every page must do, whatever it is given."""

from xml.etree import ElementTree

from django.db import connection
from django.test.utils import CaptureQueriesContext

from listen.studies.promotion import promote
from listen.studies.sliders import create_study
from scoring.batches.confirming import confirm
from scoring.concepts.policy import set_neutral_captions
from tests.overview.reading import add_copies, raise_alarm, read, score, words
from tests.support.listeners import listen
from tests.support.renders import TOKEN
from tests.support.sweeps import RESEARCHER

HOSTILE = "<blink x=1>$a_$&amp;"


def test_users_text_stays_text(researcher_client, renders):
    renders.rename("strong", HOSTILE)
    concept = {"name": HOSTILE, "plus": {"label": HOSTILE, "hint": f'"{HOSTILE}'}}
    batch = score(renders, sweep=HOSTILE, concept=concept | {"captions": {"plus": HOSTILE, "minus": "a"}})
    score(renders, TOKEN, concept={"captions": {"plus": HOSTILE, "minus": f"{HOSTILE} b"}})
    set_neutral_captions(batch.concept, {HOSTILE: HOSTILE}, actor=RESEARCHER)
    confirm(batch.candidates.get(name=HOSTILE), actor=RESEARCHER)
    promote(batch, actor=RESEARCHER)
    listen(create_study([batch], actor=RESEARCHER))

    here = f"/batches/{batch.pk}/"
    for url in ("/", here, f"/concepts/{batch.concept_id}/", f"{here}export/report.html"):
        page = read(researcher_client, url, q=HOSTILE)
        assert HOSTILE in words(page.main)
        assert not page.select('blink, [x="1"]')
    for image in read(researcher_client, here).select("img.chart"):
        assert HOSTILE in "".join(
            ElementTree.fromstring(researcher_client.get(image["src"]).content).itertext()
        )


def test_queries_do_not_grow_with_the_rows(researcher_client, renders):
    def busy_batch(name, concept):
        batch = score(renders, sweep=name, concept={"name": concept, "captions": None})
        confirm(batch.candidates.get(name="strong"), actor=RESEARCHER)
        raise_alarm(batch)
        promote(batch, actor=RESEARCHER, names=["steady"])
        create_study([batch], actor=RESEARCHER, names=["strong"])
        score(renders, TOKEN, concept={"captions": {"plus": "a", "minus": "b"}})
        return batch

    def queries():
        counts = []
        for url in ("/", f"/batches/{batch.pk}/", f"/concepts/{batch.concept_id}/"):
            with CaptureQueriesContext(connection) as made:
                read(researcher_client, url)
            counts.append(len(made))
        return counts

    batch = busy_batch("first", "gloss")
    few = queries()
    busy_batch("second", "gloss")
    busy_batch("third", "shine")
    confirm(batch.candidates.get(name="strong"), actor=RESEARCHER)
    create_study([batch], actor=RESEARCHER, names=["steady"])
    add_copies(batch, 30)
    assert queries() == few
