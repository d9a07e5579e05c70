from django.urls import URLPattern, URLResolver, include, path

from workshop.views.phone import page, rounds, seat

ROUND = [
    path("clue-form/", rounds.clue_form, name="clue-form"),
    path("clue/", rounds.clue, name="give-clue"),
    path("claim/", rounds.claim, name="claim"),
    path("vote/", rounds.vote, name="vote"),
    path("lay/", rounds.lay, name="lay"),
    path("exchange/", rounds.exchange, name="exchange"),
]
PLAY: list[URLPattern | URLResolver] = [
    path("", page.play, name="play"),
    path("seat/", seat.take_seat, name="take-seat"),
    path("join/", seat.join, name="join"),
    path("pawn/", seat.pick_pawn, name="pick-pawn"),
    path("leave/", seat.give_up_seat, name="give-up-seat"),
    path("round/<int:number>/", include(ROUND)),
]

urlpatterns = [path("play/<code>/", include(PLAY))]
