from django.urls import path
from django.views.i18n import set_language

from workshop.views.access import live, sign_in

urlpatterns = [
    path("language/", set_language, name="set_language"),
    path("poll/<str:code>/<str:audience>/", live.poll, name="poll"),
    path("sign-in/", sign_in.sign_in, name="sign-in"),
    path("sign-in/<slug:secret>/", sign_in.by_link, name="sign-in-link"),
    path("sign-out/", sign_in.sign_out, name="sign-out"),
]
