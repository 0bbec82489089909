// What formulas need beyond Typst's own mathematics: boxes, arrays, and the breaking of lines that are too wide.

#let families = (("Literata", "Inter"), ("Inter", "Literata"), ("Noto Sans Mono", "Inter"))
#let worded(words, family, is-bold, is-italic) = text(
  font: families.at(family) + ("STIX Two Math",),
  size: 0.92em,
  weight: if is-bold { "bold" } else { "regular" },
  style: if is-italic { "italic" } else { "normal" },
  words,
)

#let unbarred(over, under) = math.mat(delim: none, row-gap: 0.25em, (over,), (under,))

// A formula in a box within a formula: of the same size, unbroken, and as tall as its ink. It needs a context.
#let inner(body, edge: "bounds", slack: 0pt) = {
  let size = text.size
  set par(leading: slack)
  set text(top-edge: edge, bottom-edge: edge)
  math.equation(text(size: size, math.class("normal", h(0pt) + body)))
}
#let pen(paint) = 0.05em + if paint == auto { text.fill } else { paint }
#let framed(body, border, fill) = context box(inset: 0.3em, fill: fill, stroke: if border != none { pen(border) }, inner(body))
#let circled(body) = context box(inset: (x: 0.3em, y: 0.2em), radius: 1em, stroke: pen(auto), inner(body))
#let cornered(body) = context box(inset: (top: 0.15em, right: 0.1em), stroke: (top: pen(auto), right: pen(auto)), inner(body))
#let smashed(body) = context box(inner(body, edge: "baseline", slack: 1000em))
#let raised(body, lift) = context box(baseline: -lift, inner(body))
#let ruled(width, height, lift) = context box(width: width, height: height, baseline: -lift, fill: text.fill)

// The size in a formula's ems, which holds however the formula is scaled. What uses it is worked out at once, in the
// context of the whole formula: an array that measured itself whenever it was set would take time exponential in its depth.
#let extent(body) = {
  let (em, size) = (h(1em), body).map(body => measure(math.equation(block: true, body)))
  (width: size.width / em.width * 1em, height: size.height / em.width * 1em)
}

// `share` of it stands to the left of its place.
#let lapped(body, share) = {
  let width = extent(body).width
  math.inline(h(-share * width)) + body + math.inline(h((share - 1) * width))
}

// The room on the left of a cell that has so much to spare.
#let lead-of(side, spare) = if side == right { spare } else if side == center { spare / 2 } else { 0 * spare }

// Each column is its side and the room before and after it, and each rule is whether it is dashed. Typst's own
// matrices cannot draw all the rules, and are read out by columns.
#let arrayed(columns, lines, least-height, leading, gaps, uprights, levels) = {
  if lines == () or columns == () { return [] }
  let apart = 0.22em
  let doubled(rules) = calc.max(rules.len() - 1, 0) * apart
  let cells = lines.map(line => line.map(body => (body, extent(body).width)))
  let widths = range(columns.len()).map(x => calc.max(..cells.map(line => line.at(x).last())))
  let edges = columns.zip(widths, uprights).fold((0em,), (edges, ((_, before, after), width, rules)) => {
    edges + (edges.last() + doubled(rules) + before + width + after,)
  })
  let total = edges.last() + doubled(uprights.last())
  let rows = cells.map(line => math.inline(box(height: least-height, baseline: least-height / 4) + for (x, (body, width)) in line.enumerate() {
    let ((side, before, after), spare) = (columns.at(x), widths.at(x) - width)
    h(doubled(uprights.at(x)) + before + lead-of(side, spare)) + body + h(spare - lead-of(side, spare) + after)
  }))
  let is-ruled = (uprights + levels).flatten() != ()
  let padding = leading / 2 + if is-ruled { 0.1em } else { 0em }
  let tops = rows.zip(gaps, levels).fold((if is-ruled { 0em } else { -padding },), (tops, (row, gap, rules)) => {
    tops + (tops.last() + doubled(rules) + 2 * padding + calc.max(gap, 0em) + extent(row).height,)
  })
  let height = tops.last() + tops.first() + doubled(levels.last())
  // A matrix of one cell centres it on the axis.
  math.mat(delim: none, (math.inline(context box(width: total, height: height, {
    let stroke(is-dashed) = (paint: text.fill, thickness: 0.05em, dash: if is-dashed { "dashed" })
    set align(left)
    for (row, top, rules) in rows.zip(tops, levels) { place(dy: top + doubled(rules) + padding, box(width: total + 1em, inner(row))) }
    for (x, rules) in edges.zip(uprights) {
      for (count, kind) in rules.enumerate() { place(dx: x + count * apart, line(angle: 90deg, length: height, stroke: stroke(kind))) }
    }
    for (y, rules) in tops.zip(levels) {
      for (count, kind) in rules.enumerate() { place(dy: y + count * apart, line(length: total, stroke: stroke(kind))) }
    }
  })),))
}

#let size-of(body) = measure(math.equation(block: true, body))
#let shrunk(body, ratio) = if ratio < 1 { text(size: ratio * 1em, body) } else { body }
#let tallest() = if page.height == auto { 1000cm } else { page.height.to-absolute() * 0.72 }
#let fitting(size, width) = calc.min(1, width / calc.max(size.width, 1pt), tallest() / calc.max(size.height, 1pt))

