from django.urls import include, path

from workshop.zodiac.views import pages, playing

CONSOLE = [
    path("computer/", playing.add_computer, name="zodiac-add-computer"),
    path("options/", playing.options, name="zodiac-options"),
    path("<int:number>/deal/", playing.deal, name="zodiac-deal"),
    path("<int:number>/move/", playing.move, name="zodiac-move"),
    path("<int:number>/score/", playing.score, name="zodiac-score"),
    path("<int:number>/correct/", playing.correct, name="zodiac-correct"),
    path("undo/", playing.undo, name="zodiac-undo"),
    path("<int:number>/void/", playing.void, name="zodiac-void"),
]
PLAY = [
    path("away/", playing.step_away, name="zodiac-step-away"),
    path("<int:number>/deal/", playing.deal_on_phone, name="zodiac-phone-deal"),
    path("<int:number>/move/", playing.move_on_phone, name="zodiac-phone-move"),
]

urlpatterns = [
    path("new/zodiac/", pages.set_up, name="new-zodiac"),
    path("rules/zodiac/", pages.rules, name="zodiac-rules"),
    path("console/<code>/zodiac/", include(CONSOLE)),
    path("play/<code>/zodiac/", include(PLAY)),
]
