//! The page templates and their components.

use std::collections::BTreeMap;

use serde::Serialize;
use tera::{Kwargs, Value};

use super::overrides::{Overrides, OwnFile, Role};
use crate::kit::calls::Callable;
use crate::language::{Language, say};
use crate::markup::address::url_path;
use crate::markup::engine::{Author, Engine, Entry, Fault, Values, tags};
use crate::{Error, Result};

/// The arguments of one of the templates' components.
pub trait Component: Serialize {
    const NAME: &'static str;
}

macro_rules! component {
    ($type:ty, $name:literal) => {
        impl $crate::writers::layout::Component for $type {
            const NAME: &'static str = $name;
        }
    };
}
pub(crate) use component;

struct OwnTemplate {
    path: String,
    text: String,
}

pub struct Layout {
    engine: Engine,
    /// The project's own templates, by name.
    own: BTreeMap<String, OwnTemplate>,
}

impl Layout {
    pub fn new(overrides: &Overrides) -> Result<Self> {
        let own = overrides.templates.iter().filter(|(name, _)| Role::of(name) == Role::Page);
        let read = |own: &OwnFile| OwnTemplate {
            path: own.path.clone(),
            text: String::from_utf8_lossy(&own.bytes).into_owned(),
        };
        let own: BTreeMap<String, OwnTemplate> = own.map(|(name, own)| (name.clone(), read(own))).collect();
        let source =
            |(name, bytes): (&str, &[u8])| (name.to_owned(), tags::with_plain_spaces(&String::from_utf8_lossy(bytes)));
        let author = if own.is_empty() { Author::Esep } else { overrides.author };
        let layout =
            Self { engine: Engine::new(overrides.in_role(Role::Page).map(source).collect(), callable(), author), own };
        layout.run(Entry::Text(String::new()), &Values::new(), None).map(|_| layout)
    }

    pub fn page(&self, name: &str, values: &impl Serialize) -> Result<String> {
        self.run(Entry::Page(name.to_owned()), &named(values)?, Some(name))
    }

    pub fn component(&self, arguments: &impl Component) -> Result<String> {
        self.component_around(arguments, None)
    }

    pub fn component_around<T: Component>(&self, arguments: &T, body: Option<String>) -> Result<String> {
        self.run(Entry::Component { name: T::NAME.to_owned(), body }, &named(arguments)?, None)
    }

    /// Where a project has templates, a fault is in them, even if it shows in one of ours.
    fn run(&self, entry: Entry, values: &Values, page: Option<&str>) -> Result<String> {
        self.engine.run(entry, values).map_err(|fault: Fault| {
            if self.own.is_empty() {
                return Error::internal(fault.error.at(&fault.template.unwrap_or_default(), fault.line));
            }
            let Some(own) = fault.template.as_deref().or(page).and_then(|name| self.own.get(name)) else {
                let paths: Vec<&str> = self.own.values().map(|own| own.path.as_str()).collect();
                return fault.error.at(&paths.join(", "), None);
            };
            let fault = fault.with_source(&own.text);
            fault.error.at(&own.path, fault.line)
        })
    }

    /// Renders a page that no project can override.
    #[cfg(feature = "cli")]
    pub fn one_off(template: &str, values: &impl Serialize) -> Result<String> {
        let engine = Engine::new(vec![("page.html".to_owned(), template.to_owned())], callable(), Author::Esep);
        engine.run(Entry::Page("page.html".to_owned()), &named(values)?).map_err(|fault| Error::internal(fault.error))
    }
}

fn callable() -> Callable {
    let mut callable = Callable::default();
    callable.functions.insert("message".to_owned(), Box::new(|_, arguments| message(&arguments)));
    callable.filters.insert("url".to_owned(), Box::new(|path, _| Ok(url_path(&path.to_string()).into())));
    callable
}

fn named(values: &impl Serialize) -> Result<Values> {
    let fields = Value::try_from_serializable(values).map_err(Error::internal)?.into_map().unwrap_or_default();
    Ok(fields.into_iter().map(|(name, value)| (name.to_string(), value)).collect())
}

/// `message(id="…", lang="kk")`: a label from the catalogues.
fn message(arguments: &Kwargs) -> Result<Value> {
    let text =
        |name| arguments.must_get::<&str>(name).map_err(|_| Error::input("error-missing-argument", &[("name", &name)]));
    let (language, id) = (text("lang")?.parse::<Language>()?, text("id")?);
    say!(language, id).map(Value::from).map_err(|_| Error::input("error-no-label", &[("name", &id)]))
}
