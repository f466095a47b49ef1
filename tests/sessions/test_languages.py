import ast
import gettext
import re
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils.translation import templatize, to_locale

from tests.support.listening import Taker, small_study, trial

ROOT = Path(__file__).parents[2]
TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]
MARKED = re.compile(r"""gettext\((?:u'what a key does', )?u('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")


@pytest.fixture(scope="module")
def phrases():
    """All that the source marks for translation."""
    pages = "".join(templatize(path.read_text()) for path in (ROOT / "templates/listen").rglob("*.html"))
    calls = [
        node
        for path in (ROOT / "listen").rglob("*.py")
        if "gettext" in (source := path.read_text())
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "").startswith("gettext")
    ]
    in_code = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    return in_code | set(map(ast.literal_eval, MARKED.findall(pages)))


def placeholders(text):
    return sorted(re.findall(r"\{\w+\}|%\(\w+\)s", text))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_phrase_is_translated_and_compiled(language, phrases):
    """If this fails, run `make words`, translate what is new, and run it again."""
    folder = ROOT / "listen/locale" / to_locale(language) / "LC_MESSAGES"
    entries = polib.pofile(folder / "django.po").translated_entries()
    assert {entry.msgid for entry in entries} == phrases
    with (folder / "django.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for entry in entries:
        key = f"{entry.msgctxt}\x04{entry.msgid}" if entry.msgctxt else entry.msgid
        assert compiled.gettext(key) == (text := entry.msgstr or entry.msgstr_plural[0])
        assert placeholders(text) == placeholders(entry.msgid)


@pytest.mark.django_db
def test_no_english_is_left_from_the_first_page_to_the_last():
    study = small_study(trial("direction", "practice"), trial("dcr"), trial("damage"), language="ja")
    taker = Taker.of(study)
    pages, replies = [taker.page().text], []
    while taker.trial:
        replies += [taker.trial, taker.answer().json().get("feedback")]
    pages.append(taker.page().text)

    assert all('<html lang="ja">' in page for page in pages)
    shown = re.sub("<[^>]*>", " ", "".join(pages)) + " ".join(re.findall('aria-label="(.*?)"', pages[0]))
    said = re.sub(r"'\w+':|'/listen/.*?'|'buttons'|'scale'|None|False", "", str(replies))
    names = {"Chrome", "Edge", "Firefox", "Safari", "JavaScript"}
    assert set(re.findall("[A-Za-z]{3,}", re.sub(r"\{\w+\}", "", shown) + said)) == names


@pytest.mark.django_db
def test_the_researchers_words_and_pages_are_not_translated(researcher_client):
    words = ["Yes", "Good", "Fair", "Poor", "No"]
    study = small_study(trial("mos"), language="de", settings={"mos": {"words": words}})
    assert [choice["label"] for choice in Taker.of(study).trial["choices"]] == words
    assert '<html lang="en"' in researcher_client.get("/", headers={"Accept-Language": "de"}).text
