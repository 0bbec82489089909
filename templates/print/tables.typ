// A table is set as it is if it fits. Otherwise its cells wrap, then it shrinks, and then its columns go on in another table.

#let least-ratio = 0.75

// Widths between the least and the most that each column wants, which together fill the room.
#let shared(least, most, room) = {
  let (low, high) = (least.sum(), most.sum())
  least.zip(most).map(((least, most)) => least + (most - least) * calc.min(1, (room - low) / calc.max(high - low, 0.01pt)))
}

// The columns in groups that fit. Each repeats the first column, which names the rows, unless that is wide.
#let grouped(least, room) = {
  let start = if least.first() < room / 3 { (0,) } else { () }
  let rest = range(start.len(), least.len())
  let spare = room - start.map(x => least.at(x)).sum(default: 0pt)
  let filled(limit) = rest.fold(((),), (groups, x) => {
    if groups.last() != () and (groups.last() + (x,)).map(x => least.at(x)).sum() > limit { groups.push(()) }
    groups.last().push(x)
    groups
  })
  // No more tables than are needed, and of about the same width.
  let limit = range(5, 11).map(tenths => spare * tenths / 10).find(limit => filled(limit).len() == filled(spare).len())
  filled(limit).map(group => start + group)
}

// Each row is its style and its cells; each cell is its alignment and its content. By name come the number of rows in the
// `head`, the `spans` as (x, y, across, down), and for each column the `widest` things in it that cannot be broken.
#let tabular(is-ruled: true, font: (), hairline: 0.4pt, ..arguments) = layout(room => {
  let (rows, (head, spans, widest)) = (arguments.pos(), (head: 1, spans: (), widest: none) + arguments.named())
  let count = rows.first().last().len()
  let covered = (:)
  for (x, y, across, down) in spans {
    for dx in range(across) { for dy in range(down) { covered.insert(repr((x + dx, y + dy)), if dx + dy == 0 { (across, down) }) } }
  }
  // On a sheet, an empty cell is there to be filled in.
  let has-blanks = is-ruled and spans == () and rows.slice(head).any(((_, cells)) => cells.any(((_, body)) => body == []))
  let inset = (x: if has-blanks { 0.2em } else { 0.5em }, y: if has-blanks { 0.75em } else if is-ruled { 0.36em } else { 0.5em })
  let rule(x, y) = (
    top: if y == 0 { 0.9pt } else if y == head or rows.at(y).first() == "total" { 0.4pt } else if spans != () { 0.2pt + luma(75%) },
    bottom: if y == rows.len() - 1 { 0.9pt },
  )
  let sized(ratio, body) = text(font: font, size: 0.82em * ratio, spacing: 100%, body)
  let body-at(x, y) = {
    let (style, cells) = rows.at(y)
    if y < head or style in ("marked", "total") { text(weight: 600, cells.at(x).last()) } else { cells.at(x).last() }
  }
  let set-row(y, shown) = for x in shown {
    let span = if spans == () { (1, 1) } else { covered.at(repr((x, y)), default: (1, 1)) }
    if span != none {
      (table.cell(
        colspan: span.first(),
        rowspan: span.last(),
        align: if has-blanks { center } else { rows.at(y).last().at(x).first() } + horizon,
        fill: if rows.at(y).first() == "marked" { luma(92%) },
        body-at(x, y),
      ),)
    }
  }
  let built(shown, columns, ratio) = sized(ratio, table(
    columns: columns,
    inset: inset,
    stroke: if is-ruled { hairline } else { rule },
    ..if head > 0 { (table.header(repeat: head < 4 and rows.len() > head, ..range(head).map(y => set-row(y, shown)).flatten()),) },
    ..range(head, rows.len()).map(y => set-row(y, shown)).flatten(),
  ))
  let centred(body, height) = align(center, block(breakable: rows.len() > 14 or height() > 90mm, body))
  let placed(body) = centred(body, () => measure(body, width: room.width).height)

  let (all, padding) = (range(count), (inset.x * 2 * 0.82).to-absolute())
  let natural = built(all, count, 1)
  if room.width > 1000cm { return natural }
  let size = if not has-blanks { measure(natural) }
  if size != none and size.width <= room.width { return centred(natural, () => size.height) }

  let width-of(bodies) = calc.max(0pt, ..bodies.map(body => measure(sized(1, body)).width)) + padding + 0.5pt
  let most = all.map(x => calc.min(width-of(range(rows.len()).map(y => body-at(x, y))), room.width))
  let least = if widest == none { most } else {
    widest.zip(most).map(((bodies, most)) => calc.min(most, 1.04 * width-of(bodies.map(body => text(weight: 600, body)))))
  }
  if has-blanks {
    let each = calc.max(5mm, ..most.slice(calc.min(1, count - 1)))
    if count > 1 and most.first() + each * (count - 1) <= room.width { return placed(built(all, (auto,) + (1fr,) * (count - 1), 1)) }
    (least, most) = (least, most).map(widths => widths.map(width => calc.max(width, 5mm)))
  }
  let is-whole = least.sum() * least-ratio <= room.width or spans != () or count == 1
  for shown in if is-whole { (all,) } else { grouped(least, room.width / 0.9) } {
    let (least, most) = (least, most).map(widths => shown.map(x => widths.at(x)))
    let ratio = calc.min(1, room.width / least.sum())
    placed(built(shown, shared(least, most, room.width / ratio).map(width => width * ratio), ratio))
  }
})
