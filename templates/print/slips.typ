// What marking gives: a slip for each pupil, to be cut apart; or the class's summary, as one long slip.
#import "text.typ": *
#import "parts.typ": whole-if-short

#let (slips,) = json("data.json")

#show: base.with(slips.first().lang, 9.5pt)
#set page(paper: "a4", margin: (x: 15mm, y: 13mm))

#let rich = rich.with(scope: (subheading: (_, body) => block(sticky: true, above: 1.6em, strong(body))))

#for slip in slips {
  set text(lang: slip.lang)
  whole-if-short(share: 0.85, {
    block(below: 1em, grid(
      columns: (1fr, auto),
      column-gutter: 5mm,
      align: bottom,
      text(size: 12pt, weight: "bold", slip.title), caption(size: 8pt, slip.detail),
    ))
    for item in slip.items {
      block(above: 1.1em, if item.label == "" { rich(item) } else { grid(columns: (2.6em, 1fr), strong(item.label), rich(item)) })
    }
    if slips.len() > 1 {
      block(above: 5mm, inset: (bottom: 3mm), line(length: 100%, stroke: (paint: luma(60%), thickness: 0.5pt, dash: "dashed")))
    }
  })
}
