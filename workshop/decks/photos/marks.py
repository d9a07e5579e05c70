"""Cards marked on a photo, as the review screen receives them and sends them back."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from games.refusal import Refusal

MAX_MARKS = 200

# As a share of the photo's width or height. A card may stick out of the photo.
Share = Annotated[float, Field(ge=-10, le=10)]
Corner = tuple[Share, Share]
Corners = tuple[Corner, Corner, Corner, Corner]
# Why an unknown card is not fit to join a deck: a piece lies on it, it looks like one that the
# deck has, or its edges were not found.
Flaw = Literal["covered", "familiar", "rough"]


class Mark(BaseModel):
    """A mark with corners but no card is an unknown card, and one with neither is a gap."""

    card: Annotated[int, Field(ge=1, lt=2**31)] | None = None
    corners: Corners | None = None
    flaw: Flaw | None = None


class Marker(BaseModel):
    """A marker that was found has its corners listed from its top left as printed."""

    id: int
    corners: Corners


_marks: TypeAdapter[list[Mark]] = TypeAdapter(Annotated[list[Mark], Field(max_length=MAX_MARKS)])


def read_marks(text: str) -> list[Mark]:
    try:
        return _marks.validate_json(text)
    except ValidationError as error:
        raise Refusal("The outlines did not arrive whole. Check them and try again.") from error
