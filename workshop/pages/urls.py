from django.urls import include, path
from django.views.decorators.clickjacking import xframe_options_sameorigin as framed
from django.views.i18n import set_language

from workshop.pages.views import (
    board,
    connect,
    console,
    exporting,
    first_page,
    guide,
    history,
    laptop,
    letterhead,
    people,
    phone,
    sessions,
)

CONSOLE = [
    path("", framed(console.console), name="console"),  # the practice's page frames it
    path("show/", console.show, name="show"),
    path("night-sky/", console.night_sky, name="night-sky"),
    path("timer/", console.timer, name="timer"),
    path("end/", console.end, name="end"),
]

PEOPLE = [
    path("", people.page, name="people"),
    path("<int:person_id>/", people.editor, name="edit-person"),
    path("add/", people.add, name="add-person"),
    path("rename/", people.rename, name="rename-person"),
    path("away/", people.away, name="set-away"),
    path("remove/", people.remove, name="remove-person"),
    path("reorder/", people.reorder, name="move-seat"),
    path("release/", people.release, name="release"),
    path("let-in/", people.let_in, name="let-in"),
    path("turn-away/", people.turn_away, name="turn-away"),
    path("door/", people.door, name="set-door"),
]

PLAY = [
    path("", framed(phone.play), name="play"),
    path("seat/", phone.take_seat, name="take-seat"),
    path("join/", phone.join, name="join"),
    path("pawn/", phone.pick_pawn, name="pick-pawn"),
    path("leave/", phone.give_up_seat, name="give-up-seat"),
]

urlpatterns = [
    path("", first_page.home, name="home"),
    path("language/", set_language, name="set_language"),
    path("check/", laptop.check, name="check"),
    path("check/projector/", laptop.check_projector, name="check-projector"),
    path("check/phone/", laptop.check_phone, name="check-phone"),
    path("shortcut/", laptop.shortcut, name="shortcut"),
    path("connect/", connect.connect, name="connect"),
    path("guide/", guide.guide, name="guide"),
    path("guide/<path:name>", guide.manual, name="manual"),
    path("console/<code>/", include(CONSOLE)),
    path("console/<code>/people/", include(PEOPLE)),
    path("board/<str:code>/", board.board, name="board"),
    path("play/<code>/", include(PLAY)),
    path("sessions/", sessions.sessions, name="sessions"),
    path("history/<code>/", history.history, name="history"),
    path("history/<code>/archive/", sessions.archive, name="archive-session"),
    path("history/<code>/delete/", sessions.delete, name="delete-session"),
    path("export/", exporting.export_many, name="export-many"),
    path("export/<code>/<format>/", exporting.export, name="export"),
    path("letterhead/", letterhead.letterhead, name="letterhead"),
]
