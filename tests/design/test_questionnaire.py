import pytest

from listen.design.questionnaire import read_questionnaire
from scoring.inputs.errors import InputError


def read(tmp_path, *questions):
    (path := tmp_path / "q.yaml").write_text("questions:\n" + "".join(f"- {{{q}}}\n" for q in questions))
    return read_questionnaire(path)


def test_yes_no_and_numbers_stay_the_words_that_were_written(tmp_path):
    choice, number = read(
        tmp_path,
        "name: trained, ask: Are you a musician, Type: Choice, choices: [yes, no, 007]",
        "name: age, ask: Your age, type: number, min: 18, optional: true",
    )
    assert (choice["type"], choice["choices"], choice["optional"]) == ("choice", ["yes", "no", "007"], False)
    assert (number["min"], number["max"], number["optional"]) == (18, None, True)


def test_every_fault_is_listed_at_once(tmp_path):
    with pytest.raises(InputError) as refusal:
        read(
            tmp_path,
            "name: a, ask: A, type: choice, choices: [only]",
            "name: b, ask: B, type: number, min: 9, max: 1",
            "name: c, ask: C, type: text, choices: [x, y]",
            "name: d, type: essay",
        )
    expected = ["two or more", "above `max`", "only a question", "[4].ask is missing", "not 'essay'"]
    assert [words in problem for words, problem in zip(expected, refusal.value.problems, strict=True)] == [
        True
    ] * 5


def test_two_questions_cannot_share_a_column(tmp_path):
    with pytest.raises(InputError, match="more than one question is named 'a'"):
        read(tmp_path, "name: a, ask: A, type: text", "name: a, ask: B, type: text")
