//! Runs Tera's templates, with our calls. Tera cannot be interrupted, so a user's template runs in a worker process.

mod fault;
mod guard;
mod job;
pub mod tags;
mod wire;
mod worker;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use tera::{Kwargs, Tera, Value};

use crate::language::Language;
use crate::{Error, Result};
pub use fault::Fault;
pub use guard::guard_templates;
pub use job::Entry;
use job::{Complaint, Request, Setup};

const MAX_SECONDS: u64 = 120;

/// What a template is given, by name.
pub type Values = BTreeMap<String, Value>;

/// A filter gets its input, and a function an undefined value.
type Call = Box<dyn Fn(&Value, Kwargs) -> Result<Value> + Send + Sync>;

#[derive(Default)]
pub struct Callable {
    pub functions: BTreeMap<String, Call>,
    pub filters: BTreeMap<String, Call>,
}

impl Callable {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.functions.keys().chain(self.filters.keys()).map(String::as_str)
    }

    /// `None` if the call fails. Tera keeps only the text of an error, so the error itself waits in [`FAILED_CALL`].
    fn answer(&self, request: Request) -> Option<Value> {
        let calls = if request.is_filter { &self.filters } else { &self.functions };
        let call = calls.get(&request.name)?;
        let arguments = Kwargs::new(Arc::new(request.arguments.into_map()?));
        let result = STARTED.with_borrow(|started| check_time(*started)).and_then(|()| call(&request.input, arguments));
        result.map_err(|error| FAILED_CALL.set(Some(error))).ok()
    }
}

thread_local! {
    static STARTED: RefCell<Instant> = RefCell::new(Instant::now());
    static FAILED_CALL: RefCell<Option<Error>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Esep,
    User,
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
        STARTED.set(Instant::now());
        FAILED_CALL.set(None);
        let result = match guard::program().filter(|_| self.author == Author::User) {
            Some(program) => {
                guard::run(program, &self.setup, entry, values, &self.callable).map_err(Fault::unplaced)?
            }
            None => {
                let callable = self.callable.clone();
                let tera = self.tera.get_or_init(|| self.setup.prepare(move |request| callable.answer(request)));
                tera.as_ref().map_err(Complaint::clone).and_then(|tera| entry.render(tera, values))
            }
        };
        result.map_err(|complaint| {
            let fault = Fault::of(complaint, &self.callable);
            Fault { error: FAILED_CALL.take().unwrap_or(fault.error), ..fault }
        })
    }
}

/// The solvers have limits of their own, so it is enough to look at the clock between calls.
pub fn check_time(started: Instant) -> Result<()> {
    if started.elapsed().as_secs() < MAX_SECONDS {
        return Ok(());
    }
    Err(Error::input("error-template-time", &[("most", &Language::English.number(MAX_SECONDS))]))
}
