from django.urls import path

from earwitness.workbench.batches import plots, views

urlpatterns = [
    path("batches/<int:pk>/", views.batch, name="batch"),
    path("batches/<int:pk>/promote/", views.promote, name="promote-batch"),
    path("batches/<int:pk>/delete/", views.delete, name="delete-batch"),
    path("batches/<int:pk>/charts/<slug:name>.svg", plots.batch, name="batch-chart"),
    path("candidates/<int:pk>/charts/<slug:name>.svg", plots.ladder, name="ladder-chart"),
    path("batches/<int:pk>/export/<str:name>", views.export, name="batch-export"),
]
