from django.urls import include, path

from earwitness.workbench.ears import views

urlpatterns = [
    path("", include("earwitness.workbench.imports.urls")),
    path("", include("earwitness.workbench.metrics.urls")),
    path("", include("earwitness.workbench.sentinels.urls")),
    path("studies/<int:pk>/ears/", views.ears, name="ears"),
    path("studies/<int:pk>/ears/systems.svg", views.systems_chart, name="systems-chart"),
    path("studies/<int:pk>/export/<str:name>", views.export, name="study-export"),
]
