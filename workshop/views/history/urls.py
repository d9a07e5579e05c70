from django.urls import path

from workshop.views.history import atlas, notes, page, recap, sessions, slides

urlpatterns = [
    path("history/<code>/", page.history, name="history"),
    path("history/<code>/slides/", slides.slides, name="slides"),
    path("history/<code>/notes/<int:number>/", notes.notes, name="notes"),
    path("play/<code>/recap/", recap.recap, name="recap"),
    path("play/<code>/recap.pdf", recap.recap, {"to_keep": True}, name="recap-pdf"),
    path("sessions/", sessions.sessions, name="sessions"),
    path("history/<code>/archive/", sessions.archive, name="archive-session"),
    path("history/<code>/delete/", sessions.delete, name="delete-session"),
    path("atlas/", atlas.contents, name="atlas"),
    path("atlas/cards/", atlas.cards, name="atlas-cards"),
    path("atlas/cards/<int:pk>/", atlas.card, name="atlas-card"),
    path("atlas/<slug:term>/", atlas.archetype, name="atlas-archetype"),
]
