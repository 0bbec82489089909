//! Displayed formulas as TeX users write them: over several lines, and with no dollar signs around an environment.

/// Starts a line inside a formula, so that Markdown takes no `+` there for a list. Unicode keeps it for a program's use.
pub const LINE_GUARD: char = '\u{fdd7}';
const ENVIRONMENTS: [&str; 7] = ["equation", "equation*", "align", "align*", "gather", "gather*", "multline"];

/// Rewrites the lines of one paragraph in place, so that their numbers stay true.
pub fn guard(lines: &mut [String]) {
    let mut index = 0;
    while index < lines.len() {
        index += guard_first(&mut lines[index..]).unwrap_or(0) + 1;
    }
}

/// If a formula opens on the first line, gives the index of the line that closes it.
fn guard_first(lines: &mut [String]) -> Option<usize> {
    const MAX_LINES: usize = 200;
    let line = lines[0].trim();
    let environment = line.strip_prefix("\\begin{").and_then(|rest| rest.split_once('}')).map(|(name, _)| name);
    // What opens it and what closes it, each with what is to stand in its place.
    let [opener, closer] = match environment.filter(|name| ENVIRONMENTS.contains(name)) {
        Some(name) => {
            [("\\begin".to_owned(), "$$\\begin".to_owned()), (format!("\\end{{{name}}}"), format!("\\end{{{name}}}$$"))]
        }
        None if line == "\\[" || line.starts_with("\\[ ") => {
            ["\\[", "\\]"].map(|sign| (sign.to_owned(), "$$".to_owned()))
        }
        None if line.matches("$$").count() % 2 == 1 && !line.starts_with('>') && !line.contains('`') => {
            let last = 1 + lines[1..].iter().take(MAX_LINES).position(|line| line.contains("$$"))?;
            lines[1..=last].iter_mut().for_each(|line| line.insert(0, LINE_GUARD));
            return Some(last);
        }
        None => return None,
    };
    let last = lines.iter().take(MAX_LINES).position(|line| line.contains(&closer.0))?;
    lines[0] = lines[0].replacen(&opener.0, &opener.1, 1);
    lines[last] = lines[last].replacen(&closer.0, &closer.1, 1);
    lines[1..=last].iter_mut().for_each(|line| line.insert(0, LINE_GUARD));
    Some(last)
}
