from django.urls import re_path

from workshop import pictures
from workshop.views.decks import serving

FILE = rf"(?P<picture>{pictures.HASH_PATTERN})-(?P<size>{'|'.join(pictures.SIZES)})\.jpg"

urlpatterns = [
    re_path(rf"^pictures/{FILE}$", serving.own_picture),
    re_path(rf"^pictures/(?P<code>\w+)/{FILE}$", serving.session_picture),
]
