from django.urls import path

from earwitness.workbench.tokens import views

urlpatterns = [
    path("tokens/", views.roster, name="tokens"),
    path("tokens/<int:pk>/revoke/", views.revoke, name="revoke-token"),
    path("sentinels/<int:study>/", views.take_sentinel, name="take-sentinel"),
    path("api/docs", views.reference, name="api-reference"),
]
