"""The pages on which a visit ends. Each says why, and what to do on the site that sent the listener."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.encoding import iri_to_uri
from django.utils.translation import gettext_noop

from listen.models import Study

RETURN_SECONDS = 3

GIVE_IT_BACK = gettext_noop(
    "If you came from Prolific or a similar site, go back there and return your submission. "
    "There is no completion code to enter."
)
ASK_FOR_PAY = gettext_noop(
    "If you came from Prolific or a similar site, send the researcher a message there, so that you can be "
    "paid for your time. There is no completion code to enter."
)


@dataclass(frozen=True)
class Ending:
    status: int
    heading: str
    text: str
    path: str = ""  # the study's fields PATH_code and PATH_url lead back to the platform from here
    advice: str = ""  # where they do not


ENDINGS = {
    "completed": Ending(
        200,
        gettext_noop("Thank you for listening"),
        gettext_noop("All your answers are saved."),
        "completion",
        gettext_noop("You can close this page."),
    ),
    "screened out": Ending(
        200,
        gettext_noop("This test cannot go on"),
        gettext_noop(
            "The headphone check did not pass, which can happen even with good headphones. "
            "Thank you for trying."
        ),
        "screen_out",
        ASK_FOR_PAY,
    ),
    "declined": Ending(
        200,
        gettext_noop("You are not taking part"),
        gettext_noop("That is quite all right. Thank you for considering it."),
        "no_consent",
        GIVE_IT_BACK,
    ),
    "excluded": Ending(
        410,
        gettext_noop("This test has ended"),
        gettext_noop("The researcher has ended your session, so it takes no more answers."),
        advice=ASK_FOR_PAY,
    ),
    "cut short": Ending(
        410,
        gettext_noop("This test has closed"),
        gettext_noop("It closed before you could finish. The answers that you gave are saved."),
        advice=ASK_FOR_PAY,
    ),
    "closed": Ending(
        410,
        gettext_noop("This test has closed"),
        gettext_noop("It takes no more answers. Thank you for your interest."),
        advice=GIVE_IT_BACK,
    ),
    "full": Ending(
        410,
        gettext_noop("This test is full"),
        gettext_noop("It has all the listeners that it needs. Thank you for your interest."),
        advice=GIVE_IT_BACK,
    ),
    "busy": Ending(
        429,
        gettext_noop("This test is busy"),
        gettext_noop("Many people have just arrived. Go back, and try again in a minute."),
    ),
    "simulated": Ending(
        410,
        gettext_noop("This test is not for people"),
        gettext_noop(
            "It is a demonstration, answered by simulated listeners. Ask for a link to a real test."
        ),
    ),
    "no id": Ending(
        400,
        gettext_noop("This link lacks your participant ID"),
        gettext_noop("Go back to the site that sent you here, and open the test from there."),
    ),
    "unknown": Ending(
        404,
        gettext_noop("This link does not open a test"),
        gettext_noop(
            "Part of it may have been lost in copying, or its listener's data may have been erased on "
            "request. Ask the person who sent it for a new link."
        ),
    ),
}


def ending(request: HttpRequest, name: str, study: Study | None, *, undo: str = "") -> HttpResponse:
    """`undo` is where a listener who declined can change their mind."""
    end = ENDINGS[name]
    code, url = (getattr(study, f"{end.path}_{part}") if end.path else "" for part in ("code", "url"))
    context = {"name": name, "ending": end, "code": code, "url": url, "undo": undo}
    with translation.override(study.language if study else translation.get_language_from_request(request)):
        response = render(request, "listen/ending.html", context, status=end.status)
    # With a code to copy, the listener leaves in their own time.
    if url and not code:
        response["Refresh"] = f"{RETURN_SECONDS}; url={iri_to_uri(url)}"
    return response
