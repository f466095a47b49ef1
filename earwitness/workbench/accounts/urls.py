from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from earwitness.workbench.accounts import views

urlpatterns = [
    path("login/", LoginView.as_view(template_name="accounts/login.html"), name="login"),
    # Or logging out twice would ask for a login, and then lead back here.
    path("logout/", login_not_required(LogoutView.as_view()), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password"),
    path("researchers/", views.roster, name="researchers"),
    path("researchers/<int:pk>/remove/", views.remove, name="remove-researcher"),
]
