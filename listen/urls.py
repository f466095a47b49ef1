from django.urls import path

from listen.views import audio, pages, protocol, questionnaire

urlpatterns = [
    path("listen/<slug:token>/audio/<int:attempt>/<int:number>/<int:slot>", audio.clip, name="listen-audio"),
    path("listen/<slug:token>/answer", protocol.answer, name="listen-answer"),
    path("listen/<slug:token>/", pages.personal_link, name="listen"),
    path("listen/<slug:token>/start", protocol.start, name="listen-start"),
    path("listen/<slug:token>/decline", pages.decline_personal, name="listen-decline"),
    path(
        "listen/<slug:token>/questionnaire", questionnaire.answer_questionnaire, name="listen-questionnaire"
    ),
    path("listen/<slug:token>/sample", audio.sample, name="listen-sample"),
    path("listen/<slug:token>/example/<slug:name>", audio.example, name="listen-example"),
    path("join/<slug:token>/", pages.open_link, name="join"),
    path("join/<slug:token>/start", protocol.join, name="join-start"),
    path("join/<slug:token>/decline", pages.decline_open, name="join-decline"),
]
