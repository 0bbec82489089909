//! What Tera is asked to do, in a form that can be sent to another process.

use std::io;

use serde::{Deserialize, Serialize};
use tera::{Context, ErrorKind, Kwargs, State, Tera, Value};

use super::Values;

pub const MAX_OUTPUT_BYTES: usize = 10_000_000;

#[derive(Clone, Deserialize, Serialize)]
pub struct Setup {
    pub templates: Vec<(String, String)>,
    pub functions: Vec<String>,
    pub filters: Vec<String>,
}

/// A template's call to one of ours.
#[derive(Deserialize, Serialize)]
pub struct Request {
    pub name: String,
    pub is_filter: bool,
    #[serde(with = "super::exact")]
    pub input: Value,
    #[serde(with = "super::exact")]
    pub arguments: Value,
}

#[derive(Deserialize, Serialize)]
pub enum Entry {
    /// A template that has no name, and no escaping for HTML.
    Text(String),
    Page(String),
    Component {
        name: String,
        body: Option<String>,
    },
}

/// Tera's error.
#[derive(Clone, Deserialize, Serialize)]
pub struct Complaint {
    pub detail: String,
    pub template: Option<String>,
    pub line: Option<usize>,
    pub is_of_syntax: bool,
    pub is_too_long: bool,
}

impl Setup {
    pub fn prepare(
        &self,
        answer: impl Fn(Request) -> Option<Value> + Clone + Send + Sync + 'static,
    ) -> Result<Tera, Complaint> {
        let caller = |name: &String, is_filter| {
            let (name, answer) = (name.clone(), answer.clone());
            move |input, kwargs: Kwargs| {
                let arguments: tera::Map = kwargs.iter().map(|(key, value)| (key.clone(), value.clone())).collect();
                let request = Request { name: name.clone(), is_filter, input, arguments: arguments.into() };
                answer(request).ok_or_else(|| tera::Error::message("the call has failed"))
            }
        };
        let mut tera = Tera::new();
        super::arithmetic::register(&mut tera);
        for name in &self.functions {
            let call = caller(name, false);
            tera.register_function(name.clone(), move |kwargs: Kwargs, _: &State| call(Value::undefined(), kwargs));
        }
        for name in &self.filters {
            let call = caller(name, true);
            tera.register_filter(name.clone(), move |input: Value, kwargs: Kwargs, _: &State| call(input, kwargs));
        }
        tera.add_raw_templates(self.templates.iter().map(|(name, text)| (name, text))).map_err(Complaint::of)?;
        Ok(tera)
    }
}

impl Entry {
    pub fn render(&self, tera: &Tera, values: &Values) -> Result<String, Complaint> {
        let mut context = Context::new();
        values.iter().for_each(|(name, value)| context.insert_value(name.clone(), value.clone()));
        // A page may print what it is given twice, pictures and all.
        let room = MAX_OUTPUT_BYTES + 2 * values.values().map(text_bytes).sum::<usize>();
        let mut output = Output { bytes: Vec::new(), room, is_full: false };
        let rendered = match self {
            Self::Text(template) => tera.render_str_to(template, &context, false, &mut output),
            Self::Page(name) => tera.render_to(name, &context, &mut output),
            Self::Component { name, body } => {
                tera.render_component_to(name, &context, body.as_deref(), true, &mut output)
            }
        };
        rendered.map_err(|error| Complaint { is_too_long: output.is_full, ..Complaint::of(error) })?;
        Ok(String::from_utf8_lossy(&output.bytes).into_owned())
    }
}

fn text_bytes(value: &Value) -> usize {
    let fields = value.as_map().into_iter().flat_map(|fields| fields.values());
    let inside: usize = value.as_array().into_iter().flatten().chain(fields).map(text_bytes).sum();
    value.as_str().map_or(inside, str::len)
}

impl Complaint {
    fn of(error: tera::Error) -> Self {
        let (detail, template, line) = match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                (report.message().to_owned(), Some(report.filename().to_owned()), Some(report.span().start_line))
            }
            other => from_printed_report(&other.to_string()),
        };
        let is_of_syntax = matches!(error.kind(), ErrorKind::SyntaxError(_));
        Self { detail, template, line, is_of_syntax, is_too_long: false }
    }
}

/// Unknown names reach us only as text: `error: MESSAGE`, and then `--> TEMPLATE:LINE:COLUMN`.
fn from_printed_report(report: &str) -> (String, Option<String>, Option<usize>) {
    let detail = report.lines().next().unwrap_or_default().trim_start_matches("error: ").to_owned();
    let place = report.lines().find_map(|line| line.trim_start().strip_prefix("--> ")).unwrap_or_default();
    let mut parts = place.rsplitn(3, ':').skip(1);
    let line = parts.next().and_then(|line| line.parse().ok());
    (detail, parts.next().map(str::to_owned), line)
}

struct Output {
    bytes: Vec<u8>,
    room: usize,
    is_full: bool,
}

impl io::Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_full = self.bytes.len() + bytes.len() > self.room;
        if self.is_full { Err(io::ErrorKind::StorageFull.into()) } else { self.bytes.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
