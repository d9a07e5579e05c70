from django import template
from django.utils.safestring import SafeString

from workshop.core import fragments

register = template.Library()


@register.simple_tag
def fragment(name: str, /, **context: object) -> SafeString:
    """Render as `include NAME with ... only` does, cached for what is often the same."""
    return fragments.fragment(name, context)
