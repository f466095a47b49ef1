from django.urls import path

from earwitness.workbench.ears import views

urlpatterns = [
    path("studies/import/", views.import_answers, name="import-answers"),
    path("studies/<int:pk>/ears/", views.ears, name="ears"),
    path("studies/<int:pk>/ears/chart.svg", views.metric_chart, name="metric-chart"),
    path("studies/<int:pk>/export/<str:name>", views.export, name="study-export"),
    path("metrics/<int:pk>/remove/", views.remove_metric, name="remove-metric"),
    path("concepts/<int:pk>/sentinels.svg", views.sentinel_chart, name="sentinel-chart"),
    path("concepts/<int:pk>/clear-alarm/", views.clear_alarm, name="clear-alarm"),
]
