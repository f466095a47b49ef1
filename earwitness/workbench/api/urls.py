from django.urls import path

from earwitness.workbench.api import token_pages

urlpatterns = [
    path("tokens/", token_pages.roster, name="tokens"),
    path("tokens/<int:pk>/revoke/", token_pages.revoke, name="revoke-token"),
    path("api/docs", token_pages.reference, name="api-reference"),
]
