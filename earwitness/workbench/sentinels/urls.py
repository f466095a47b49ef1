from django.urls import path

from earwitness.workbench.sentinels import views

urlpatterns = [
    path("concepts/<int:pk>/sentinels.svg", views.sentinel_chart, name="sentinel-chart"),
    path("concepts/<int:pk>/clear-alarm/", views.clear_alarm, name="clear-alarm"),
]
