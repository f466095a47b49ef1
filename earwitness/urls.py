from django.urls import include, path

urlpatterns = [
    path("", include("listen.urls")),  # first, since a crowd asks most
    path("", include("earwitness.workbench.accounts.urls")),
    path("", include("earwitness.workbench.front.urls")),
    path("", include("earwitness.workbench.batches.urls")),
    path("", include("earwitness.workbench.concepts.urls")),
    path("", include("earwitness.workbench.clips.urls")),
    path("", include("earwitness.workbench.studies.urls")),
    path("", include("earwitness.workbench.ears.urls")),
    path("", include("earwitness.workbench.metrics.urls")),
    path("", include("earwitness.workbench.imports.urls")),
    path("", include("earwitness.workbench.sentinels.urls")),
    path("", include("earwitness.workbench.screens.urls")),
    path("", include("earwitness.workbench.uploads.urls")),
    path("", include("earwitness.workbench.tokens.urls")),
    path("", include("earwitness.workbench.api.urls")),
]
