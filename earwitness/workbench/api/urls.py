from django.urls import path

from earwitness.workbench.api import sentinels, site

urlpatterns = [
    path("sentinels/<int:study>/", sentinels.take, name="take-sentinel"),
    path("api/", site.urls()),
]
