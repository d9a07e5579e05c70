"""A {% fragment %} block is rendered again only if a value that it reads is different."""

from django import template
from django.template.base import Parser, Token
from django.utils.safestring import SafeString

from workshop.core.fragments import place_of

register = template.Library()


class NamesRead(dict[str, object]):
    """An empty layer of a template's context, which notes each name that is looked for below it."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def __contains__(self, name: object) -> bool:
        self.names.add(str(name))
        return False


class FragmentNode(template.Node):
    def __init__(self, nodelist: template.NodeList) -> None:
        self.nodelist = nodelist
        self.names: tuple[str, ...] = ()  # all that any rendering so far has read

    def render(self, context: template.Context) -> SafeString:
        place = self._place(names := self.names, context)
        if not place:
            context.dicts += [read := NamesRead(), {}]
            try:
                html = self.nodelist.render(context)
            finally:
                del context.dicts[-2:]
            if not read.names.issubset(names):
                self.names = names = tuple(sorted(read.names.union(names)))
                place = self._place(names, context)
            place.append(html)
        return place[0]

    def _place(self, names: tuple[str, ...], context: template.Context) -> list[SafeString]:
        return place_of((self, names, context.use_l10n), [context.get(name) for name in names])


@register.tag
def fragment(parser: Parser, token: Token) -> FragmentNode:
    nodelist = parser.parse(["endfragment"])
    parser.delete_first_token()
    return FragmentNode(nodelist)
