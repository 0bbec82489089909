//! The lines that open and close panels become comments, so that the Markdown parser sees one document.

use super::directives::{Header, Syntax, directive, holds_markdown};
use super::scan::MATH_FENCE;
use super::syntax::item_marker;
use super::{Dialect, Reader, Text};
use crate::markup::tree::Kind;
use crate::{Error, Result};

// Unicode keeps these for a program's own use.
/// Starts a comment that holds `+` or `-` and the index of a header.
pub const MARKER: char = '\u{fdd3}';
/// Starts the paragraph that is a panel's title.
pub const TITLE: char = '\u{fdd9}';
const MAX_DEPTH: usize = 20;

/// The Markdown, the index in `text` of each of its lines, and the headers that its markers name.
pub fn mark(text: &Text, reader: &mut Reader) -> Result<(String, Vec<usize>, Vec<Header>)> {
    let (markdown, lines, headers, open, lists) = Default::default();
    let mut marker = Marker { text, reader, markdown, lines, headers, open, lists, verbatim: None, line: 0 };
    let lines: Vec<&str> = text.markdown.lines().collect();
    while let Some(line) = lines.get(marker.line) {
        let line = marker.dedented(line);
        let taken = marker.add(&line, &lines[marker.line + 1..]);
        if marker.open.len() > MAX_DEPTH {
            return Err((text.spot)(marker.line).locate(Error::too_deep(MAX_DEPTH), &marker.reader.report.file));
        }
        marker.line += 1 + taken;
    }
    marker
        .verbatim
        .take()
        .filter(|fence| fence.holds == Holds::Math)
        .into_iter()
        .for_each(|_| marker.push(&MATH_FENCE.to_string()));
    marker.close_from(0);
    Ok((marker.markdown, marker.lines, marker.headers))
}

struct Marker<'a> {
    text: &'a Text<'a>,
    reader: &'a mut Reader,
    markdown: String,
    lines: Vec<usize>,
    headers: Vec<Header>,
    open: Vec<Open>,
    /// How far in the text of each open list item is.
    lists: Vec<usize>,
    verbatim: Option<Verbatim>,
    line: usize,
}

struct Open {
    header: usize,
    closer: Closer,
    /// What stands before its markers.
    prefix: String,
    line: usize,
}

#[derive(PartialEq)]
enum Closer {
    Colons,
    Fence(String),
    /// A line with less than so many spaces before it.
    Dedent(usize),
    /// A directive `NAME-end`, or a tag of Liquid's.
    Named,
}

/// A fence whose lines are not Markdown.
struct Verbatim {
    closer: String,
    /// What is written in the place of the closer.
    ending: String,
    holds: Holds,
    is_quoted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Code,
    Math,
    Html,
    /// Settings for another tool's index or contents.
    Nothing,
}

