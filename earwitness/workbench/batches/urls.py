from django.urls import path

from earwitness.workbench.batches import views

urlpatterns = [
    path("batches/<int:pk>/", views.batch, name="batch"),
    path("batches/<int:pk>/promote/", views.promote, name="promote-batch"),
    path("batches/<int:pk>/delete/", views.delete, name="delete-batch"),
    path("batches/<int:pk>/charts/<slug:name>.svg", views.batch_chart, name="batch-chart"),
    path("candidates/<int:pk>/charts/<slug:name>.svg", views.candidate_chart, name="ladder-chart"),
    path("batches/<int:pk>/export/<str:name>", views.export, name="batch-export"),
]
