from django.urls import path

from earwitness.workbench.api import site

urlpatterns = [path("api/", site.urls())]
