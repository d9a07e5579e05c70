from typing import Any

from django import template

from games.dixit.rules import Rules
from workshop.astrology.clue_field import Draft
from workshop.astrology.clues import term_groups
from workshop.models import Round, Session

register = template.Library()


@register.simple_tag
def clue_field(session: Session, round_: Round | None) -> dict[str, Any]:
    """Give all that astrology/field.html needs, so a page can include it with only a session."""
    rules = Rules(**session.rules)
    draft = Draft.of_round(round_, rules) if round_ else Draft(rules)
    return {
        "id": f"clue-{round_.number}" if round_ else "clue",
        "draft": draft,
        "said": draft.read_back(),
        "groups": term_groups(rules),
    }