// Typst lets a formula reach so far between the lines that two fractions would meet. This one parts the lines sooner.
#let in-line(body) = box({
  set par(leading: 0.45em)
  math.equation(body)
})

// A long formula in a line of text. Each piece is the space before it, itself, and whether it may be too wide alone.
#let running(..pieces) = for (gap, body, is-wide) in pieces.pos() {
  let whole = math.class("normal", h(0pt) + body)
  h(gap, weak: true) + sym.zws
  if is-wide {
    box(layout(room => in-line(shrunk(whole, fitting(measure(math.equation(whole)), room.width - 1em.to-absolute())))))
  } else { in-line(whole) }
}

// The pieces in lines that are no wider than `width`, each with its size. Later lines leave room for an indent.
#let wrapped(pieces, width, indent) = {
  let (lines, line, used) = ((), none, 0pt)
  for piece in pieces {
    let own = size-of(piece).width
    if line != none and used + own > width {
      lines.push(line)
      (line, used) = (none, indent)
    }
    line += h(0pt) + piece
    used += own
  }
  (lines + (line + [],)).enumerate().map(((index, line)) => {
    let body = shrunk(line, fitting(size-of(line), width - if index > 0 { indent } else { 0pt }))
    (body, size-of(body))
  })
}

// A display is set as it is if it fits, a little smaller if that is enough, and otherwise with its lines broken.
// Each line has its `cells`, a function that gives their `pieces`, a `gap` after it and a `tag`.
#let displayed(columns, lines, tag) = layout(room => {
  let (em, least-ratio) = (1em.to-absolute(), 0.85)
  let sizes = lines.map(line => line.cells.map(size-of))
  let widths = columns.enumerate().map(((x, (_, before, after))) => {
    (before + after).to-absolute() + calc.max(0pt, ..sizes.map(line => line.at(x).width))
  })
  let tags = (lines.map(line => line.tag) + (tag,)).filter(tag => tag != none)
  let margin = calc.max(0pt, ..tags.map(tag => size-of(tag).width + em))
  let total = widths.sum(default: 0pt)
  let page-width = if room.width < 1000cm { room.width } else { total + margin }
  let width = calc.max(page-width - margin, page-width / 3)

  // The first `count` cells of a line, each padded to its column.
  let aligned(y, count, ratio) = for x in range(count) {
    let (side, before, after) = columns.at(x)
    let spare = widths.at(x) - (before + after).to-absolute() - sizes.at(y).at(x).width
    let lead = lead-of(side, spare)
    h((before.to-absolute() + lead) * ratio)
    shrunk(lines.at(y).cells.at(x), ratio)
    h((spare - lead + after.to-absolute()) * ratio)
  }
  let centred(own) = calc.max(0pt, calc.min((page-width - own) / 2, width - own))
  let highest = calc.max(1pt, ..sizes.flatten().map(size => size.height))
  let ratio = calc.min(1, width / calc.max(total, 1pt))
  let lead = widths.slice(0, calc.max(0, widths.len() - 1)).sum(default: 0pt)

  // For each line, what is printed for it: the content, and where it ends.
  let printed = lines.enumerate().map(((y, line)) => {
    let pieces() = if line.pieces == none { line.cells.map(cell => (cell,)) } else { (line.pieces)() }
    if ratio >= least-ratio {
      let ratio = calc.min(ratio, tallest() / highest)
      ((h(centred(total * ratio)) + aligned(y, columns.len(), ratio), centred(total * ratio) + total * ratio),)
    } else if columns.len() == 1 and columns.first().first() == center {
      wrapped(pieces().first(), width, 0pt).map(((body, size)) => (h(centred(size.width)) + body, centred(size.width) + size.width))
    } else {
      let keeps-columns = lead < 0.45 * width
      let start = if keeps-columns { lead + columns.last().at(1).to-absolute() } else { 0pt }
      let spaced = pieces().zip(columns).map(((cell, (_, before, after))) => (h(before),) + cell + (h(after),))
      let parts = wrapped(if keeps-columns { pieces().last() } else { spaced.flatten() }, width - start, 1.5 * em)
      parts.enumerate().map(((index, (body, size))) => {
        let indent = if index > 0 { 1.5 * em } else { 0pt }
        let before = if index == 0 and keeps-columns { aligned(y, columns.len() - 1, 1) + h(start - lead) } else { h(start + indent) }
        (before + body, start + indent + size.width)
      })
    }
  })

  let (count, index, stacked) = (printed.map(array.len).sum(default: 0), 0, ())
  for (line, parts) in lines.zip(printed) {
    for (place, (body, end)) in parts.enumerate() {
      let own = if place + 1 == parts.len() { line.tag }
      let is-tagged = tag != none and index == if lines.len() == 1 { count - 1 } else { calc.quo(count - 1, 2) }
      let label = if is-tagged { own + tag } else { own }
      if label != none { body += h(calc.max(page-width - end - size-of(label).width, em / 2)) + label }
      if index > 0 { stacked.push(0.5em) }
      stacked.push(math.equation(block: true, box(height: 1em, baseline: 0.25em) + body))
      index += 1
    }
    stacked.push(calc.max(line.gap.em, 0) * 1em)
  }
  show math.equation: set align(left)
  block(width: page-width, breakable: count > 1 and count * (highest + em) > 60mm, stack(..stacked))
})
