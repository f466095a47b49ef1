"""Knowing a visitor to an open link again."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from listen.models import Study
from listen.models.studies import new_token
from listen.sessions.join import Visitor, identify

COOKIE = "listener"
COOKIE_SECONDS = 365 * 24 * 3600


def visitor_of(request: HttpRequest, study: Study) -> Visitor:
    return identify(study, request.GET.dict(), request.COOKIES.get(COOKIE) or new_token())


def remembering(visitor: Visitor, request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if not visitor.external_id:
        path = reverse("join", args=[visitor.study.open_token])
        secure = request.is_secure()
        response.set_cookie(
            COOKIE, visitor.cookie, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax"
        )
    return response
