import segno
from django import template

register = template.Library()


@register.filter
def qr(link: str) -> str:
    """Return a link's QR code as an image's `src`."""
    return str(segno.make(link, micro=False).svg_data_uri(light="white", scale=8))
