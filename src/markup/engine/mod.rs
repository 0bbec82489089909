//! Runs Tera's templates, with our calls. Tera cannot be interrupted, so the host may run a user's template for it.

pub mod arithmetic;
pub mod exact;
mod fault;
pub mod job;
pub mod tags;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tera::{Kwargs, Tera, Value};

use crate::kit::calls::Callable;
use crate::platform::Clock;
use crate::{Error, Result};
pub use fault::Fault;
pub use job::Entry;
use job::{Complaint, Request, Setup};

const MAX_SECONDS: u64 = 120;

/// What a template is given, by name.
pub type Values = BTreeMap<String, Value>;

/// Answers a template's call. `None` if the call fails.
pub type Answerer<'a> = &'a dyn Fn(Request) -> Option<Value>;

/// Runs a template where it can be stopped, and fails if it had to be.
type Guard = fn(&Arc<Setup>, Entry, &Values, Answerer) -> Result<Result<String, Complaint>>;

/// For the users' templates, if the program has handed one in.
pub static GUARD: OnceLock<Guard> = OnceLock::new();

thread_local! {
    static STOPWATCH: Cell<Stopwatch> = const { Cell::new(Stopwatch(None)) };
    /// Tera keeps only the text of an error, so the error itself waits here.
    static FAILED_CALL: RefCell<Option<Error>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Author {
    #[default]
    Esep,
    /// Whose templates are timed.
    User(Clock),
}

impl Author {
    pub fn stopwatch(self) -> Stopwatch {
        Stopwatch(if let Self::User(clock) = self { Some((clock, clock())) } else { None })
    }
}

/// A clock, and when it was started.
#[derive(Clone, Copy)]
pub struct Stopwatch(Option<(Clock, Duration)>);

impl Stopwatch {
    /// The solvers have limits of their own, so it is enough to look at the clock between calls.
    pub fn check(self) -> Result<()> {
        match self.0 {
            Some((clock, started)) if clock().saturating_sub(started).as_secs() >= MAX_SECONDS => {
                Err(Error::input("error-template-time", &[("most", &MAX_SECONDS)]))
            }
            _ => Ok(()),
        }
    }
}

pub struct Engine {
    setup: Arc<Setup>,
    pub callable: Arc<Callable>,
    author: Author,
    /// For the templates that run in this process.
    tera: OnceLock<Result<Tera, Complaint>>,
}

impl Engine {
    /// `templates` has each one's name and text.
    pub fn new(templates: Vec<(String, String)>, callable: Callable, author: Author) -> Self {
        let [functions, filters] =
            [&callable.functions, &callable.filters].map(|calls| calls.keys().cloned().collect());
        let setup = Arc::new(Setup { templates, functions, filters });
        Self { setup, callable: Arc::new(callable), author, tera: OnceLock::new() }
    }

    pub fn run(&self, entry: Entry, values: &Values) -> Result<String, Fault> {
        STOPWATCH.set(self.author.stopwatch());
        FAILED_CALL.set(None);
        let result = match (GUARD.get(), self.author) {
            (Some(guard), Author::User(_)) => {
                guard(&self.setup, entry, values, &|request| answer(&self.callable, request))
                    .map_err(Fault::unplaced)?
            }
            _ => {
                let callable = self.callable.clone();
                let tera = self.tera.get_or_init(|| self.setup.prepare(move |request| answer(&callable, request)));
                tera.as_ref().map_err(Complaint::clone).and_then(|tera| entry.render(tera, values))
            }
        };
        result.map_err(|complaint| {
            let fault = Fault::of(complaint, &self.callable);
            Fault { error: FAILED_CALL.take().unwrap_or(fault.error), ..fault }
        })
    }
}

fn answer(callable: &Callable, request: Request) -> Option<Value> {
    let calls = if request.is_filter { &callable.filters } else { &callable.functions };
    let call = calls.get(&request.name)?;
    let arguments = Kwargs::new(Arc::new(request.arguments.into_map()?));
    let result = STOPWATCH.get().check().and_then(|()| call(&request.input, arguments));
    result.map_err(|error| FAILED_CALL.set(Some(error))).ok()
}
