"""Reading a page as a researcher does, and the states that pages can be in."""

from bs4 import BeautifulSoup

from listen.studies.promotion import promote
from scoring.batches.storing import score_and_store
from tests.support.listeners import listen
from tests.support.renders import TOKEN
from tests.support.sweeps import RESEARCHER

CAPTIONS = {"plus": "glossy modern pop", "minus": "dusty old tape"}


def read(client, url, **query):
    response = client.get(url, query, follow=True)
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser")


def press(client, url, **fields):
    return BeautifulSoup(client.post(url, fields, follow=True).content, "html.parser")


def words(element):
    return " ".join(element.get_text().split())


def names(page):
    return [words(link) for link in page.select(".board tbody th a")]


def score(renders, actor=RESEARCHER, **keys):
    return score_and_store(renders.set(**keys), actor=actor)


def reworded(renders):
    """A batch with approved captions, and then a token's batch with others."""
    first = score(renders, concept={"captions": CAPTIONS})
    return first, score(renders, TOKEN, concept={"captions": CAPTIONS | {"plus": "glossy studio pop"}})


def raise_alarm(batch, *, simulated=False):
    listen(promote(batch, actor=RESEARCHER, simulated=simulated).study, 0.0)


def add_copies(batch, count):
    """More candidates, ranked after the batch's own."""
    for number in range(count):
        candidate = batch.candidates.get(rank=1)
        candidate.pk, candidate.name, candidate.rank = None, f"copy-{number}", 10 + number
        candidate.save()
