// An article on A4. Solutions are gathered at the end, so that they do not spoil the problems.
#import "text.typ": *
#import "parts.typ": fitted-photo, whole-if-short

#let (lang, site, front, title, lead, labels, body, footnotes) = json("data.json")
#let accent = rgb("#B23A1B")
#let link-colour = rgb("#1B5596")
#let tag(words, fill: accent) = text(font: sans, size: 8.5pt, fill: fill, words)

#set document(title: front.title, description: front.summary, author: if front.author == "" { () } else { front.author })
#show: base.with(lang, 10.5pt)
#set par(leading: 0.72em, spacing: 1.25em, linebreaks: "optimized")
#set block(spacing: 1.25em)
#set page(paper: "a4", margin: (x: 27mm, top: 22mm, bottom: 24mm), footer: {
  block(below: 0.6em, running-foot[#if site != "" [#site · ]#front.title])
  // Here the colophon cannot spill on to a page of its own.
  context if here().page() == counter(page).final().first() { caption(labels.colophon) }
})
#show heading: set block(above: 1.7em, below: 0.85em)
#show heading.where(level: 1): set text(size: 14.5pt)
#show heading.where(level: 2): set text(size: 11.5pt)
#show footnote.entry: set text(size: 8.5pt)

#let captioned(kind, name, body) = {
  let words = align(center, block(width: 88%, sticky: kind == "table", {
    set text(font: sans, size: 8.5pt, fill: grey, spacing: 100%)
    show strong: set text(fill: black)
    name
  }))
  whole-if-short(if kind == "table" { words + body } else { block(width: 100%, sticky: true, body) + words })
}

#let panel(kind, name, body, owner: none) = {
  let title = block(sticky: true, below: 0.7em, tag(name, fill: if kind in ("proof", "solution", "hint") { grey } else { accent }))
  if kind in ("figure", "table") {
    block(above: 1.5em, below: 1.5em, captioned(kind, name, body))
  } else if kind == "solution" and owner != none {
    [#metadata((owner, body)) <esep-solution>]
  } else if kind == "sources" {
    heading(name) + text(size: 9.5pt, body)
  } else if kind in ("theorem", "lemma", "corollary", "definition", "note") {
    let stroke = if kind != "note" { (left: 2pt + accent) }
    let boxed = block(width: 100%, fill: rgb("#F4F2EC"), stroke: stroke, inset: (x: 1em, y: 0.9em), title + body)
    block(above: 1.3em, below: 1.3em, whole-if-short(boxed))
  } else if kind == "proof" {
    block(above: 1.3em, title + without-last-break(body) + h(1fr) + box(square(size: 0.5em, stroke: 0.5pt)))
  } else {
    block(above: 1.3em, title + body)
  }
}

#let hyperlink(address, body) = if address.starts-with("#") {
  context {
    let found = query(label("id:" + address.slice(1)))
    if found == () { body } else { link(found.first().location(), text(fill: link-colour, body)) }
  }
} else if address == "" { body } else { link(address, text(fill: link-colour, body)) }

#let scope = (
  subheading: (level, body) => heading(level: calc.max(level - 1, 1), body),
  anchor: id => [#metadata(none)#label("id:" + id)],
  hyperlink: hyperlink,
  aside: body => h(0.4em) + text(fill: grey, body),
  panel: panel,
  picture: picture.with(pixel: 0.26mm, greys: ()),
  photo: fitted-photo,
  tabular: tabular.with(is-ruled: false),
)
#let notes = footnotes.map(note => (str(note.number), note)).to-dict()
#let note(number, is-first) = {
  let found = notes.at(number, default: none)
  let words = () => without-last-break(rich(found, scope: scope))
  sym.wj
  if is-first and found != none { footnote(numbering: _ => number, words()) } else { super(number) }
}

#if front.topic != "" { block(below: 1.1em, tag(text(tracking: 0.08em, weight: 600, upper(front.topic)))) }
#block(below: 1.4em, par(leading: 10pt, text(size: 23pt, weight: "bold", rich(title, scope: scope))))
#if front.author != "" { tag(fill: black, text(size: 10pt, front.author)); parbreak() }
#text(size: 11.5pt, fill: grey, emph(rich(lead, scope: scope)))
#block(above: 1.3em, below: 1.5em, line(length: 100%, stroke: 1pt))

#rich(body, scope: scope + (note: note))

#context {
  let solutions = query(<esep-solution>)
  if solutions != () { heading(labels.solutions) }
  set text(size: 9.5pt)
  for (owner, body) in solutions.map(found => found.value) {
    block(above: 1.3em, block(sticky: true, below: 0.7em, tag(strong(owner))) + body)
  }
}