impl Marker<'_> {
    fn push(&mut self, line: &str) {
        self.markdown += line;
        self.markdown.push('\n');
        self.lines.push(self.line);
    }

    /// The line without the indents of the MkDocs panels that it is in. Those that it is not in are closed.
    fn dedented(&mut self, line: &str) -> String {
        let mut line = line.to_owned();
        for depth in 0..self.open.len() {
            let Closer::Dedent(least) = self.open[depth].closer else { continue };
            let (width, words) = (indent(&line), line.trim_start_matches([' ', '\t']));
            if width < least && !words.is_empty() {
                self.verbatim = None;
                self.close_from(depth);
                break;
            }
            line = " ".repeat(width.saturating_sub(4)) + words;
        }
        line
    }

    /// Gives the number of the following lines that it has taken too.
    fn add(&mut self, line: &str, following: &[&str]) -> usize {
        let (margin, words) = line.split_at(line.len() - line.trim_start_matches([' ', '\t', '>']).len());
        let words = words.trim_end();
        self.verbatim.take_if(|fence| fence.is_quoted && fence.holds == Holds::Code && !margin.contains('>'));
        if let Some(fence) = self.verbatim.take_if(|fence| closes(words, &fence.closer)) {
            match fence.holds {
                Holds::Code if fence.ending.is_empty() => self.push(line),
                _ => self.push(&format!("{margin}{}", fence.ending)),
            }
            return 0;
        }
        match self.verbatim.as_ref().map(|fence| fence.holds) {
            Some(Holds::Code | Holds::Math) => self.push(line),
            Some(Holds::Html) if !words.is_empty() => self.push(line.trim_start()),
            Some(Holds::Html | Holds::Nothing) => {}
            None => return self.outside_fences(line, margin, words, following),
        }
        0
    }

    fn outside_fences(&mut self, line: &str, margin: &str, words: &str, following: &[&str]) -> usize {
        let item = item_marker(words);
        if !words.is_empty() && !margin.contains('>') {
            self.lists.retain(|&width| width <= indent(line));
            self.lists.extend((item > 0).then(|| indent(line) + item));
        }
        let prefix =
            if margin.contains('>') { margin.to_owned() } else { " ".repeat(self.lists.last().copied().unwrap_or(0)) };
        let is_indented_code = indent(line) >= prefix.len() + 4 && !margin.contains('>');
        let fence = fence_of(&words[item..]);
        let is_panel = |fence: &str| fence.starts_with(':') || directive(words[item + fence.len()..].trim()).is_some();
        if item > 0 && !is_indented_code && fence.is_some_and(is_panel) && !margin.contains('>') {
            // A panel's markers need lines of their own, so the item starts with an empty comment.
            self.push(&format!("{margin}{}<!---->", &words[..item]));
            return self.outside_fences(&format!("{prefix}{}", &words[item..]), &prefix, &words[item..], following);
        }
        let fence = fence.filter(|fence| item == 0 || !fence.starts_with(':'));
        let is_foreign = self.reader.dialect != Dialect::Own;
        match fence.map(|fence| (fence, words[item + fence.len()..].trim())) {
            Some((fence, ""))
                if self
                    .open
                    .last()
                    .is_some_and(|open| matches!(&open.closer, Closer::Fence(own) if closes(fence, own))) =>
            {
                self.close_from(self.open.len() - 1)
            }
            Some((fence, "")) if fence.starts_with(':') => {
                match self.open.iter().rposition(|open| open.closer == Closer::Colons) {
                    Some(depth) => self.close(depth),
                    None => self.reader.object(Error::input("error-block-not-open", &[]), (self.text.spot)(self.line)),
                }
            }
            Some((fence, info)) if fence.starts_with(':') || !is_indented_code => {
                return self.fenced(line, fence, info, &prefix, following);
            }
            _ if let Some(header) =
                Header::of_indented(words).filter(|_| !is_indented_code && !margin.contains('>')) =>
            {
                let next = following.iter().find(|line| !line.trim().is_empty());
                let outer = self.open.iter().filter(|open| matches!(open.closer, Closer::Dedent(_))).count();
                match next.is_some_and(|next| indent(next) >= indent(line) + 4 * outer + 2) {
                    true => self.open(header, Closer::Dedent(indent(line) + 2), &prefix),
                    false => self.push(line),
                }
            }
            _ if is_foreign && !is_indented_code && self.other_tools(words, &prefix) => {}
            // A no-break space after a heading's hashes looks right in an editor, but would make it plain text.
            _ => self.push(&line.replacen("#\u{a0}", "# ", usize::from(line.starts_with('#')))),
        }
        0
    }

    /// A line of three or more colons, backticks or tildes that opens something.
    fn fenced(&mut self, line: &str, fence: &str, info: &str, prefix: &str, following: &[&str]) -> usize {
        let is_colons = fence.starts_with(':');
        let before = &line[..line.find(fence).unwrap_or(0)];
        let (name, argument) = directive(info).unwrap_or_default();
        let (options, taken) = if name.is_empty() { Default::default() } else { options(following) };
        let option = |key: &str| options.iter().find(|(own, _)| *own == key).map(|(_, value)| *value);
        let verbatim = |holds, ending: &str| {
            Some(Verbatim {
                closer: fence.to_owned(),
                ending: ending.to_owned(),
                holds,
                is_quoted: before.contains('>'),
            })
        };
        match name {
            _ if name == "math" || (info == "math" && !is_colons) => {
                let label = option("label").or(option("name")).map(|id| format!("\\label{{{id}}}")).unwrap_or_default();
                self.push(&format!("{before}{MATH_FENCE}{label}{argument}"));
                self.verbatim = verbatim(Holds::Math, &MATH_FENCE.to_string());
            }
            "raw" | "=html" if name == "=html" || matches!(argument, "html" | "jupyter") => {
                self.push("");
                self.verbatim = verbatim(Holds::Html, "");
            }
            "index" | "toctree" | "tableofcontents" | "contents" => self.verbatim = verbatim(Holds::Nothing, ""),
            "code" | "code-block" | "code-cell" | "sourcecode" => {
                // The figure is what the code would draw, so its caption stands before the code.
                if let Some(caption) = option("caption") {
                    let mut header = Header {
                        kind: (name == "code-cell").then_some(Kind::FIGURE),
                        title: caption.to_owned(),
                        ..Header::default()
                    };
                    option("name").into_iter().for_each(|id| header.set("name", id));
                    self.open(header, Closer::Named, prefix);
                    self.close(self.open.len() - 1);
                }
                let own = if is_colons { "~~~~~~" } else { fence };
                self.push(&format!("{before}{own}{argument}"));
                self.verbatim = verbatim(Holds::Code, own);
            }
            _ if let Some(name) = name.strip_suffix("-end").filter(|name| holds_markdown(name)) => {
                let is_its = |open: &Open| {
                    open.closer == Closer::Named
                        && self.headers[open.header].kind.map(|kind| kind.name)
                            == Kind::named(name).map(|kind| kind.name)
                };
                self.open.iter().rposition(is_its).into_iter().for_each(|depth| self.close(depth));
                self.verbatim = verbatim(Holds::Nothing, "");
            }
            _ if is_colons || (!name.is_empty() && holds_markdown(name)) => {
                let (name, is_gated) = name.strip_suffix("-start").map_or((name, false), |name| (name, true));
                let mut header =
                    if name.is_empty() { Header::after_colons(info) } else { Header::of_directive(name, argument) };
                options.iter().for_each(|(key, value)| header.set(key, value));
                let closer = if is_colons { Closer::Colons } else { Closer::Fence(fence.to_owned()) };
                if is_gated {
                    self.open(std::mem::take(&mut header), Closer::Named, prefix);
                }
                self.open(header, closer, prefix);
                if matches!(name, "figure" | "image") {
                    let width = option("width").map(|width| format!("{{width=\"{width}\"}}")).unwrap_or_default();
                    self.push(&format!("{prefix}![{}](<{argument}>){width}", option("alt").unwrap_or_default()));
                    self.push(prefix);
                }
            }
            _ => {
                if !argument.is_empty() && name != "raw" {
                    let warning = Error::input("warning-directive", &[("name", &format!("{{{name}}} {argument}"))]);
                    self.reader.report.warn(warning, (self.text.spot)(self.line));
                }
                self.push(line);
                self.verbatim = verbatim(Holds::Code, "");
                return 0;
            }
        }
        taken
    }

    /// MyST's targets and cell breaks, and the tags of Liquid that have a meaning here. Says whether it was one.
    fn other_tools(&mut self, words: &str, prefix: &str) -> bool {
        let target =
            words.strip_prefix('(').and_then(|rest| rest.strip_suffix(")=")).filter(|id| !id.contains(['(', '$']));
        let tag = words.strip_prefix("{%").and_then(|rest| rest.strip_suffix("%}")).filter(|tag| !tag.contains("%}"));
        let tag: Vec<&str> = tag.into_iter().flat_map(str::split_whitespace).collect();
        let verbatim = |closer: &str, ending: &str, holds| {
            Some(Verbatim { closer: format!("{{%{closer}%}}"), ending: ending.to_owned(), holds, is_quoted: false })
        };
        match tag[..] {
            ["raw" | "endraw"] => {}
            ["highlight", language, ..] => {
                self.push(&format!("{prefix}~~~~~~{language}"));
                self.verbatim = verbatim("endhighlight", "~~~~~~", Holds::Code);
            }
            ["math"] => {
                self.push(&format!("{prefix}{MATH_FENCE}"));
                self.verbatim = verbatim("endmath", &MATH_FENCE.to_string(), Holds::Math);
            }
            ["hint", ..] => self.open(Header::of_directive("note", ""), Closer::Named, prefix),
            ["endhint"] if self.open.last().is_some_and(|open| open.closer == Closer::Named) => {
                self.close(self.open.len() - 1)
            }
            _ if target.is_some() => {
                self.open(Header { id: target.map(str::to_owned), ..Header::default() }, Closer::Named, prefix);
                self.close(self.open.len() - 1);
            }
            _ if words == "+++" || words.starts_with("+++ {") || matches!(words, "\\newpage" | "[TOC]") => {
                self.push("")
            }
            _ => return false,
        }
        true
    }

    fn open(&mut self, header: Header, closer: Closer, prefix: &str) {
        let spot = (self.text.spot)(self.line);
        if let Some(name) = &header.unknown {
            self.reader
                .report
                .warn(Error::input("warning-block-kind", &[("name", name), ("known", &Kind::names())]), spot);
        }
        let index = self.headers.len();
        self.push(&format!("{prefix}<!--{MARKER}+{index}-->"));
        if !header.title.is_empty() {
            let verbatim = if header.syntax == Syntax::Own { TITLE.to_string() } else { String::new() };
            self.push(&format!("{prefix}{TITLE}{verbatim} {}", header.title));
            self.push(prefix);
        }
        self.open.push(Open { header: index, closer, prefix: prefix.to_owned(), line: self.line });
        self.headers.push(header);
    }

    /// Closes the panel at this depth, as its own closer asks.
    fn close(&mut self, depth: usize) {
        self.close_from(depth + 1);
        let Some(Open { header, prefix, .. }) = self.open.pop() else { return };
        self.push(&format!("{prefix}<!--{MARKER}-{header}-->"));
    }

    /// Closes the panels from this depth on. A fence may end with what it is in, and colons may not.
    fn close_from(&mut self, depth: usize) {
        while let Some(open) = self.open.last().filter(|_| self.open.len() > depth) {
            if matches!(open.closer, Closer::Colons | Closer::Named) {
                self.reader.object(Error::input("error-block-not-closed", &[]), (self.text.spot)(open.line));
            }
            self.close(self.open.len() - 1);
        }
    }
}

