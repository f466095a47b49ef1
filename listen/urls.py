from django.urls import path

from listen.views import pages, protocol

urlpatterns = [
    path("listen/<slug:token>/", pages.personal_link, name="listen"),
    path("listen/<slug:token>/start", protocol.start, name="listen-start"),
    path("listen/<slug:token>/answer", protocol.answer, name="listen-answer"),
    path("listen/<slug:token>/sample", protocol.sample, name="listen-sample"),
    path(
        "listen/<slug:token>/audio/<int:attempt>/<int:number>/<int:slot>", protocol.audio, name="listen-audio"
    ),
    path("join/<slug:token>/", pages.open_link, name="join"),
    path("join/<slug:token>/start", protocol.join, name="join-start"),
]
