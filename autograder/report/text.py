"""Making other people's text safe to show."""


def printable(text: str) -> str:
    """`text` with control and invisible characters spelt out, as in a Python string."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