fn indent(line: &str) -> usize {
    let blanks = line.chars().take_while(|letter| matches!(letter, ' ' | '\t'));
    blanks.fold(0, |width, letter| if letter == '\t' { width / 4 * 4 + 4 } else { width + 1 })
}

fn fence_of(words: &str) -> Option<&str> {
    let sign = words.chars().next().filter(|sign| matches!(sign, '`' | '~' | ':'))?;
    let (fence, info) = words.split_at(words.len() - words.trim_start_matches(sign).len());
    (fence.len() >= 3 && (sign != '`' || !info.contains('`') || directive(info).is_some())).then_some(fence)
}

fn closes(words: &str, closer: &str) -> bool {
    match fence_of(closer) {
        Some(_) => fence_of(words) == Some(words) && words.starts_with(closer),
        None => words.starts_with("{%") && words.replace(' ', "") == closer,
    }
}

/// A directive's options, as `:key: value` lines or as YAML between `---` lines, and how many lines they take.
fn options<'a>(lines: &[&'a str]) -> (Vec<(&'a str, &'a str)>, usize) {
    let pair =
        |line: &&'a str| line.trim().trim_start_matches(':').split_once(':').map(|(key, value)| (key, value.trim()));
    let is_rule = |line: &&str| line.trim() == "---";
    let count = match lines.first().filter(|line| is_rule(line)) {
        Some(_) => lines[1..].iter().take(50).position(is_rule).map_or(0, |end| end + 2),
        None => lines
            .iter()
            .take_while(|line| {
                line.trim().starts_with(':')
                    && pair(line).is_some_and(|(key, _)| !key.is_empty() && !key.contains(' '))
                    && !line.trim().starts_with("::")
            })
            .count(),
    };
    (lines[..count].iter().filter_map(pair).collect(), count)
}
