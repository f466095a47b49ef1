from django.urls import path

from earwitness.workbench.ears import views

urlpatterns = [
    path("studies/<int:pk>/ears/", views.ears, name="ears"),
    path("studies/<int:pk>/ears/systems.svg", views.systems_chart, name="systems-chart"),
    path("studies/<int:pk>/export/<str:name>", views.export, name="study-export"),
]
