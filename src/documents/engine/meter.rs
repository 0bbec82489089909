//! Counts the work of one template, since Tera has no limits of its own.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tera::{Kwargs, State, Tera, TeraResult, Value};

use crate::language::Language;
use crate::{Error, Result};

pub const PREFIX: &str = "esep_";
pub const LOOP_FILTER: &str = "esep_turns";
pub const WEIGHT_FILTER: &str = "esep_weighed";
/// Unlike the filter, it takes an undefined value too.
pub const WEIGHT_TEST: &str = "esep_weighed";
/// Tera's filters whose result can be the product of their inputs. Under [`PREFIX`] they are weighed before they run.
pub const GROWING_FILTERS: [&str; 3] = ["replace", "join", "indent"];

const MAX_TURNS: usize = 200_000;
/// In items of lists and bytes of text, over all the values that are set.
const MAX_WEIGHT: usize = 4_000_000;
const MAX_DEPTH: usize = 20;
const MAX_OUTPUT_BYTES: usize = 10_000_000;
const MAX_SECONDS: u64 = 120;

#[derive(Clone, Default)]
pub struct Meter(Arc<Mutex<Spent>>);

#[derive(Default)]
struct Spent {
    started: Option<Instant>,
    turns: usize,
    weight: usize,
    /// Tera keeps only the text of an error; the error itself waits here, to be worded in the user's language.
    fault: Option<Error>,
}

impl Meter {
    pub fn register(tera: &mut Tera) -> Self {
        let meter = Self::default();
        let [turns, filter, test] = [(); 3].map(|()| meter.clone());
        tera.register_filter(LOOP_FILTER, move |items: Value, _: Kwargs, _: &State| {
            turns.passing(|| turns.spent().turn(items.len().unwrap_or(0))).map(|()| items)
        });
        tera.register_filter(WEIGHT_FILTER, move |value: Value, _: Kwargs, _: &State| {
            filter.weigh(&value, 0).map(|()| value)
        });
        tera.register_test(WEIGHT_TEST, move |value: Value, kwargs: Kwargs, _: &State| {
            test.weigh(&value, kwargs.get("more")?.unwrap_or(0)).map(|()| false)
        });
        for name in GROWING_FILTERS {
            let meter = meter.clone();
            tera.register_filter(format!("{PREFIX}{name}"), move |value: Value, kwargs: Kwargs, state: &State| {
                meter.weigh(&value, growth(name, &value, &kwargs))?;
                state.call_filter(name, &value, kwargs)
            });
        }
        meter
    }

    pub fn restart(&self) {
        *self.spent() = Spent { started: Some(Instant::now()), ..Spent::default() };
    }

    /// Renders with the counts at zero, into an output of limited size.
    pub fn run(&self, render: impl FnOnce(&mut dyn io::Write) -> TeraResult<()>) -> TeraResult<String> {
        self.restart();
        let mut output = Output { meter: self, bytes: Vec::new() };
        render(&mut output)?;
        Ok(String::from_utf8_lossy(&output.bytes).into_owned())
    }

    /// Does a piece of the template's work, if there is time left, and keeps its error for [`Self::take_fault`].
    pub fn passing<T>(&self, work: impl FnOnce() -> Result<T>) -> TeraResult<T> {
        let started = self.spent().started;
        started.map_or(Ok(()), check_time).and_then(|()| work()).map_err(|error| {
            let for_tera = tera::Error::message(&error);
            self.spent().fault = Some(error);
            for_tera
        })
    }

    pub fn take_fault(&self) -> Option<Error> {
        self.spent().fault.take()
    }

    fn weigh(&self, value: &Value, more: usize) -> TeraResult<()> {
        self.passing(|| {
            let mut spent = self.spent();
            spent.weight = spent.weight.saturating_add(more.min(MAX_WEIGHT));
            spent.weigh(value, 0)
        })
    }

    fn spent(&self) -> MutexGuard<'_, Spent> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The most bytes that one of [`GROWING_FILTERS`] can add.
fn growth(filter: &str, value: &Value, kwargs: &Kwargs) -> usize {
    let argument = |name| kwargs.get::<Value>(name).ok().flatten().map(|given| given.to_string()).unwrap_or_default();
    let text = value.as_str().unwrap_or_default();
    let (times, length) = match filter {
        "replace" => (text.matches(&argument("from")).count(), argument("to").len()),
        "join" => (value.len().unwrap_or(0), argument("sep").len()),
        _ => (text.lines().count(), argument("width").parse().unwrap_or(4)),
    };
    times.saturating_mul(length)
}

/// The last resort, for work that no count foresees.
pub fn check_time(started: Instant) -> Result<()> {
    at_most(started.elapsed().as_secs() as usize, MAX_SECONDS as usize, "error-template-time")
}

fn at_most(spent: usize, most: usize, id: &'static str) -> Result<()> {
    if spent > most { Err(Error::input(id, &[("most", &Language::English.number(most))])) } else { Ok(()) }
}

impl Spent {
    fn turn(&mut self, turns: usize) -> Result<()> {
        self.turns += turns;
        at_most(self.turns, MAX_TURNS, "error-template-loops")
    }

    fn weigh(&mut self, value: &Value, depth: usize) -> Result<()> {
        self.weight += 1 + value.as_str().map_or(0, str::len);
        at_most(self.weight, MAX_WEIGHT, "error-template-size")?;
        at_most(depth, MAX_DEPTH, "error-nesting")?;
        let fields = value.as_map().into_iter().flat_map(|fields| fields.values());
        value.as_array().into_iter().flatten().chain(fields).try_for_each(|item| self.weigh(item, depth + 1))
    }
}

struct Output<'a> {
    meter: &'a Meter,
    bytes: Vec<u8>,
}

impl io::Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.bytes.len() + bytes.len();
        self.meter.passing(|| at_most(length, MAX_OUTPUT_BYTES, "error-template-size")).map_err(io::Error::other)?;
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
