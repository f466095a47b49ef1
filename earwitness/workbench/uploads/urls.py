from django.urls import path

from earwitness.workbench.uploads import surveys, views

urlpatterns = [
    path("upload/", views.upload, name="upload"),
    path("survey/", surveys.upload, name="survey"),
    path("batches/<int:pk>/sweep.yaml", surveys.draft, name="survey-draft"),
    path("candidates/<int:pk>/upload/", views.upload_later, name="upload-later"),
    path("candidates/<int:pk>/confirm/", views.confirm, name="confirm-candidate"),
    path("jobs/<int:pk>/", views.job, name="job"),
    path("jobs/<int:pk>/cancel/", views.cancel, name="cancel-job"),
    path("jobs/<int:pk>/score/", views.score_again, name="score-again"),
    path("jobs/<int:pk>/progress/", views.progress, name="job-progress"),
]
