// Type and page set-up, and the functions that converted HTML calls.

#let serif = ("Literata", "Inter", "STIX Two Math")
#let sans = ("Inter", "Literata", "STIX Two Math")
#let grey = luma(35%)
#let hairline = 0.4pt + luma(55%)

#let paragraph(body) = { body; parbreak() }
#let subheading(level, body) = block(sticky: true, strong(body))
#let verbatim(body) = text(font: ("Noto Sans Mono",) + sans, size: 0.86em, spacing: 100%, body)
#let listing(code) = block(inset: (left: 1em), code.split("\n").map(line => {
  let indent = line.len() - line.trim(" ", at: start).len()
  block(spacing: 0.6em, par(hanging-indent: (indent + 4) * 0.52em, verbatim(line + " ")))
}).join())
#let quotation(body) = block(inset: (left: 1em), emph(body))
#let lines(..items) = block(inset: (left: 1em), items.pos().join(linebreak()))

#let centred(body) = align(center, body)
#let numbered(formula, number) = grid(columns: (2.5em, 1fr, 2.5em), align: horizon, [], formula, align(right, number))

#let without-last-break(body) = {
  if body.has("children") and body.children.len() > 0 and body.children.last() == parbreak() {
    body.children.slice(0, -1).join()
  } else {
    body
  }
}

// The figures' colours, and the greys that stand for them on a worksheet.
#let greys = (
  ("#22252B", "#000000"), ("#5F6670", "#444444"), ("#C5C9CF", "#BBBBBB"), ("#DCE6F2", "#E6E6E6"),
  ("#FFFFFE", "#FFFFFF"), ("#1B5596", "#000000"), ("#B23A1B", "#333333"),
)

// `pixel` is the size of the figure's pixel, if there is room for it.
#let picture(svg, description, pixel: 0.2mm, greys: greys) = {
  let natural = int(svg.match(regex("width=\"(\\d+)\"")).captures.first()) * pixel
  let svg = bytes(greys.fold(svg, (svg, (colour, grey)) => svg.replace(colour, grey)))
  layout(room => align(center, image(svg, format: "svg", alt: description, width: calc.min(natural, room.width))))
}

// Each row is its style and its cells; each cell is its alignment and its content.
#let tabular(is-ruled: true, ..rows) = {
  let rows = rows.pos()
  let has-blanks = rows.slice(1).any(((_, cells)) => cells.any(((_, body)) => body == []))
  let rule(x, y) = (
    top: if y == 0 { 0.9pt } else if y == 1 or rows.at(y).first() == "total" { 0.4pt },
    bottom: if y == rows.len() - 1 { 0.9pt },
  )
  let set-row((index, (style, cells))) = cells.map(((side, body)) => table.cell(
    align: if has-blanks { center } else { side } + horizon,
    fill: if style == "marked" { luma(92%) },
    if index == 0 or style in ("marked", "total") { text(weight: 600, body) } else { body },
  ))
  set text(font: sans, size: 0.82em, spacing: 100%)
  align(center, block(breakable: rows.len() > 14, table(
    columns: (auto,) + (if has-blanks { 1fr } else { auto },) * (rows.first().last().len() - 1),
    inset: (x: if has-blanks { 0.2em } else { 0.5em }, y: if has-blanks { 0.75em } else if is-ruled { 0.36em } else { 0.5em }),
    stroke: if is-ruled or has-blanks { hairline } else { rule },
    table.header(..set-row((0, rows.first()))),
    ..rows.enumerate().slice(1).map(set-row).flatten(),
  )))
}

#let sign(letter) = [#symbol(letter)]
#let stacked(base, above: none, below: none) = math.attach(math.limits(base), t: above, b: below)
#let marked(base, mark, is-over) = {
  if mark in ("‾", "¯", "_", "\u{332}", "\u{305}") {
    if is-over { math.overline(base) } else { math.underline(base) }
  } else if mark == "⏞" {
    math.overbrace(base)
  } else if mark == "⏟" {
    math.underbrace(base)
  } else if is-over and mark.clusters().len() == 1 and mark.codepoints().len() == 1 {
    math.accent(base, mark)
  } else if is-over {
    stacked(base, above: mark)
  } else {
    stacked(base, below: mark)
  }
}
#let matrix(..rows) = {
  let sides = rows.pos().flatten().filter(item => type(item) == alignment)
  let cells = rows.pos().map(row => row.map(cell => cell.last()))
  // `aligned` has pairs of columns, which meet at an alignment point.
  if right in sides and center not in sides {
    let pairs(row) = row.chunks(2).map(pair => pair.map(math.display).join($&$.body)).join($& quad$.body)
    math.mat(delim: none, row-gap: 0.45em, ..cells.map(row => (pairs(row),)))
  } else {
    let side = if center in sides { center } else { left }
    h(0.15em) + math.mat(delim: none, align: side, column-gap: 0.9em, ..cells.map(row => row.map(math.inline))) + h(0.15em)
  }
}

// A layout may give a `scope` with its own forms of these.
#let functions = (
  paragraph: paragraph, subheading: subheading, verbatim: verbatim, listing: listing, quotation: quotation, lines: lines,
  aside: body => body, centred: centred, numbered: numbered, picture: picture, tabular: tabular,
  sign: sign, stacked: stacked, marked: marked, matrix: matrix,
  anchor: id => none,
  hyperlink: (address, body) => body,
  note: (number, is-first) => super(number),
  photo: (path, alt, width) => alt,
  panel: (kind, name, body, owner: none) => if kind == "figure" { body + paragraph(name) } else { paragraph(name) + body },
)
#let rich(fragment, scope: (:)) = if fragment != none { eval(fragment.code, scope: functions + scope) }

// For a fragment of one paragraph that something must follow on the same line.
#let inline(fragment) = without-last-break(rich(fragment))

#let caption(body, size: 7.5pt) = text(font: sans, size: size, fill: grey, body)

// Text is ragged, since Typst cannot hyphenate Kazakh.
#let base(lang, size, body) = {
  set text(lang: lang, font: serif, size: size, hyphenate: false, spacing: 125%)
  set par(leading: 0.62em, spacing: 0.8em, linebreaks: "simple")
  set block(spacing: 0.8em)
  show math.equation: set text(font: ("STIX Two Math",) + serif, size: 1.09em)
  body
}

#let running-foot(words) = caption[#words #h(1fr) #context here().page()]

// The top of a teacher's page.
#let masthead(title, detail) = {
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    align: bottom,
    text(size: 15pt, weight: "bold", title), caption(size: 9pt, detail),
  )
  v(-1pt)
  line(length: 100%, stroke: 0.9pt)
}

#let who(heading) = if heading.pupil == none { heading.variant } else { heading.pupil }
#let problem-label(problem) = {
  box(strong(problem.label + if problem.star { "*" } + "."))
  if problem.subject != none { " " + emph(problem.subject + ".") }
}
