//! Our own HTML as Typst code, so that Markdown, tables and figures are written once for the screen and for paper.
//!
//! The functions that the code calls are in `templates/print/text.typ`.

use roxmltree::Node;

use super::{joined, literal, math};
use crate::Result;
use crate::documents::{address, fragment};

pub fn to_typst(html: &str) -> Result<String> {
    fragment::read(html, children)
}

fn children(node: Node) -> Result<String> {
    all(node.children())
}

fn all<'a, 'input: 'a>(nodes: impl Iterator<Item = Node<'a, 'input>>) -> Result<String> {
    let is_between_blocks =
        |node: &Node| node.is_text() && node.text().is_some_and(|text| text.contains('\n') && text.trim().is_empty());
    joined(nodes.filter(|node| !is_between_blocks(node)).flat_map(|node| {
        node.attribute("id").map(|id| Ok(format!("anchor({})", literal(id)))).into_iter().chain([convert(node)])
    }))
}

fn convert(node: Node) -> Result<String> {
    if node.is_text() {
        let text = node.text().unwrap_or_default().replace(['\n', '\t'], " ");
        let class_before = node.prev_sibling().and_then(|before| before.attribute("class"));
        return Ok(literal(if matches!(class_before, Some("formula" | "numbered")) {
            text.trim_start()
        } else {
            &text
        }));
    }
    let call = |function: &str| Ok(format!("{function}({})", children(node)?));
    let attribute = |name: &str| node.attribute(name).unwrap_or_default();
    match (node.tag_name().name(), attribute("class")) {
        ("div" | "details" | "section" | "figure", kind) if node.children().any(is_label) => block(node, kind),
        ("p", _) => call("paragraph"),
        (name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6"), _) => {
            Ok(format!("subheading({}, {})", &name[1..], children(node)?))
        }
        ("a", _) => {
            let href = attribute("href");
            let href = if href.starts_with('#') { address::decoded(href) } else { href.to_owned() };
            Ok(format!("hyperlink({}, {})", literal(&href), children(node)?))
        }
        ("sup", "mark") => {
            let number = node.descendants().find(Node::is_text).and_then(|text| text.text()).unwrap_or_default();
            Ok(format!("note({}, {})", literal(number), node.has_attribute("id")))
        }
        ("span", "") if node.parent().is_some_and(is_label) => call("aside"),
        ("span", "numbered") => Ok(format!("numbered({})", items(node)?)),
        ("em", _) => call("emph"),
        ("strong" | "b", _) => call("strong"),
        ("del", _) => call("strike"),
        ("sup", _) => call("super"),
        ("code", _) => call("verbatim"),
        ("blockquote", _) => call("quotation"),
        ("span", "unbroken") => call("box"),
        ("br", _) => Ok("linebreak()".to_owned()),
        ("hr", _) => Ok("line(length: 100%)".to_owned()),
        ("img", _) => {
            let width = attribute("style").strip_prefix("width: ").unwrap_or("auto");
            Ok(format!("photo({}, {}, {width})", literal(attribute("src")), literal(attribute("alt"))))
        }
        ("div", "esep-image") => call("centred"),
        ("pre", _) => Ok(format!(
            "listing({})",
            literal(
                node.descendants().filter(Node::is_text).filter_map(|text| text.text()).collect::<String>().trim_end()
            )
        )),
        ("ul", "esep-lines") => Ok(format!("lines({})", items(node)?)),
        ("ul", _) => Ok(format!("list({})", items(node)?)),
        ("ol", _) => Ok(format!(
            "enum(start: {}, {})",
            node.attribute("start").and_then(|start| start.parse().ok()).unwrap_or(1_u32),
            items(node)?
        )),
        ("table", _) => table(node),
        ("svg", _) => Ok(picture(node)),
        ("math", _) => Ok(format!(
            "math.equation(block: {}, {})",
            node.attribute("display") == Some("block"),
            math::to_typst(node)?
        )),
        _ => children(node),
    }
}

/// The line that names a block, or its caption.
fn is_label(node: Node) -> bool {
    let is_in_section = node.parent().is_some_and(|parent| parent.has_tag_name("section"));
    matches!(node.tag_name().name(), "summary" | "figcaption")
        || node.attribute("class") == Some("label")
        || (node.has_tag_name("h2") && is_in_section && node.prev_sibling_element().is_none())
}

fn block(node: Node, kind: &str) -> Result<String> {
    let label = node.children().find(|&child| is_label(child));
    let (name, body) =
        (all(label.iter().flat_map(Node::children))?, all(node.children().filter(|&child| Some(child) != label))?);
    // A solution stands inside its exercise, or after it and its hints.
    let before = node.prev_siblings().skip(1).find(|other| other.is_element() && !other.has_tag_name("details"));
    let exercise =
        [node.parent(), before].into_iter().flatten().find(|other| other.attribute("class") == Some("exercise"));
    let owner = exercise.and_then(|exercise| exercise.descendants().find(|part| part.has_tag_name("b")));
    let owner = owner.map_or("none".to_owned(), |owner| literal(&fragment::words(owner)));
    Ok(format!("panel({}, {name}, {body}, owner: {owner})", literal(kind)))
}

fn items(node: Node) -> Result<String> {
    Ok(node.children().filter(Node::is_element).map(children).collect::<Result<Vec<_>>>()?.join(", "))
}

fn table(node: Node) -> Result<String> {
    let side = |cell: Node| {
        let written = cell.attribute("class").or(cell.attribute("style")).unwrap_or_default();
        ["right", "center"].into_iter().find(|side| written.contains(side)).unwrap_or("left")
    };
    let row = |row: Node| {
        let cells =
            row.children().filter(Node::is_element).map(|cell| Ok(format!("({}, {}),", side(cell), children(cell)?)));
        Ok(format!(
            "({}, ({})),",
            literal(row.attribute("class").unwrap_or_default()),
            cells.collect::<Result<String>>()?
        ))
    };
    Ok(format!(
        "tabular({})",
        node.descendants().filter(|node| node.has_tag_name("tr")).map(row).collect::<Result<String>>()?
    ))
}

fn picture(node: Node) -> String {
    let svg = node.document().input_text()[node.range()].replace("sans-serif", "Inter");
    let description = node.parent().and_then(|holder| holder.attribute("aria-label")).unwrap_or_default();
    format!("picture({}, {})", literal(&svg), literal(description))
}
