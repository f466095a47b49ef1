from django.urls import path

from earwitness.workbench.imports import views

urlpatterns = [path("studies/import/", views.import_answers, name="import-answers")]
