from django.urls import path

from workshop.views.printing import decks, kit

urlpatterns = [
    path("print/", kit.page, name="printing"),
    path("print/rules.pdf", kit.rules, name="print-rules"),
    path("print/places.pdf", kit.places, name="print-places"),
    path("print/votes.pdf", kit.votes, name="print-votes"),
    path("print/starter/", decks.starter_progress, name="starter-progress"),
    path("print/starter/draw/", decks.draw_starter, name="draw-starter-deck"),
    path("print/decks/<int:pk>.pdf", decks.sheets, name="print-deck"),
]
