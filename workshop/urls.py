from django.urls import include, path

AREAS = ["access", "board", "clues", "decks", "exports", "history", "printing", "zodiac"]

urlpatterns = [path("", include(f"workshop.views.{area}.urls")) for area in AREAS]
