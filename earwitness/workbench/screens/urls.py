from django.urls import path

from earwitness.workbench.screens import views

urlpatterns = [
    path("screens/", views.screens, name="screens"),
    path("screens/<int:pk>/", views.screen, name="screen"),
    path("screens/<int:pk>/forest.svg", views.forest, name="screen-forest"),
    path("screens/<int:pk>/result.json", views.result_json, name="screen-json"),
    path("screens/<int:pk>/pool.csv", views.pool, name="screen-pool"),
    path("screens/<int:pk>/run/", views.run, name="run-screen"),
    path("batches/<int:pk>/screen/", views.start, name="screen-batch"),
]
