from django.urls import include, path

AREAS = [
    *("home", "console", "board", "phone", "history", "zodiac"),
    *("access", "clues", "decks", "exports", "printing"),
]

urlpatterns = [path("", include(f"workshop.views.{area}.urls")) for area in AREAS]

handler400 = "workshop.views.access.errors.bad_request"
handler403 = "workshop.views.access.errors.forbidden"
handler404 = "workshop.views.access.errors.not_found"
handler500 = "workshop.views.access.errors.server_error"
