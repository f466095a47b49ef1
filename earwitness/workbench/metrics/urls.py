from django.urls import path

from earwitness.workbench.metrics import views

urlpatterns = [
    path("studies/<int:pk>/metrics/", views.ranking, name="study-metrics"),
    path("studies/<int:pk>/metrics/chart.svg", views.chart, name="metric-chart"),
    path("studies/<int:pk>/metrics/direction/", views.state_direction, name="metric-direction"),
    path("studies/<int:pk>/metrics/<int:metric>/remove/", views.remove, name="remove-metric"),
]
