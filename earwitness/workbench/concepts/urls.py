from django.urls import path

from earwitness.workbench.concepts import views

urlpatterns = [
    path("concepts/<int:pk>/", views.concept, name="concept"),
    path("concepts/<int:pk>/neutral/remove/", views.remove_neutral_caption, name="remove-neutral-caption"),
    path("concepts/<int:pk>/charts/<slug:name>.svg", views.chart, name="history-chart"),
    path("batches/<int:pk>/sign-off/", views.sign_off, name="sign-off-captions"),
]
