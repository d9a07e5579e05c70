"""A plan gains steps, and each stored warm-up becomes a step with its exercises."""

from collections import Counter
from typing import Any

from django.db import migrations, models
from django.utils.timezone import localdate

from workshop.models.steps import new_key

KINDS = [
    ("archetype", "An archetype"),
    ("slide", "Your own slide"),
    ("question", "A question"),
    ("choice", "A choice of cards"),
    ("warm-up", "The warm-up"),
    ("game", "The game"),
    ("closing", "The closing"),
]
MOST_CARDS = 5
LONGEST_GROUP = 60


def small(**options: Any) -> Any:
    return models.PositiveSmallIntegerField(**options)


def link(to: str, related_name: str, on_delete: Any = models.CASCADE, **options: Any) -> Any:
    return models.ForeignKey(f"workshop.{to}", on_delete, related_name=related_name, **options)


def table(name: str, ordering: list[str], unique: tuple[str, str, str], **fields: Any) -> Any:
    """Create a model, with a constraint that is given as its name and its two fields."""
    pk: Any = models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )
    constraint = models.UniqueConstraint(name=unique[0], fields=unique[1:])
    options = {"ordering": ordering, "constraints": [constraint]}
    return migrations.CreateModel(name, [("id", pk), *fields.items()], options)


def convert_warm_ups(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("workshop", model).objects.using(schema_editor.connection.alias)

    for session in rows("Session").exclude(replays=None).order_by("pk"):
        steps = rows("PlanStep")
        workshop = {"workshop_id": session.workshop_id or workshop_left_by(rows, session).pk}
        # The keys are fixed, so that one backup that is restored twice gives the same steps.
        step, _ = steps.get_or_create(**workshop, key="warm-up", kind="warm-up")
        steps.get_or_create(**workshop, key="game", kind="game", position=1)
        for replay in rows("Replay").filter(session=session).order_by("number"):
            convert_replay(rows, replay, step)
        if session.workshop_id and session.showing.get("view") == "warm-up":
            steps.filter(pk=step.pk).update(page=session.showing.get("number", 0))
    rows("Session").filter(showing__view="warm-up").update(showing={})


def workshop_left_by(rows: Any, session: Any) -> Any:
    """Find or make the workshop that a session takes again if it is given its group back.

    The group is that of the rounds that it brought back, or else one named after the session.
    """
    groups = rows("Group").filter(owner=session.owner_id)
    group = groups.filter(workshops__sessions__rounds__replays__session=session).first()
    if group is None:
        name = session.title[:LONGEST_GROUP].strip()
        group = groups.filter(name__iexact=name).first()
        group = group or groups.create(owner_id=session.owner_id, name=name)
    that_day = {"group": group, "day": localdate(session.created_at)}
    planned = rows("Workshop").filter(**that_day, sessions=None, steps=None).first()
    return planned or rows("Workshop").create(
        **that_day, title=session.title, prepared=True, created_at=session.created_at
    )


def convert_replay(rows: Any, replay: Any, step: Any) -> None:
    """Store the cards that the warm-up showed: the Narrator's, and its strongest rivals."""
    round_ = rows("Round").get(pk=replay.round_id)
    exercise = rows("Exercise").create(
        step=step, number=step.exercises.count() + 1, round=round_, shown_at=replay.shown_at
    )
    answers = list(rows("ReplayAnswer").filter(replay=replay).order_by("pk"))
    votes = Counter(rows("Vote").filter(round=round_).values_list("place", flat=True))
    laid = sorted(
        rows("LaidCard").filter(round=round_, place__isnull=False, card__isnull=False),
        key=lambda each: (each.seat_id != round_.narrator_id, -votes[each.place], each.place),
    )
    picked = {answer.place for answer in answers}
    shown = laid[:MOST_CARDS] + [each for each in laid[MOST_CARDS:] if each.place in picked]
    offered = {
        each.place: rows("OfferedCard").create(
            exercise=exercise, number=number, card_id=each.card_id, place=each.place
        )
        for number, each in enumerate(sorted(shown, key=lambda each: each.place), 1)
    }
    for number, answer in enumerate(answers, 1):
        pick = offered.get(answer.place)  # none if the card has since lost its picture
        rows("Answer").create(
            exercise=exercise, number=number, person_id=answer.person_id, pick=pick
        )


class Migration(migrations.Migration):
    dependencies = [("workshop", "0014_timer_and_voter")]

    operations = [
        migrations.AddField("session", "plays_the_plan", models.BooleanField(default=False)),
        migrations.AddField(
            "session", "rehearses", link("workshop", "rehearsals", null=True, blank=True)
        ),
        migrations.AddField("workshop", "introduction", models.TextField(blank=True)),
        migrations.AddField("workshop", "closing_note", models.TextField(blank=True)),
        migrations.AddField("workshop", "assignment", models.TextField(blank=True)),
        migrations.AddField("workshop", "next_date", models.DateField(null=True, blank=True)),
        migrations.AddField("workshop", "rules", models.JSONField(null=True, blank=True)),
        migrations.AddField("workshop", "language", models.CharField(max_length=8, blank=True)),
        migrations.AddField(
            "workshop",
            "decks",
            models.ManyToManyField("workshop.deck", related_name="workshops", blank=True),
        ),
        table(
            "PlanStep",
            ["position", "id"],
            ("one_step_a_key", "workshop", "key"),
            workshop=link("workshop", "steps"),
            key=models.CharField(max_length=12, default=new_key),
            position=small(default=0),
            kind=models.CharField(max_length=10, choices=KINDS),
            minutes=small(default=0),
            heading=models.CharField(max_length=160, blank=True),
            text=models.TextField(blank=True),
            comment=models.TextField(blank=True),
            term=models.CharField(max_length=20, blank=True),
            in_words=models.BooleanField(default=False),
            cards=models.ManyToManyField("workshop.card", related_name="plan_steps", blank=True),
            card_count=small(default=8),
            page=small(null=True, blank=True),
            begun_at=models.DateTimeField(null=True, blank=True),
        ),
        table(
            "Exercise",
            ["number"],
            ("one_exercise_a_number", "step", "number"),
            step=link("planstep", "exercises"),
            number=small(default=1),
            round=link("round", "exercises", null=True),
            shown_at=models.DateTimeField(null=True, blank=True),
        ),
        table(
            "OfferedCard",
            ["number"],
            ("one_offer_a_number", "exercise", "number"),
            exercise=link("exercise", "cards"),
            number=small(),
            card=link("card", "offers", models.RESTRICT),
            place=small(null=True),
            hands=small(default=0),
        ),
        table(
            "Answer",
            ["number"],
            ("one_answer_a_number", "exercise", "number"),
            exercise=link("exercise", "answers"),
            number=models.PositiveIntegerField(),
            person=link("person", "answers", null=True),
            pick=link("offeredcard", "answers", null=True),
            text=models.CharField(max_length=160, blank=True),
            shown=models.BooleanField(default=False),
        ),
        migrations.RunPython(convert_warm_ups),
        migrations.DeleteModel("ReplayAnswer"),
        migrations.DeleteModel("Replay"),
    ]
