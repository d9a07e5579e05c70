"""The store of pictures: immutable JPEG files in three sizes, named by their hash."""

import hashlib
import io
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from django.conf import settings
from PIL import Image, ImageChops, ImageStat
from pydantic import Field

from games.refusal import Refusal
from workshop.core.files import write_whole
from workshop.decks.photos.reading import DECODER_ERRORS, shrink

# The longest side of each, in pixels. A small picture is never enlarged.
SIZES = {"large": 1600, "phone": 720, "thumb": 300}
MAX_FILE_BYTES = 8 * 2**20
HASH_PATTERN = "[0-9a-f]{64}"
Hash = Annotated[str, Field(pattern=f"^{HASH_PATTERN}$")]
ALIKE = 16  # the largest mean difference in a colour, out of 255


def store(image: Image.Image) -> str:
    """Keep an upright sRGB image, and return the hash that stands for it from now on."""
    files = {}
    image = image.convert("RGB")
    image.info = {}
    for size, longest in SIZES.items():
        image = shrink(image, longest)
        encoded = io.BytesIO()
        image.save(encoded, "JPEG", quality=88 if size == "large" else 80, optimize=True)
        files[size] = encoded.getvalue()
    return store_files(files)


def store_files(files: Mapping[str, bytes]) -> str:
    """Keep a JPEG of each size that we made ourselves, unchecked, and return their hash."""
    picture = hash_of(files)
    _write(picture, files)
    return picture


def store_encoded(picture: str, files: Mapping[str, bytes]) -> None:
    """Keep the files of a picture that `store` once made, here or elsewhere, byte for byte."""
    check_encoded(picture, files)
    _write(picture, files)


def check_encoded(picture: str, files: Mapping[str, bytes]) -> None:
    if not (
        files.keys() == SIZES.keys()
        and hash_of(files) == picture
        and all(_is_plain_jpeg(files[size], longest) for size, longest in SIZES.items())
    ):
        raise Refusal("The picture %(picture)s is damaged or incomplete.", picture=picture[:12])


def forget(picture: str) -> None:
    for size in SIZES:
        path_of(picture, size).unlink(missing_ok=True)
    features_path(picture).unlink(missing_ok=True)


def exists(picture: str) -> bool:
    try:
        return is_hash(picture) and all(path_of(picture, size).is_file() for size in SIZES)
    except OSError:
        return False


def is_sound(picture: str) -> bool:
    """Say whether a picture's files are all here, and still hold what they were stored with."""
    try:
        return is_hash(picture) and hash_of(_stored_files(picture)) == picture
    except OSError:
        return False


def is_hash(text: str) -> bool:
    return re.fullmatch(HASH_PATTERN, text) is not None


def path_of(picture: str, size: str) -> Path:
    if not is_hash(picture) or size not in SIZES:
        raise ValueError(f"No such picture or size: {picture!r}, {size!r}")
    return Path(settings.MEDIA_ROOT, picture[:2], f"{picture}-{size}.jpg")


def features_path(picture: str) -> Path:
    """Return where a picture's features are kept. They can be remade, so no backup holds them."""
    return Path(settings.MEDIA_ROOT).with_name("features") / picture[:2] / f"{picture}.npz"


def url_of(picture: str, size: str, code: str | None = None) -> str:
    """Return a picture's address for those with a session's code or, without one, its owner."""
    return f"/pictures/{code}/{picture}-{size}.jpg" if code else f"/pictures/{picture}-{size}.jpg"


def load(picture: str, size: str = "large") -> Image.Image:
    with Image.open(path_of(picture, size)) as image:
        return image.convert("RGB")


def look_alike(one: str, other: str) -> bool:
    """Compare two pictures at a glance, any way up. It is quick enough for a transaction."""
    if not (is_sound(one) and is_sound(other)):
        return False
    ours, theirs = (load(picture, "thumb").resize((16, 16)) for picture in (one, other))
    differences = (ImageChops.difference(ours, theirs.rotate(turn)) for turn in (0, 90, 180, 270))
    return any(max(ImageStat.Stat(difference).mean) <= ALIKE for difference in differences)


def hash_of(files: Mapping[str, bytes]) -> str:
    """Hash every size together, so that no archive can put other pixels under a known name."""
    digests = (hashlib.sha256(files[size]).digest() for size in sorted(SIZES))
    return hashlib.sha256(b"".join(digests)).hexdigest()


def _write(picture: str, files: Mapping[str, bytes]) -> None:
    """Write a picture's files. Those already there are replaced only if any is damaged."""
    if not is_sound(picture):
        for size, content in files.items():
            write_whole(path_of(picture, size), content)


def _stored_files(picture: str) -> dict[str, bytes]:
    return {size: path_of(picture, size).read_bytes() for size in SIZES}


def _is_plain_jpeg(content: bytes, longest: int) -> bool:
    if len(content) > MAX_FILE_BYTES:
        return False
    try:
        with Image.open(io.BytesIO(content), formats=["JPEG"]) as image:
            if max(image.size) > longest or image.info.keys() & {"exif", "xmp", "comment"}:
                return False
            image.load()
    except DECODER_ERRORS:
        return False
    return True
