from django.urls import include, path

from workshop.dixit.views import (
    atlas,
    chat,
    clue_field,
    console,
    discussion,
    hall,
    kit,
    notes,
    people,
    phone,
    practice,
    print_decks,
    recap,
    running_order,
    sample,
    setup,
    slides,
    table_photo,
)

CONSOLE = [
    path("settings/", setup.dixit_settings, name="dixit-settings"),
    path("pair-up/", console.pair_up, name="pair-up"),
    path("hand-size/", console.hands, name="set-hands"),
    path("undo/", console.undo, name="undo"),
]

CONSOLE_ROUND = [
    path("open/", console.open_round, name="open-round"),
    path("narrator/", console.narrator, name="choose-narrator"),
    path("end-exchange/", console.end_exchange, name="end-exchange"),
    path("clue/", console.clue, name="enter-clue"),
    path("planned/", console.give_planned, name="give-planned"),
    path("correct-clue/", console.correct_clue, name="correct-clue"),
    path("end-laying/", console.end_laying, name="end-laying"),
    path("vote/", console.vote, name="enter-vote"),
    path("close-voting/", console.close_voting, name="close-voting"),
    path("owner/", console.owner, name="enter-owner"),
    path("no-card/", console.no_card, name="enter-no-card"),
    path("cards/", console.cards, name="set-cards"),
    path("hints/", console.hints, name="set-hints"),
    path("reveal/", console.reveal, name="reveal"),
    path("chart/", console.show_chart, name="show-chart"),
    path("void/", console.void, name="void-round"),
]
PEOPLE = [
    path("latecomer/", people.add_latecomer, name="add-latecomer"),
    path("regroup/", people.regroup, name="regroup"),
    path("move/", people.move, name="move-person"),
    path("rename-team/", people.rename_team, name="rename-team"),
    path("adjust/", people.adjust, name="adjust"),
    path("withdraw/", people.withdraw, name="withdraw-adjustment"),
]

PHONE_ROUND = [
    path("clue-form/", phone.clue_form, name="clue-form"),
    path("clue/", phone.clue, name="give-clue"),
    path("planned/", phone.take_offered, name="take-offered"),
    path("claim/", phone.claim, name="claim"),
    path("vote/", phone.vote, name="vote"),
    path("lay/", phone.lay, name="lay"),
    path("exchange/", phone.exchange, name="exchange"),
]

TABLE_PHOTO = [
    path("", table_photo.table, name="table"),
    path("decks/", table_photo.table_decks, name="table-decks"),
    path("photos/", table_photo.add_table_photo, name="add-table-photo"),
    path("photos/<token>.jpg", table_photo.table_preview, name="table-photo"),
]

ATLAS = [
    path("", atlas.contents, name="atlas"),
    path("cards/", atlas.cards, name="atlas-cards"),
    path("cards/<int:pk>/", atlas.card, name="atlas-card"),
    path("projected/", atlas.projected, name="atlas-projected"),
    path("atlas.pdf", atlas.printed, name="atlas-printed"),
    path("<slug:term>/", atlas.archetype, name="atlas-archetype"),
]

PRINT = [
    path("", kit.page, name="printing"),
    path("rules.pdf", kit.rules, name="print-rules"),
    path("places.pdf", kit.places, name="print-places"),
    path("votes.pdf", kit.votes, name="print-votes"),
    path("tokens.pdf", kit.tokens, name="print-tokens"),
    path("starter/add/", print_decks.add_starter, name="add-starter-deck"),
    path("decks/<int:pk>.pdf", print_decks.sheets, name="print-deck"),
]

urlpatterns = [
    path("new/dixit/", setup.new_dixit, name="new-dixit"),
    path("new/dixit/preview/", setup.preview, name="preview-set-up"),
    path("new/dixit/class-list/", setup.class_list, name="class-list"),
    path("sample/", sample.sample, name="sample"),
    path("practice/", include(practice.urlpatterns)),
    path("clue/<str:code>/", clue_field.reading, name="clue-reading"),
    path("console/<code>/", include(CONSOLE)),
    path("console/<code>/round/<int:number>/", include(CONSOLE_ROUND)),
    path("console/<code>/", include(chat.urlpatterns)),
    path("console/<code>/people/", include(PEOPLE)),
    path("play/<code>/round/<int:number>/", include(PHONE_ROUND)),
    path("play/<code>/recap/", recap.recap, name="recap"),
    path("play/<code>/recap.pdf", recap.recap, {"to_keep": True}, name="recap-pdf"),
    path("table/<code>/<int:number>/", include(TABLE_PHOTO)),
    path("history/<code>/recaps.<format>", recap.everyones, name="recaps"),
    path("history/<code>/slides/", slides.slides, name="slides"),
    path("history/<code>/notes/<int:number>/", notes.notes, name="notes"),
    path("", include(discussion.urlpatterns)),
    path("", include(running_order.urlpatterns)),
    path("", include(hall.urlpatterns)),
    path("atlas/", include(ATLAS)),
    path("print/", include(PRINT)),
]
