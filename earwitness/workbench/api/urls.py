from django.urls import path

from earwitness.workbench.api import sentinels, site, token_pages, upload_pages

urlpatterns = [
    path("upload/", upload_pages.upload, name="upload"),
    path("candidates/<int:pk>/upload/", upload_pages.upload_later, name="upload-later"),
    path("candidates/<int:pk>/confirm/", upload_pages.confirm, name="confirm-candidate"),
    path("jobs/<int:pk>/", upload_pages.job, name="job"),
    path("jobs/<int:pk>/progress/", upload_pages.progress, name="job-progress"),
    path("sentinels/<int:study>/", sentinels.take, name="take-sentinel"),
    path("tokens/", token_pages.roster, name="tokens"),
    path("tokens/<int:pk>/revoke/", token_pages.revoke, name="revoke-token"),
    path("api/docs", token_pages.reference, name="api-reference"),
    path("api/", site.urls()),
]
