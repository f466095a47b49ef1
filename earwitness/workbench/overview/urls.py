from django.urls import path

from earwitness.workbench.overview import batches, clips, concepts, front

urlpatterns = [
    path("", front.front, name="front"),
    path("batches/<int:pk>/", batches.batch, name="batch"),
    path("concepts/<int:pk>/", concepts.concept, name="concept"),
    path("clips/<slug:hash>.wav", clips.clip, name="clip"),
]
