from django.urls import path

from workshop.views.clues import field

urlpatterns = [
    path("clue/<str:code>/", field.reading, name="clue-reading"),
]
