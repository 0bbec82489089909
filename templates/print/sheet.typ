// A pupil's sheet: on A4 with room to work, or on half of it without.
#import "text.typ": *
#import "parts.typ": kept-whole

#let (common, sheet, is_half) = json("data.json")
#let (heading, labels) = (sheet.heading, common.labels)
#let dot-pitch = 5mm
#let dots = tiling(size: (dot-pitch, dot-pitch), place(center + horizon, circle(radius: 0.2mm, fill: luma(50%))))

// The foot looks its words up itself. So all sheets have the same styles, and Typst sets only once what they share.
#let signature = context {
  let heading = json("data.json").sheet.heading
  [#who(heading) · #heading.code]
}

#show: base.with(common.lang, if is_half { 8.5pt } else { 10pt })
#set page(paper: "a4", margin: (x: 17.5mm, top: 15mm, bottom: 18mm), footer: running-foot(signature))
#set page(
  height: 297mm / 2,
  margin: (x: 10mm, top: 9mm, bottom: 11mm),
  columns: 2,
  background: place(bottom, line(length: 100%, stroke: (paint: luma(60%), thickness: 0.5pt, dash: "dashed"))),
) if is_half
#set columns(gutter: 6mm)

#let field(label, value) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.5em,
  align: bottom,
  pad(bottom: 3pt, caption(label, size: 0.8em)),
  block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 3pt), text(font: sans, weight: 600, [#value])),
)

#let header = {
  let details = [#common.level · #heading.variant \ #labels.code #text(fill: black, weight: 600, tracking: 0.04em, heading.code)]
  if common.school != none or common.teacher != none {
    let teacher = if common.teacher != none [#labels.teacher: #common.teacher]
    block(below: 1.1em, caption(size: 0.8em, grid(columns: (3fr, 2fr), column-gutter: 5mm, align: (left, right), [#common.school], teacher)))
  }
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    align: (bottom, right + bottom),
    text(size: if is_half { 13pt } else { 20pt }, weight: "bold", common.title), caption(details, size: 0.8em),
  )
  v(if is_half { 0.5mm } else { 3mm })
  grid(
    columns: (1fr, 30mm, 38mm),
    column-gutter: 5mm,
    align: bottom,
    field(labels.name, heading.pupil), field(labels.class, heading.class), field(labels.date, common.date),
  )
}

#let header = if sheet.practice == none { header } else {
  let code = stack(spacing: 1.6mm, inline(sheet.practice.picture), caption(sheet.practice.caption, size: 6pt))
  grid(columns: (1fr, auto), column-gutter: 5mm, align: (bottom, center + bottom), header, code)
}

#let lettered(part) = grid(columns: (1.5em, 1fr), strong(part.letter + ")"), rich(part.text))

#let parts(problem) = {
  if problem.parts.len() == 1 {
    pad(left: 1.5em, rich(problem.parts.first().text))
  } else if problem.is_row {
    let longest = calc.max(..problem.parts.map(part => measure(rich(part.text)).width)) + 3.5em.to-absolute()
    let width = if is_half { 92mm } else if problem.figure != none { 82mm } else { 175mm }
    let fitting = calc.max(1, calc.floor(width / longest))
    grid(columns: (1fr,) * calc.min(problem.parts.len(), fitting), row-gutter: 0.8em, ..problem.parts.map(lettered))
  } else {
    problem.parts.map(lettered).join()
  }
}

#let lead(text) = block(width: 100%, below: 1em, stroke: (left: 1.5pt), inset: (left: 0.8em, y: 0.25em), rich(text))

#let brief = table(
  columns: (auto, 1fr),
  stroke: hairline,
  inset: (x: 0.7em, y: 0.55em),
  ..sheet.brief.map(item => (
    caption(item.label, size: 0.8em),
    item.lines.map(line => [#if line.code != none { strong(line.code) } #if line.text != none { inline(line.text) }]).join(linebreak()),
  )).flatten(),
)

#let mark-table(marks) = {
  let head(body, ..options) = table.cell(text(font: sans, size: 0.85em, weight: 600, body), align: center + horizon, ..options)
  let (criterion, task, descriptor, points) = marks.headers
  let steps(task) = (table.cell(rowspan: task.steps.len(), task.number),) + task.steps.map(step => (rich(step.text), str(step.points))).flatten()
  set text(size: 0.9em)
  table(
    columns: (3fr, auto, 5fr, auto),
    align: (left + horizon, center + horizon, left + horizon, center + horizon),
    stroke: hairline,
    inset: (x: 0.7em, y: 0.55em),
    table.header(head(criterion, rowspan: 2), head(task, rowspan: 2), head(descriptor), head(points, rowspan: 2), head(marks.subject)),
    ..marks.criteria.map(own => (table.cell(rowspan: own.rows, rich(own.text)), own.tasks.map(steps))).flatten(),
    table.cell(colspan: 3, strong(labels.total)), strong(str(marks.total)),
  )
}

#let statement(problem) = {
  problem.leads.map(lead).join()
  let words = {
    problem-label(problem) + " " + rich(problem.text)
    if problem.parts.any(part => part.text != none) { context parts(problem) }
  }
  if problem.stage != none {
    let name = text(font: sans, size: 0.72em, weight: 600, tracking: 0.08em, upper(problem.stage))
    grid(columns: (auto, 1fr), column-gutter: 0.7em, align: horizon, name, line(length: 100%, stroke: 0.6pt))
  }
  if problem.figure == none or is_half {
    words + rich(problem.figure)
  } else {
    grid(columns: (1fr, 88mm), column-gutter: 5mm, words, rich(problem.figure))
  }
}

#if is_half { place(top, float: true, scope: "parent", clearance: 3mm, header) } else { header + v(1.5mm) }

#if sheet.brief.len() > 0 { text(size: 0.9em, brief) }

#if sheet.rules.len() > 0 {
  block(width: 100%, stroke: 0.6pt, radius: 1.5mm, inset: 0.8em, text(size: 0.9em, sheet.rules.map(rich).join()))
}

#for problem in sheet.problems {
  if problem.starts_page and not is_half { pagebreak(weak: true) }
  let room = if is_half { 0 } else { calc.ceil(problem.space * 1mm / dot-pitch) }
  block(width: 100%, above: 1.1em, below: 0pt, kept-whole({
    statement(problem)
    if room > 0 { block(width: 100%, height: room * dot-pitch, above: 2mm, fill: dots) }
  }))
  // What is left of the page is shared out as more room.
  if room > 0 { block(width: 100%, height: room * 1fr, spacing: 0pt, layout(rest => {
    block(width: 100%, height: calc.floor(rest.height / dot-pitch) * dot-pitch, fill: dots)
  })) }
}

#if sheet.marks != none { block(above: 1.1em, kept-whole(mark-table(sheet.marks))) }

#if common.has_stars { block(above: 0.9em, caption(labels.starred, size: 0.75em)) }
