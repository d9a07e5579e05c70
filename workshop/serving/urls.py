from django.urls import path

from workshop.serving import views

urlpatterns = [
    path("quit/", views.quit_app, name="quit"),
    path("report/", views.report, name="report"),
    path("recover/<secret>/", views.recover, name="recover"),
    path("recover/<secret>/report/", views.recovery_report, name="recovery-report"),
]
