import pytest
from django.db import connection

from listen.models import Presentation
from tests.support.listening import Taker, let_time_pass, small_study


@pytest.fixture
def fill_disk(transactional_db):
    """Makes the database refuse to store an answer as a full disk does, and returns the way to make room."""
    if connection.vendor == "postgresql":
        fill = """CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
                  CREATE TRIGGER no_room BEFORE INSERT ON listen_presentation EXECUTE FUNCTION no_room()"""
        steps, free = [fill], ["DROP FUNCTION no_room CASCADE"]
    else:
        steps = [
            "CREATE TABLE ballast (bytes)",
            "CREATE TRIGGER no_room AFTER INSERT ON listen_presentation "
            "BEGIN INSERT INTO ballast VALUES (zeroblob(100000000)); END",
            "PRAGMA max_page_count = 1",  # which means: no more than it has
        ]
        free = ["PRAGMA max_page_count = 1000000", "DROP TRIGGER no_room", "DROP TABLE ballast"]

    def run(statements):
        while statements:
            connection.cursor().execute(statements.pop(0))

    yield lambda: run(steps) or (lambda: run(free))
    run(free)


def test_an_answer_that_finds_the_disk_full_is_not_acknowledged_and_is_stored_once_there_is_room(fill_disk):
    taker = Taker.of(small_study())
    taker.client.raise_request_exception = False
    let_time_pass()
    make_room = fill_disk()
    refused = taker.client.post(f"{taker.home}answer", taker.body(), content_type="application/json")
    assert (refused.status_code >= 500, Presentation.objects.count()) == (True, 0)
    make_room()
    assert taker.send(taker.body()).json()["outcome"] == "stored"
    assert Presentation.objects.get().position == 0
