from django.urls import include, path

from workshop.courses.views import (
    births,
    forgetting,
    groups,
    handing_on,
    importing,
    members,
    preparing,
    roll_call,
    take_home,
    workshops,
)

GROUP = [
    path("", groups.group_page, name="group"),
    path("taught/", groups.taught, name="group-taught"),
    path("births/", births.births, name="births"),
    path("births/check/", births.check, name="check-birth"),
    path("settings/", groups.group_settings, name="group-settings"),
    path("delete/", groups.delete, name="delete-group"),
    path("forgotten/", forgetting.forgotten, name="forgotten"),
    path("prepare/", workshops.prepare, name="prepare-workshop"),
    path("export.xlsx", groups.export, name="group-export"),
    path("group.zip", handing_on.group_file, name="group-file"),
    path("worksheet.pdf", take_home.latest_homework, name="latest-homework"),
]

MEMBER = [
    path("", members.person, name="member"),
    path("edit/", members.edit, name="edit-member"),
    path("forget/", forgetting.forget, name="forget-member"),
]

WORKSHOP = [
    path("", workshops.plan, name="plan"),
    path("text/", workshops.plan_text, name="plan-text"),
    path("plan.pdf", workshops.printed_plan, name="print-plan"),
    path("plan.zip", handing_on.plan_file, name="plan-file"),
    path("homework.pdf", take_home.homework, name="homework"),
    path("homework.zip", take_home.everyones_homework, name="everyones-homework"),
    path("texts/", take_home.workshop_texts, name="workshop-texts"),
    path("start/", roll_call.roll_call, name="roll-call"),
    path("game/", preparing.planned_game, name="planned-game"),
    path("cards/", preparing.step_cards, name="step-cards"),
    path("delete/", workshops.delete, name="delete-workshop"),
]

urlpatterns = [
    path("groups/", groups.groups, name="groups"),
    path("groups/class-list/", groups.class_list, name="group-class-list"),
    path("groups/<int:group_id>/", include(GROUP)),
    path("groups/people/<int:member_id>/", include(MEMBER)),
    path("groups/workshops/<int:workshop_id>/", include(WORKSHOP)),
    path("history/<code>/next-workshop/", workshops.play_again, name="next-workshop"),
    path("history/<code>/texts/", take_home.session_texts, name="session-texts"),
    path("play/<code>/homework.pdf", take_home.own_homework, name="own-homework"),
    path("import/", importing.import_file, name="import"),
]
