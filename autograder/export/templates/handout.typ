// Sets handout.json, the syntax tree of a Markdown handout.
#let handout = json("handout.json")
#let (blue, grey, pale) = (rgb("#2b4a80"), rgb("#5b6675"), rgb("#f3f5f9"))

#set document(title: handout.title, date: none)
#set page(paper: "a4", margin: (x: 2.1cm, y: 2.2cm), footer: context {
  set text(8.5pt, fill: grey)
  [#handout.course #h(1fr) #handout.title · #counter(page).display("1 of 1", both: true)]
})
#set text(font: "Libertinus Serif", size: 11pt, lang: "en")
#set par(leading: 0.6em, spacing: 0.95em)
#show link: set text(fill: blue)
#show heading: set text(fill: blue)
#show heading: set block(above: 1.5em, below: 0.75em)
#show heading.where(level: 1): set text(26pt)
#show heading.where(level: 2): set text(15pt)
#show heading.where(level: 3): set text(12pt)
#set raw(theme: none)  // a contract is a docstring, which a theme would set in pale grey
#show raw: set text(font: "DejaVu Sans Mono")
#show raw.where(block: true): set text(8pt)
#show raw.where(block: true): code => block(
  fill: pale, inset: 8pt, radius: 3pt, width: 100%, breakable: code.lines.len() > 24, code,
)

// Figures are drawn for a screen, and keep their proportion to the text.
#let picture(node) = layout(room => {
  let source = node.attributes.src
  let width = calc.min(measure(image(source)).width * 0.8, room.width)
  image(source, width: width, alt: node.children.map(child => child.text).join())
})

#let holds-only-a-picture(node) = (
  node.kind == "paragraph" and node.children.at(0).children.map(it => it.kind) == ("image",)
)

#let grid-of(node, render) = {
  let rows = node.children.map(part => part.children).flatten()
  let head = rows.first().children
  let side(cell) = {
    let style = cell.attributes.at("style", default: "")
    if "right" in style { right } else if "center" in style { center } else { left }
  }
  set text(10pt)
  block(breakable: rows.len() > 20, table(
    columns: head.len(),
    align: head.map(side),
    inset: (x: 6pt, y: 4.5pt),
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + blue } else { 0.3pt + luma(200) }),
    table.header(..head.map(cell => strong(render(cell.children)))),
    ..rows.slice(1).map(row => row.children.map(cell => render(cell.children))).flatten(),
  ))
}

#let render(nodes) = for (index, node) in nodes.enumerate() {
  let kind = node.kind
  let following = nodes.at(index + 1, default: (kind: ""))
  let inside() = [#render(node.children)]
  let items() = node.children.map(item => [#render(item.children)])
  if kind == "heading" {
    heading(level: int(node.tag.slice(1)), inside())
  } else if holds-only-a-picture(node) {
    block(above: 0.5em, breakable: false, inside())
  } else if kind == "paragraph" and not node.tight {
    // What introduces a picture, a listing or a table stays on its page.
    let introduces = following.kind in ("fence", "table", "blockquote")
    block(sticky: introduces or holds-only-a-picture(following), inside())
  } else if kind in ("fence", "code_block") {
    let code = raw(node.text.trim("\n"), lang: node.info, block: true)
    let opens-a-section = index > 0 and nodes.at(index - 1).kind == "heading"
    block(sticky: opens-a-section and following.kind == "paragraph", code)
  } else if kind == "bullet_list" {
    list(spacing: 0.75em, ..items())
  } else if kind == "ordered_list" {
    enum(spacing: 0.75em, start: node.attributes.at("start", default: 1), ..items())
  } else if kind == "blockquote" {
    block(stroke: (left: 2.5pt + blue), inset: (left: 10pt, y: 5pt), inside())
  } else if kind == "table" {
    grid-of(node, children => [#render(children)])
  } else if kind == "image" {
    picture(node)
  } else if kind == "link" {
    link(node.attributes.href, inside())
  } else if kind == "strong" {
    strong(inside())
  } else if kind == "em" {
    emph(inside())
  } else if kind == "code_inline" {
    raw(node.text)
  } else if kind == "softbreak" {
    [ ]
  } else if kind == "hardbreak" {
    linebreak()
  } else if kind == "hr" {
    line(length: 100%, stroke: 0.5pt + grey)
  } else {
    node.text
    inside()
  }
}

#render(handout.body)
