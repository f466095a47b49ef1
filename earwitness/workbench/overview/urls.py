from django.urls import path

from earwitness.workbench.overview import batches, clips, concepts, front, plots

urlpatterns = [
    path("", front.front, name="front"),
    path("batches/<int:pk>/", batches.batch, name="batch"),
    path("batches/<int:pk>/promote/", batches.promote, name="promote-batch"),
    path("batches/<int:pk>/delete/", batches.delete, name="delete-batch"),
    path("batches/<int:pk>/sign-off/", concepts.sign_off, name="sign-off-captions"),
    path("batches/<int:pk>/charts/<slug:name>.svg", plots.batch, name="batch-chart"),
    path("candidates/<int:pk>/charts/<slug:name>.svg", plots.ladder, name="ladder-chart"),
    path("batches/<int:pk>/export/<str:name>", batches.export, name="batch-export"),
    path("concepts/<int:pk>/", concepts.concept, name="concept"),
    path("concepts/<int:pk>/neutral/remove/", concepts.remove_neutral_caption, name="remove-neutral-caption"),
    path("concepts/<int:pk>/charts/<slug:name>.svg", plots.concept, name="history-chart"),
    path("clips/<slug:hash>.wav", clips.clip, name="clip"),
    path("clips/<slug:hash>.png", clips.spectrogram, name="spectrogram"),
    path("clips/<slug:hash>/minus/<slug:zero>.png", clips.change, name="spectrogram-change"),
]
