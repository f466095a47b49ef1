"""What the API's calls share."""

from typing import Any

from django.http import HttpRequest

from earwitness.models import Token
from earwitness.workbench.api.schemas import Refusal

REFUSALS = frozenset({400, 401, 404, 422, 429, 507})


class Call(HttpRequest):
    auth: Token


def replies(shape: object, status: int = 200) -> dict[Any, Any]:
    return {status: shape, REFUSALS: Refusal}
