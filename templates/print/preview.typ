// The picture that a messenger shows beside a link to an article: 1200 by 630.
#import "text.typ": *

#let (lang, site, front, cover) = json("data.json")
#let accent = rgb("#B23A1B")

#show: base.with(lang, 12pt)
#set par(spacing: 18pt)
#set page(width: 600pt, height: 315pt, margin: 32pt, fill: rgb("#FFFEFB"), background: align(top, rect(width: 100%, height: 6pt, fill: accent)))

#let words = {
  text(font: sans, size: 12pt, weight: 600, tracking: 0.08em, fill: accent, upper(front.topic))
  par(leading: 12pt, text(size: if front.title.clusters().len() > 60 { 20pt } else { 29pt }, weight: "bold", front.title))
  text(font: sans, size: 13pt, fill: grey, site)
}

#let scope = (
  picture: (svg, description) => image(bytes(svg), format: "svg", width: 100%, height: 240pt, fit: "contain"),
  photo: (path, alt, width) => image(path, width: 100%, height: 240pt, fit: "contain"),
)
#block(height: 100%, if cover == none { align(horizon, words) } else {
  grid(columns: (6fr, 5fr), rows: 100%, column-gutter: 20pt, align: horizon, words, rich(cover, scope: scope))
})
