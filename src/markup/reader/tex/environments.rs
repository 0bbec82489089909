//! Environments that LaTeX has and KaTeX lacks, and LaTeX's fuller preamble of `array`.

use katex::define_environment::{EnvContext, EnvDefSpec, EnvHandler, EnvProps};
use katex::macros::MacroContextInterface;
use katex::parser::Parser;
use katex::parser::parse_node::{AlignSpec, AnyParseNode, NodeType, ParseNodeArray, ParseNodeOrdGroup};
use katex::types::{Mode, ParseErrorKind, Token};
use katex::{KatexContext, ParseError};

use super::{EXTENDED, PLAIN};

/// Each name, and the environment of KaTeX's that reads it.
const READ_AS: [(&str, &str); 6] = [
    ("multline", "gather"),
    ("multline*", "gather*"),
    ("multlined", "gathered"),
    ("flalign", "align"),
    ("flalign*", "align*"),
    ("displaymath", "gather*"),
];
const MAX_COLUMNS: usize = 200;

pub fn is_environment(name: &str) -> bool {
    EXTENDED.environments.contains_key(name)
}

/// KaTeX would print the `[t]` that places an environment on its line.
pub fn without_positions(mut tex: String) -> String {
    for position in ["[t]", "[b]", "[c]"].into_iter().filter(|position| tex.contains(position)).collect::<Vec<_>>() {
        for name in ["aligned", "alignedat", "gathered", "array"] {
            tex = tex.replace(&format!("\\begin{{{name}}}{position}"), &format!("\\begin{{{name}}}"));
        }
    }
    tex
}

pub fn define(context: &mut KatexContext) {
    let mut define = |names: &[&str], handler: EnvHandler| {
        let (names, props) = (names.iter().map(|&name| name.to_owned()).collect(), EnvProps::default());
        let node_type = NodeType::Array;
        context.define_environment(EnvDefSpec {
            node_type,
            names,
            props,
            handler,
            html_builder: None,
            mathml_builder: None,
        })
    };
    define(&READ_AS.map(|(name, _)| name), |context, _, _| {
        let (_, plain) = READ_AS.into_iter().find(|(name, _)| *name == context.env_name).unwrap_or_default();
        read_as(plain, context.parser, Vec::new()).map(AnyParseNode::Array)
    });
    define(&["eqnarray", "eqnarray*"], |context, _, _| {
        let mut array = read_as(&context.env_name.replace("eqnarray", "align"), context.parser, Vec::new())?;
        if array.body.iter().any(|row| row.len() > 2) {
            array.cols = Some(vec![column("r", Some(0.0)), column("c", Some(0.0)), column("l", Some(5.0 / 18.0))]);
        }
        Ok(AnyParseNode::Array(array))
    });
    define(&["array", "darray"], |context, _, _| array(context));
}

fn column(side: &str, pregap: Option<f64>) -> AlignSpec {
    AlignSpec::Align { align: side.to_owned(), pregap, postgap: pregap.map(|_| 0.0) }
}

fn read_as(name: &str, parser: &mut Parser, arguments: Vec<AnyParseNode>) -> Result<ParseNodeArray, ParseError> {
    let unknown = || ParseError::new(ParseErrorKind::NoSuchEnvironment { name: name.to_owned() });
    let handler = PLAIN.environments.get(name).ok_or_else(unknown)?.handler;
    match handler(EnvContext { mode: parser.mode, env_name: name.to_owned(), parser }, arguments, Vec::new())? {
        AnyParseNode::Array(array) => Ok(array),
        _ => Err(unknown()),
    }
}

fn group(body: Vec<AnyParseNode>) -> AnyParseNode {
    AnyParseNode::OrdGroup(ParseNodeOrdGroup { mode: Mode::Math, loc: None, body, semisimple: None })
}

/// What `@{…}` puts between two columns becomes a column of its own.
fn array(context: EnvContext) -> Result<AnyParseNode, ParseError> {
    let parser = context.parser;
    // The tokens are kept last first.
    let mut preamble = parser.gullet.consume_arg(None)?.tokens;
    let (mut columns, mut inserted, mut count, mut pregap) = (Vec::new(), Vec::new(), 0, None);
    while let Some(token) = preamble.pop() {
        let unknown = || ParseError::new(ParseErrorKind::UnknownColumnAlignment { alignment: token.text().to_owned() });
        match token.text() {
            _ if columns.len() + preamble.len() > 10 * MAX_COLUMNS => return Err(unknown()),
            " " => {}
            "|" | ":" => columns.push(AlignSpec::Separator { separator: token.text().to_owned() }),
            side @ ("l" | "c" | "r" | "p") => {
                if side == "p" {
                    argument(&mut preamble);
                }
                let align = side.replace('p', "l");
                columns.push(AlignSpec::Align { align, pregap: pregap.take(), postgap: None });
                count += 1;
            }
            "@" => {
                if let Some(AlignSpec::Align { postgap, .. }) = columns.last_mut() {
                    *postgap = Some(0.0);
                }
                inserted.push((count, group(parser.subparse(argument(&mut preamble))?)));
                columns.push(column("c", Some(0.0)));
                (count, pregap) = (count + 1, Some(0.0));
            }
            "*" => {
                let times = argument(&mut preamble).iter().rev().map(Token::text).collect::<String>().parse();
                let times = times.ok().filter(|&times| times <= MAX_COLUMNS).ok_or_else(unknown)?;
                let repeated = argument(&mut preamble);
                (0..times).for_each(|_| preamble.extend(repeated.iter().cloned()));
            }
            _ => return Err(unknown()),
        }
    }
    let mut array = read_as(&context.env_name, parser, vec![group(Vec::new())])?;
    for row in &mut array.body {
        for (place, between) in &inserted {
            row.extend((*place <= row.len()).then(|| between.clone()));
            row.get_mut(*place..).filter(|rest| !rest.is_empty()).into_iter().for_each(|rest| rest.rotate_right(1));
        }
    }
    array.cols = Some(columns);
    Ok(AnyParseNode::Array(array))
}

/// Takes a token, or the tokens of a group.
fn argument(tokens: &mut Vec<Token>) -> Vec<Token> {
    let mut depth = 0;
    let start = tokens.iter().rposition(|token| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        depth <= 0
    });
    match &tokens.split_off(start.unwrap_or(0))[..] {
        [_, inside @ .., _] => inside.to_vec(),
        one => one.to_vec(),
    }
}
