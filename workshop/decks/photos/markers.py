"""Square markers, AprilTag 36h11: drawing them, and finding them in a photo."""

import cv2
import numpy as np
from PIL import Image

from workshop.decks.photos.features import resized
from workshop.decks.photos.marks import Marker

DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_APRILTAG_36h11)
CELLS = 8  # each way, with the black border
SIDE = 2800  # at which a marker at the far end of a table for 20 still has 3 pixels a cell


def svg_of(marker: int) -> bytes:
    """Draw a marker as one path, because separate squares print with hairlines between them."""
    black = np.argwhere(cv2.aruco.generateImageMarker(DICTIONARY, marker, CELLS) == 0)
    squares = "".join(f"M{x} {y}h1v1h-1z" for y, x in black)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {CELLS} {CELLS}">'
        f'<path d="{squares}"/></svg>'
    ).encode()


def find_markers(photo: Image.Image) -> list[Marker]:
    grey = resized(photo.convert("L"), min(SIDE, 2 * max(photo.size)))
    corners, ids, _ = _detector().detectMarkers(grey)
    if not corners:
        return []
    shares = (np.concatenate(corners) + 0.5) / grey.shape[::-1]
    return [
        Marker(id=number, corners=quad)
        for number, quad in zip(ids.ravel().tolist(), shares.tolist(), strict=True)
    ]


def _detector() -> cv2.aruco.ArucoDetector:
    settings = cv2.aruco.DetectorParameters()
    settings.minMarkerPerimeterRate = 0.02
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    return cv2.aruco.ArucoDetector(DICTIONARY, settings)
