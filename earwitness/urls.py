from django.urls import include, path

urlpatterns = [
    path("", include("earwitness.accounts.urls")),
    path("", include("listen.urls")),
    path("", include("earwitness.workbench.overview.urls")),
    path("", include("earwitness.workbench.studies.urls")),
    path("", include("earwitness.workbench.ears.urls")),
    path("", include("earwitness.workbench.screens.urls")),
    path("", include("earwitness.workbench.api.urls")),
]
