//! The page templates and their components.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;
use tera::{Context, Kwargs, State, Tera, TeraResult};

use super::address::url_path;
use super::engine::{Fault, Meter, metered};
use super::overrides::{Overrides, OwnFile};
use crate::language::{Language, say};
use crate::{Error, Result};

struct OwnTemplate {
    path: String,
    text: String,
}

pub struct Layout {
    tera: Tera,
    meter: Meter,
    /// The project's own templates, by name.
    own: BTreeMap<String, OwnTemplate>,
}

impl Layout {
    pub fn built_in() -> Result<&'static Self> {
        static LAYOUT: LazyLock<Result<Layout>> = LazyLock::new(|| Layout::new(&Overrides::default()));
        LAYOUT.as_ref().map_err(Error::internal)
    }

    pub fn new(overrides: &Overrides) -> Result<Self> {
        let mut tera = Tera::new();
        tera.register_function("message", message);
        tera.register_filter("url", |path: &str, _: Kwargs, _: &State| url_path(path));
        let templates = overrides.ending_in(&[".html", ".xml"]);
        let own = overrides.templates.iter().filter(|(name, _)| templates.contains_key(name.as_str()));
        let read = |own: &OwnFile| OwnTemplate {
            path: own.path.clone(),
            text: String::from_utf8_lossy(&own.bytes).into_owned(),
        };
        let own: BTreeMap<String, OwnTemplate> = own.map(|(name, own)| (name.clone(), read(own))).collect();
        let sources = templates.into_iter().map(|(name, bytes)| {
            let text = String::from_utf8_lossy(bytes).into_owned();
            (name, if own.contains_key(name) { metered(&text) } else { text })
        });
        let meter = Meter::register(&mut tera);
        let added = tera.add_raw_templates(sources);
        let layout = Self { tera, meter, own };
        added.map_err(|error| layout.fault(&error)).map(|()| layout)
    }

    /// Renders a template that no project can override.
    #[cfg(feature = "cli")]
    pub fn one_off(template: &str, values: &impl Serialize) -> Result<String> {
        let layout = Self::built_in()?;
        layout.render(values, |context| layout.tera.render_str(template, context, true))
    }

    pub fn page(&self, name: &str, values: &impl Serialize) -> Result<String> {
        self.render(values, |context| self.tera.render(name, context))
    }

    pub fn component(&self, name: &str, values: &impl Serialize) -> Result<String> {
        self.render(values, |context| self.tera.render_component(name, context, None, true))
    }

    fn render(&self, values: &impl Serialize, render: impl FnOnce(&Context) -> TeraResult<String>) -> Result<String> {
        let context = Context::from_serialize(values).map_err(Error::internal)?;
        self.meter.restart();
        render(&context).map_err(|error| self.fault(&error))
    }

    /// Where a project has templates, a fault is in them, even if it shows in one of ours.
    fn fault(&self, error: &tera::Error) -> Error {
        if self.own.is_empty() {
            return Error::internal(error);
        }
        let fault = Fault::of(error, &[]);
        let own = fault.template.as_ref().and_then(|name| self.own.get(name));
        let fault = fault.with_source(own.map_or("", |own| &own.text));
        let error = self.meter.take_fault().unwrap_or(fault.error);
        match own {
            Some(own) => error.at(&own.path, fault.line),
            None => error.at(&self.own.values().map(|own| own.path.as_str()).collect::<Vec<_>>().join(", "), None),
        }
    }
}

/// `message(id="…", lang="kk")`: a label from the catalogues.
fn message(arguments: Kwargs, _: &State) -> TeraResult<String> {
    let language: Language = arguments.must_get::<&str>("lang")?.parse().map_err(tera::Error::message)?;
    let id = arguments.must_get::<&str>("id")?;
    say!(language, id).map_err(|_| tera::Error::message(format!("there is no label `{id}`")))
}
