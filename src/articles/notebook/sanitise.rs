//! HTML from a notebook, without whatever could run, restyle the page or load from the network.

use std::borrow::Cow;

use ammonia::Builder;

use super::pictures::Pictures;
use crate::markup::address::data_url;
use crate::markup::tree::Picture;
use crate::{Error, Result};

const SVG_TAGS: &str = "svg g defs clipPath linearGradient radialGradient stop marker path rect circle ellipse line polyline polygon text tspan";
const SVG_ATTRIBUTES: &str = "viewBox preserveAspectRatio width height x y dx dy x1 y1 x2 y2 cx cy r rx ry d points transform offset \
    fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin opacity stop-color \
    clip-path marker-end marker-start text-anchor dominant-baseline font-family font-size font-weight font-style";
const MATH_TAGS: &str = "math mrow mi mn mo ms mtext mspace mfrac msqrt mroot mstyle mpadded mphantom msub msup msubsup munder mover \
    munderover mmultiscripts mprescripts mtable mtr mtd menclose";
const MATH_ATTRIBUTES: &str = "display displaystyle scriptlevel mathvariant form stretchy symmetric largeop movablelimits lspace rspace \
    minsize maxsize width height depth voffset linethickness accent accentunder columnspan rowspan notation";
const STYLE_PROPERTIES: &str = "color background-color text-align justify-items vertical-align font-weight font-style font-size font-family \
    text-decoration white-space width height max-width padding padding-left padding-right padding-top padding-bottom margin-left \
    margin-right border border-top border-bottom border-left border-right border-collapse math-depth math-style fill stroke stroke-width opacity";

/// Tags that need no closing.
const OPEN_ENDED: &str = "br hr img input meta link col wbr source p li dt dd tr td th option";
const MAX_DEPTH: usize = 500;

pub fn sanitise(html: &str, pictures: &Pictures) -> Result<String> {
    check_depth(html)?;
    let mut builder = Builder::default();
    for (tags, attributes) in [(SVG_TAGS, SVG_ATTRIBUTES), (MATH_TAGS, MATH_ATTRIBUTES)] {
        for tag in tags.split_whitespace() {
            builder.add_tags([tag]).add_tag_attributes(tag, attributes.split_whitespace());
        }
    }
    let pictures = pictures.clone();
    let clean = builder
        .add_tags(["font", "tfoot"])
        .add_tag_attributes("font", ["color"])
        .add_tag_attributes("details", ["open"])
        .add_generic_attributes(["id", "class", "style", "role", "aria-label", "tabindex", "align"])
        .filter_style_properties(STYLE_PROPERTIES.split_whitespace().collect())
        .add_url_schemes(["data", "attachment"])
        .attribute_filter(move |_, attribute, value| {
            // An escape could spell `url(` in CSS; only a reference within the page is harmless.
            let is_css = !matches!(attribute, "alt" | "title" | "aria-label" | "href" | "id");
            let may_load =
                is_css && (value.contains('\\') || value.to_lowercase().replace("url(#", "").contains("url("));
            match attribute {
                "src" => match pictures.find(value)? {
                    Picture::Held { media_type, bytes, .. } => Some(data_url(media_type, &bytes).into()),
                    Picture::Elsewhere(_) | Picture::Linked(_) => None,
                },
                "href"
                    if value
                        .chars()
                        .filter(|letter| *letter > ' ')
                        .take(5)
                        .collect::<String>()
                        .eq_ignore_ascii_case("data:") =>
                {
                    None
                }
                _ => (!may_load).then_some(Cow::Borrowed(value)),
            }
        })
        .clean(html);
    Ok(clean.to_string())
}

/// The parser's time grows as the square of the depth.
fn check_depth(html: &str) -> Result<()> {
    let (mut open, mut depth) = (std::collections::HashMap::<&str, usize>::new(), 0);
    for tag in
        html.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0)).filter(|tag| !tag.ends_with('/'))
    {
        let name = tag
            .trim_start_matches('/')
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .next()
            .unwrap_or_default();
        if name.starts_with(char::is_alphabetic) && !OPEN_ENDED.split(' ').any(|known| known.eq_ignore_ascii_case(name))
        {
            let count = open.entry(name).or_default();
            depth -= *count;
            *count = if tag.starts_with('/') { count.saturating_sub(1) } else { *count + 1 };
            depth += *count;
        }
        if depth > MAX_DEPTH {
            return Err(Error::too_deep(MAX_DEPTH));
        }
    }
    Ok(())
}
