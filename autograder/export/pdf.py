"""A handout as a PDF. Its Markdown goes to Typst as a tree of data, so nothing needs escaping."""

import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from autograder.course.layout import Assignment
from autograder.errors import CourseError
from autograder.export.contents import Files, template
from autograder.files import read_text, write_atomically

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode


def can_typeset() -> bool:
    return all(find_spec(module) for module in ("typst", "markdown_it"))


def pdf_source(assignment: Assignment, figures: Files) -> Files:
    """All that Typst reads. `figures` have their paths as the handout gives them."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    tokens = MarkdownIt("commonmark").enable("table").parse(read_text(assignment.handout))
    document = {
        "title": assignment.settings.title,
        "course": assignment.course.settings.title,
        "body": _tree(SyntaxTreeNode(tokens).children),
    }
    source = {"handout.json": msgspec.json.encode(document), "handout.typ": template("handout.typ")}
    return figures | source


def typeset(assignment: Assignment, source: Files) -> bytes:
    import typst

    with tempfile.TemporaryDirectory() as folder:
        for name, data in source.items():
            write_atomically(Path(folder, name), data)
        try:
            # With only the fonts that Typst brings, the pages are the same on every machine.
            return typst.compile(str(Path(folder, "handout.typ")), ignore_system_fonts=True)
        except RuntimeError as error:
            reason = str(error).replace(folder, str(assignment.handout.parent))
            raise CourseError(f"{assignment.handout} cannot be set as a PDF: {reason}") from error


def _tree(nodes: "list[SyntaxTreeNode]") -> list[dict[str, Any]]:
    return [
        {
            "kind": node.type,
            "tag": node.tag,
            "text": "" if node.children else node.content,
            "info": node.info.strip(),
            "tight": node.hidden,
            "attributes": node.attrs,
            "children": _tree(node.children),
        }
        for node in nodes
        if not (node.type.startswith("html") and node.content.startswith("<!--"))
    ]
