//! A project's templates, styles and fonts, each prepared once and shared by all that is made with them.

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex};

use serde::Serialize;

use super::assets;
use super::layout::Layout;
use super::overrides::{Overrides, Role};
use super::print::{Press, Stock};
use crate::Result;
use crate::markup::address::{data_url, media_type};
use crate::platform::locked;

#[derive(Default)]
pub struct Theme {
    pub overrides: Arc<Overrides>,
    layout: Mutex<Option<Arc<Layout>>>,
    stock: Mutex<Option<Arc<Stock>>>,
    /// Without the font for rare signs, and with it.
    whole_styles: [Mutex<Option<Arc<String>>>; 2],
}

/// What a page that stands alone must hold itself.
#[derive(Serialize)]
pub struct Inline {
    style: String,
    icon: String,
    scripts: Vec<String>,
}

impl Theme {
    pub fn built_in() -> Arc<Self> {
        static THEME: LazyLock<Arc<Theme>> = LazyLock::new(Arc::default);
        THEME.clone()
    }

    pub fn of(overrides: Overrides) -> Arc<Self> {
        Arc::new(Self { overrides: Arc::new(overrides), ..Self::default() })
    }

    pub fn layout(&self) -> Result<Arc<Layout>> {
        let built_in = Self::built_in();
        let owner = if self.overrides.has_own(Role::Page) { self } else { &built_in };
        made_once(&owner.layout, || Layout::new(&owner.overrides))
    }

    pub fn press(&self) -> Result<Press> {
        Ok(Press::new(self.overrides.clone(), made_once(&self.stock, || Ok(Stock::new(&self.overrides)))?))
    }

    pub fn inline(&self, scripts: &[String], has_rare_signs: bool) -> Result<Inline> {
        let style = made_once(&self.whole_styles[usize::from(has_rare_signs)], || {
            assets::whole_style(&self.overrides, has_rare_signs)
        })?;
        Ok(Inline {
            style: String::clone(&style),
            icon: data_url(media_type("icon.svg"), self.overrides.text("icon.svg")?.as_bytes()),
            scripts: scripts.iter().map(|name| Ok(self.overrides.text(name)?.into_owned())).collect::<Result<_>>()?,
        })
    }
}

impl fmt::Debug for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.overrides.fmt(formatter)
    }
}

fn made_once<T>(place: &Mutex<Option<Arc<T>>>, make: impl FnOnce() -> Result<T>) -> Result<Arc<T>> {
    let mut place = locked(place);
    let made = place.take().map_or_else(|| make().map(Arc::new), Ok)?;
    Ok(place.insert(made).clone())
}
