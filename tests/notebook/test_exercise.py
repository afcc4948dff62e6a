import sys

from autograder import exercise


def test_an_untouched_exercise_is_not_done():
    def check():
        raise NotImplementedError

    assert repr(exercise(check)).startswith("○ Not done yet.")


def test_a_right_answer_gets_the_docstring():
    def check():
        """Well
        linked."""

    assert repr(exercise(check)) == "✓ Right. Well linked."


def test_a_hint_stays_text_on_the_page():
    def check():
        raise AssertionError("Is `a < b`? <img>")

    assert "Is <code>a &lt; b</code>? &lt;img&gt;" in exercise(check)._repr_html_()


def test_a_crash_names_its_line():
    def check(head=None):
        return head.next

    assert exercise(check).message.startswith("`return head.next` stopped with AttributeError")


def test_an_endless_loop_is_stopped_and_tracing_is_put_back():
    def check():
        while True:
            pass

    before = sys.gettrace()
    assert "never ends" in exercise(check).message
    assert sys.gettrace() is before
