//! TeX as it is written for GitHub, Hugo and MathJax, turned into the TeX that it stands for.

use super::is_command;

/// Each run of backslashes, with the text after it.
fn runs(tex: &str) -> impl Iterator<Item = (usize, &str)> {
    let starts = tex.match_indices('\\').filter(|(at, _)| !tex[..*at].ends_with('\\'));
    starts
        .map(|(at, _)| (tex[at..].len() - tex[at..].trim_start_matches('\\').len(), tex[at..].trim_start_matches('\\')))
}

fn name_at(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_ascii_alphabetic()).unwrap_or(text.len())]
}

/// Where Markdown is read before TeX, an author must write `\\{`, `\\log` and `\*`. As TeX, the first two would be new
/// lines, and the braces would vanish. A formula is unescaped only if it shows such a habit beyond doubt.
pub fn without_markdown_escapes(tex: &str) -> Option<String> {
    let has = |count: usize, signs: &str| {
        runs(tex).any(|(own, after)| own == count && after.starts_with(|sign| signs.contains(sign)))
    };
    let commands = |count: usize| {
        runs(tex).filter(move |(own, _)| *own == count).map(|(_, after)| name_at(after)).filter(|name| !name.is_empty())
    };
    let doubles_commands = commands(1).next().is_none() && commands(2).any(|name| name.len() > 1 && is_command(name));
    let doubles_braces = (has(2, "{") && has(2, "}")) || tex.contains("\\left\\\\{") || tex.contains("\\right\\\\}");
    if !(doubles_commands || doubles_braces || has(1, "[]*<")) {
        return None;
    }
    let (mut plain, has_text) = (tex[..tex.find('\\').unwrap_or(0)].to_owned(), tex.contains("\\text"));
    for (count, after) in runs(tex) {
        let kept = match (count, after.chars().next()) {
            (1, Some('[' | ']' | '*' | '<' | '>')) => 0,
            (1, Some('_')) if !has_text => 0,
            (2 | 3, Some('{' | '}' | '|' | ',' | ';' | '!' | '%' | '#' | '_')) => 1,
            (2 | 3, Some('&')) if !tex.contains("begin{") => 1,
            (2, Some(letter)) if doubles_commands && letter.is_ascii_alphabetic() => 1,
            (4, _) => 2,
            _ => count,
        };
        plain += &"\\".repeat(kept);
        plain += &after[..after.find('\\').unwrap_or(after.len())];
    }
    Some(plain)
}

/// MathJax prints `_`, `^`, `#` and `&` in a `\text` as they are, and TeX refuses them.
pub fn with_text_escaped(tex: &str) -> String {
    // For each open brace, whether it holds text.
    let (mut escaped, mut open, mut is_escaped) = (String::new(), Vec::new(), false);
    for (offset, letter) in tex.char_indices() {
        let is_text = open.last() == Some(&true);
        match letter {
            _ if is_escaped => {}
            '{' => {
                let command = tex[..offset].rsplit('\\').next().unwrap_or_default().trim_end();
                let takes_text = command == name_at(command)
                    && (command == "mbox"
                        || (command.starts_with("text")
                            && command.len() < 11
                            && !["textcolor", "textstyle"].contains(&command)));
                open.push(is_text || takes_text);
            }
            '}' => drop(open.pop()),
            '$' => open.last_mut().into_iter().for_each(|is_text| *is_text = !*is_text),
            '^' if is_text => {
                escaped += "\\textasciicircum{}";
                continue;
            }
            '_' | '#' | '&' if is_text => escaped.push('\\'),
            _ => {}
        }
        is_escaped = letter == '\\' && !is_escaped;
        escaped.push(letter);
    }
    escaped
}
