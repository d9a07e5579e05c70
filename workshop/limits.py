"""Limits on what people type. Each is well above real use."""

TITLE = 120
NAME = 40
GROUP = 60
PLACE = 200
REASON = 200
CONTACT = 240  # on a letterhead
NOTE = 4000
CLUE = 300
QUESTION = 300  # it has to fit on the board
PROMPT = 160  # a slide's heading, or an exercise's prompt
SLIDE = 600  # a slide's lines
LAST_PAGE = 999  # of a plan's step: any page past its end means its last
SEATS = 20  # in any game
PEOPLE = 60
MEMBERS = 500  # of a group
POINTS = 999
PAWNS = 24
