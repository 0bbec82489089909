// A figure or a picture on its own, to be put into a Word file.
#import "text.typ": *

#set text(font: serif)
#set page(width: auto, height: auto, margin: 0pt, fill: white)

#rich(json("data.json"), scope: (photo: (path, alt, width) => image(path)))
