from django.urls import path

from earwitness.workbench.studies import actions, making, views

urlpatterns = [
    path("studies/", views.studies, name="studies"),
    path("studies/new/", making.new_study, name="new-study"),
    path("studies/new/pairs/", making.new_pair_study, name="new-pair-study"),
    path("studies/new/systems/", making.new_system_study, name="new-system-study"),
    path("studies/<int:pk>/", views.study, name="study"),
    path("studies/<int:pk>/links/", actions.add_links, name="add-links"),
    path("studies/<int:pk>/close/", actions.close, name="close-study"),
    path("studies/<int:pk>/rename/", actions.rename, name="rename-study"),
    path("studies/<int:pk>/delete/", actions.delete, name="delete-study"),
    path("sessions/<int:pk>/exclude/", actions.exclude, name="exclude-session"),
    path("listeners/<int:pk>/retake/", actions.retake, name="offer-retake"),
    path("listeners/<int:pk>/erase/", actions.erase, name="erase-listener"),
]
