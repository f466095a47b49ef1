from django.urls import path

from earwitness.workbench.clips import views

urlpatterns = [
    path("clips/<slug:hash>.wav", views.clip, name="clip"),
    path("clips/<slug:hash>.png", views.spectrogram, name="spectrogram"),
    path("clips/<slug:hash>/minus/<slug:zero>.png", views.change, name="spectrogram-change"),
]
