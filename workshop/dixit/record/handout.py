"""What a Dixit record puts in a handout."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.astrology import wording
from games.dixit.game import Game
from games.dixit.scoring import Reason, outcome
from workshop.astrology.clues import words_of
from workshop.core.words import Word, gathered
from workshop.dixit.record.clues import clue_of
from workshop.dixit.record.model import DixitRecord, TableCard
from workshop.dixit.record.playing import RecordedRound, finished_rounds, game_of
from workshop.dixit.record.sheets import reasons
from workshop.dixit.wording import signed
from workshop.records.bidi import isolated, listed
from workshop.records.game import Figure, Handout, Quote, Section, Sheet


def handout(record: DixitRecord) -> Handout:
    game = game_of(record)
    pictures = {card.id: card.picture for card in record.all_cards()}
    return Handout(
        game=_("Astrological Dixit"),
        step=_("Round"),
        facts=[*_facts(game), *_adjustments(game, after_round=0)],
        sections=[_section(game, turn, pictures) for turn in finished_rounds(record)],
        clue_rules=game.rules,
    )


def _facts(game: Game) -> Iterator[str]:
    rules, count = game.rules, len(game.tally.track)
    yield ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count}
    if rules.target:
        yield _("Target: %(points)s") % {"points": rules.target}
    if rules.laps:
        yield ngettext("%(count)s lap", "%(count)s laps", rules.laps) % {"count": rules.laps}
    if rules.minutes:
        minutes = ngettext("%(count)s minute", "%(count)s minutes", rules.minutes)
        yield minutes % {"count": rules.minutes}
    switches = {"3b": rules.vote_bonus, "3c": rules.no_vote_penalty, "4": rules.hint_penalty}
    if rules.scoring == "classic":
        yield _("Classic scoring")
    elif off := [rule for rule, on in switches.items() if not on]:
        yield _("Toruń rules without %(rules)s") % {"rules": listed(off)}
    else:
        yield _("Extended Toruń rules")


def _adjustments(game: Game, after_round: int) -> list[str]:
    return [
        f"{isolated(a.seat)} {isolated(signed(a.points))}"
        + (a.reason and f": {isolated(a.reason)}")
        for a in game.adjustments_after(after_round)
    ]


def _section(game: Game, turn: RecordedRound, pictures: dict[int, str]) -> Section:
    round_, played, rules = turn.round, turn.played, game.rules
    clue, score = clue_of(round_), game.tally.scores[turn.number - 1]
    heading = words_of(clue, rules) if clue else round_.clue
    known = {card.place: card for card in round_.table if card.place}
    cards = {place: known.get(place, TableCard()) for place in range(1, played.cards + 1)}
    own = played.laid.get(played.narrator, ())
    by_interest = sorted(cards, key=lambda place: (place not in own, -len(turn.voters_for(place))))
    cards = {place: cards[place] for place in by_interest}
    narrator = isolated(turn.narrated_by)
    if turn.narrated_by != played.narrator:
        narrator += f" ({isolated(played.narrator)})"
    points = Sheet(
        _("Points"),
        [_("Seat"), _("Why"), _("Points"), _("Total")],
        [
            [s, reasons(score, s, isolated), signed(score.points[s]), score.after[s]]
            for s in turn.lineup
        ],
    )
    words = (Word(line.text, shown=line.shown) for line in round_.lines if line.place is None)
    return Section(
        label=_("Round %(number)s") % {"number": turn.number},
        heading=heading,
        remark=f"{_('Narrator')}: {narrator} · {_outcome(turn)}",
        glyphs=wording.glyph_ids(clue) if clue else (),
        figures=[
            _figure(turn, place, card, "" if card.card is None else pictures[card.card])
            for place, card in cards.items()
            if not played.void or place in known
        ],
        table=None if played.void else points,
        notes=[
            *filter(None, [round_.note]),
            *(
                f"{_card(place)}: {isolated(card.note)}"
                for place, card in cards.items()
                if card.note
            ),
        ],
        number=turn.number,
        clue=clue,
        words=list(map(Quote.of_word, gathered(words))),
        lines=_lines(turn, by_interest),
        adjustments=_adjustments(game, after_round=turn.number),
    )


def _lines(turn: RecordedRound, places: list[int]) -> list[Quote]:
    return [
        Quote(line.text, f"{isolated(line.person)} · {_card(place)}", line.shown)
        for place in places
        for line in turn.round.lines
        if line.place == place
    ]


def _card(place: int) -> str:
    return _("Card %(place)s") % {"place": place}


def _outcome(turn: RecordedRound) -> str:
    played = turn.played
    if played.void:
        return _("void, so it scores nothing")
    if outcome(played) is Reason.ALL_FOUND:
        return _("everyone found the card")
    if outcome(played) is Reason.NONE_FOUND:
        return _("nobody found the card")
    found, votes = len(played.finders), len(played.votes)
    return _("found by %(found)s of %(votes)s") % {"found": found, "votes": votes}


def _figure(turn: RecordedRound, place: int, card: TableCard, picture: str) -> Figure:
    owner, voters = turn.owners.get(place, ""), turn.voters_for(place)
    decoy = card.decoy or (voters and not owner and not turn.played.void)
    return Figure(
        label=str(place),
        caption=_("Decoy") if decoy else owner,
        remark=_("Votes: %(names)s") % {"names": listed(voters)} if voters else "",
        picture=picture,
        marked=owner == turn.played.narrator,
    )
