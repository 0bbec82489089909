//! MathML, as math-core writes it, to Typst code.

use roxmltree::Node;

use super::{joined, literal};
use crate::Result;

pub fn to_typst(node: Node) -> Result<String> {
    let parts = || node.children().filter(Node::is_element);
    let part = |index: usize| parts().nth(index).map_or(Ok("[]".to_owned()), to_typst);
    let all = || joined(parts().map(to_typst));
    let text = node.text().unwrap_or_default();
    let code = match node.tag_name().name() {
        "mi" | "mo" if text.chars().count() == 1 => sign(node, text),
        // An upright name, such as gcd.
        "mi" | "mo" if !text.is_empty() => format!("math.op({})", literal(text)),
        "mn" | "mtext" => format!("[#{}]", literal(text)),
        "mspace" => format!("h({}em)", node.attribute("width").and_then(ems).unwrap_or_default()),
        "msub" => format!("math.attach({}, br: {})", part(0)?, part(1)?),
        "msup" => format!("math.attach({}, tr: {})", part(0)?, part(1)?),
        "msubsup" => format!("math.attach({}, br: {}, tr: {})", part(0)?, part(1)?, part(2)?),
        "munderover" => format!("stacked({}, below: {}, above: {})", part(0)?, part(1)?, part(2)?),
        "munder" | "mover" => {
            let (is_over, mark) = (node.has_tag_name("mover"), parts().nth(1).filter(|mark| mark.has_tag_name("mo")));
            match mark.and_then(|mark| mark.text()) {
                Some(mark) => format!("marked({}, {}, {is_over})", part(0)?, literal(mark)),
                None => format!("stacked({}, {}: {})", part(0)?, if is_over { "above" } else { "below" }, part(1)?),
            }
        }
        "mfrac" if node.attribute("linethickness").is_some_and(|thickness| thickness.starts_with('0')) => {
            format!("math.vec(delim: none, {}, {})", part(0)?, part(1)?)
        }
        "mfrac" => format!("math.frac({}, {})", part(0)?, part(1)?),
        "msqrt" => format!("math.sqrt({})", all()?),
        "mroot" => format!("math.root({}, {})", part(1)?, part(0)?),
        "mphantom" => format!("hide({})", all()?),
        "menclose" => format!("math.cancel({})", all()?),
        "mtable" => {
            let row = |row: Node| {
                let cell = |cell: Node| {
                    let style = cell.attribute("style").unwrap_or_default();
                    let side = ["right", "left"]
                        .into_iter()
                        .find(|side| style.split(';').any(|rule| rule.contains("text-align") && rule.contains(side)));
                    Ok(format!("({}, {}),", side.unwrap_or("center"), to_typst(cell)?))
                };
                // Empty cells of half the width centre an `align` on the screen.
                let is_cell = |cell: &Node| {
                    cell.is_element() && (cell.has_children() || cell.attribute("style") != Some("width: 50%"))
                };
                Ok(format!("({}),", row.children().filter(is_cell).map(cell).collect::<Result<String>>()?))
            };
            format!("matrix({})", parts().map(row).collect::<Result<String>>()?)
        }
        "mrow" if parts().next().is_some_and(is_stretchy_fence) => format!("math.lr({})", all()?),
        _ => all()?,
    };
    let is_large = node.attribute("displaystyle") == Some("true") && !node.has_tag_name("mtable");
    Ok(if is_large { format!("math.display({code})") } else { code })
}

fn sign(node: Node, text: &str) -> String {
    let sign = format!("sign({})", literal(text));
    match text {
        // MathML's invisible operators only say what juxtaposition means.
        "\u{2061}" | "\u{2062}" | "\u{2063}" | "\u{2064}" => "[]".to_owned(),
        "|" | "‖" if node.attribute("form") == Some("prefix") => format!("math.class(\"opening\", {sign})"),
        "|" | "‖" if node.attribute("form") == Some("postfix") => format!("math.class(\"closing\", {sign})"),
        _ if node.attribute("mathvariant") == Some("normal") => format!("math.upright({sign})"),
        _ => sign,
    }
}

fn is_stretchy_fence(node: Node) -> bool {
    let is_fence = node.text().is_some_and(|text| "([{|‖⌊⌈⟨\u{2063}".contains(text));
    node.has_tag_name("mo") && is_fence && node.attribute("stretchy") != Some("false")
}

fn ems(length: &str) -> Option<f64> {
    length.strip_suffix("em")?.parse().ok().filter(|ems: &f64| ems.abs() < 100.0)
}
