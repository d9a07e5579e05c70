"""From a file as a camera or an editor wrote it to upright sRGB pixels, and nothing else."""

import io
import os
import struct
import threading
from pathlib import Path
from typing import IO

import pillow_heif
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from games.refusal import Refusal

MAX_BYTES = 50 * 2**20
MAX_PIXELS = 120_000_000
# Pillow's JPEG reader also opens MPO.
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "HEIF")

TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
DECODER_ERRORS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error)

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# The limit is checked here, where the refusal can name the file.
Image.MAX_IMAGE_PIXELS = None
# Held for all image work. The largest image allowed takes half a gigabyte to decode, and the
# votes need a core.
one_at_a_time = threading.RLock()


def read_image(source: Path | IO[bytes], name: str = "", longest: int = 1600) -> Image.Image:
    """Read the first frame as RGB, at most `longest` pixels a side. Refusals call it `name`."""
    if isinstance(source, Path):
        name = name or source.name
        try:
            file = source.open("rb")
        except OSError as error:
            raise unopenable(name, error) from error
        with file:
            return read_image(file, name, longest)

    check_length(source.seek(0, os.SEEK_END), name)
    source.seek(0)
    try:
        with one_at_a_time:
            return _decode(source, name, longest)
    except UnidentifiedImageError as error:
        raise Refusal(
            "%(name)s is not a picture, or is damaged. Use JPEG, PNG, HEIC, WebP, AVIF or GIF.",
            code="not-an-image",
            name=name,
        ) from error
    except DECODER_ERRORS as error:
        raise Refusal(
            "%(name)s is cut short or damaged. Copy it again, or take a new photo.",
            code="damaged",
            name=name,
        ) from error


def unopenable(name: str, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal("%(name)s does not exist.", code="missing", name=name)
    return Refusal("%(name)s cannot be opened: %(cause)s.", name=name, cause=error.strerror)


def check_length(length: int, name: str) -> None:
    if not length:
        raise Refusal("%(name)s is empty.", code="empty", name=name)
    if length > MAX_BYTES:
        raise Refusal(
            "%(name)s is larger than %(limit)s MB.",
            code="too-large",
            name=name,
            limit=MAX_BYTES // 2**20,
        )


def shrink(image: Image.Image, longest: int) -> Image.Image:
    """Shrink an image to `longest` pixels a side, or return it as it is if it fits already."""
    if max(image.size) <= longest:
        return image
    return image.resize(_fit(image.size, longest), Image.Resampling.LANCZOS)


def _fit(size: tuple[int, int], longest: int) -> tuple[int, int]:
    scale = min(1, longest / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _decode(file: IO[bytes], name: str, longest: int) -> Image.Image:
    with Image.open(file, formats=FORMATS) as original:
        if original.width * original.height > MAX_PIXELS:
            raise Refusal(
                "%(name)s has more than %(limit)s megapixels.",
                code="too-many-pixels",
                name=name,
                limit=MAX_PIXELS // 10**6,
            )
        # A JPEG can be decoded straight to a half, a quarter or an eighth of its size.
        original.draft(None, _fit(original.size, longest))
        original.load()
        turn = _turn(original)
        profile = original.info.get("icc_profile")
        image = _reduce(original, max(1, max(original.size) // (2 * longest)))
    image = _to_srgb(shrink(image, longest), profile)
    if turn is not None:
        image = image.transpose(turn)
    image.info = {}
    return image


def _turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except DECODER_ERRORS:
        # Editors do mangle EXIF, and the pixels are still good.
        return None


def _reduce(image: Image.Image, factor: int) -> Image.Image:
    """Flatten and reduce in bands, so that a huge image is never in memory twice."""
    if factor == 1 and image.mode == "RGB" and not image.has_transparency_data:
        return image
    step = 256 * factor
    bands = [
        _flatten(image.crop((0, top, image.width, min(top + step, image.height)))).reduce(factor)
        for top in range(0, image.height, step)
    ]
    whole = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for number, band in enumerate(bands):
        whole.paste(band, (0, number * step // factor))
    return whole


def _flatten(image: Image.Image) -> Image.Image:
    """Convert an image to eight bits a channel, with any transparency laid on white."""
    if image.mode.startswith("I"):
        # convert() alone would clip sixteen bits rather than scale them.
        return image.convert("I").point(lambda value: value / 257 + 0.5).convert("L")
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        grey = image.mode in ("L", "LA")
        return Image.alpha_composite(white, image.convert("RGBA")).convert("L" if grey else "RGB")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        try:
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
            )
        except ImageCms.PyCMSError:
            # A broken profile, or one for other channels: browsers ignore it too.
            converted = None
        if converted is not None:
            return converted
    return image.convert("RGB")
