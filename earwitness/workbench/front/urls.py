from django.urls import path

from earwitness.workbench.front import views

urlpatterns = [
    path("", views.front, name="front"),
]
