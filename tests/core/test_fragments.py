from django.template import Context, Template
from django.utils import translation

from tests.dixit.play import Play
from tests.dixit.screens.looking import on_console
from workshop.core.actions import seating

renderings = []


class Counted:
    def __str__(self):
        renderings.append(1)
        return ""


def fragment(source):
    template = Template(f"{{% fragment %}}{source}{{% endfragment %}}")
    return lambda **context: template.render(Context(context))


def test_a_block_is_rendered_again_only_for_a_value_that_it_reads():
    render = fragment("{{ counted }}{{ text }}")
    renderings.clear()
    texts = ("<once>", "twice", "<once>")
    pieces = [render(counted=Counted(), text=text, unread=n) for n, text in enumerate(texts)]
    assert pieces == ["&lt;once&gt;", "twice", "&lt;once&gt;"]
    assert len(renderings) == 2


def test_a_value_that_only_one_branch_reads_counts_too():
    render = fragment("{% if shown %}{{ text }}{% endif %}")
    asked = [(False, "a"), (True, "a"), (True, "b"), (False, "b"), (True, "a")]
    assert [render(shown=shown, text=text) for shown, text in asked] == ["", "a", "b", "", "a"]


def test_each_language_has_its_own():
    render = fragment('{% translate "Join" %}')
    assert render() == "Join"
    with translation.override("pl"):
        assert render() == "Dołącz"


def test_a_row_that_has_changed_is_not_taken_for_its_old_self(teacher, console):
    play = Play(teacher)
    assert "Eryk" in on_console(console, play)
    seating.rename_person(play.session, play.person("Eryk").pk, "Edward")
    assert "Edward" in on_console(console, play)
    assert "Eryk" not in on_console(console, play)
