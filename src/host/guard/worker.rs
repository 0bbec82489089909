//! The process that runs users' templates. It ends itself when one has had its time or its memory.

use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{io, process, thread};

use super::wire::{self, Order, Report};
use crate::markup::engine::exact::Exact;
use crate::markup::engine::job::Request;

/// Of the template's own work: the time of our calls is not counted here.
pub const MAX_SECONDS: u32 = 20;
pub const MAX_BYTES: usize = 500_000_000;
/// An exit status. Any other end is for want of memory or of stack.
pub const OUT_OF_TIME: i32 = 75;

const STACK_BYTES: usize = 256 << 20;
const LOOKS_IN_A_SECOND: u32 = 50;

static IS_BUSY: AtomicBool = AtomicBool::new(false);
static BUSY_LOOKS: AtomicU32 = AtomicU32::new(0);
/// A page's values may hold its pictures, in several copies.
static GIVEN_BYTES: AtomicUsize = AtomicUsize::new(0);

pub fn work() -> ! {
    // It fails when esep has closed the pipe, or is gone.
    let started = thread::Builder::new().stack_size(STACK_BYTES).spawn(take_orders);
    while started.as_ref().is_ok_and(|tera| !tera.is_finished()) {
        thread::sleep(Duration::from_secs(1) / LOOKS_IN_A_SECOND);
        if !IS_BUSY.load(Relaxed) {
            continue;
        }
        if BUSY_LOOKS.fetch_add(1, Relaxed) > MAX_SECONDS * LOOKS_IN_A_SECOND {
            process::exit(OUT_OF_TIME);
        }
        if memory_stats::memory_stats().is_some_and(|used| used.physical_mem > MAX_BYTES + GIVEN_BYTES.load(Relaxed)) {
            break;
        }
    }
    process::exit(1)
}

fn take_orders() -> io::Result<()> {
    let mut prepared = Ok(tera::Tera::new());
    loop {
        let (Order { setup, entry, values }, length) = wire::receive(io::stdin().lock())?;
        GIVEN_BYTES.store(8 * length, Relaxed);
        BUSY_LOOKS.store(0, Relaxed);
        IS_BUSY.store(true, Relaxed);
        if let Some(setup) = setup {
            prepared = setup.prepare(|request| ask(request).ok().flatten().map(Into::into));
        }
        let values = values.into_iter().map(|(name, value)| (name, value.into())).collect();
        let result = prepared.as_ref().map_err(Clone::clone).and_then(|tera| entry.render(tera, &values));
        IS_BUSY.store(false, Relaxed);
        wire::send(io::stdout(), &Report::Done(result))?;
    }
}

fn ask(request: Request) -> io::Result<Option<Exact>> {
    wire::send(io::stdout(), &Report::Call(request))?;
    IS_BUSY.store(false, Relaxed);
    let answer = wire::receive(io::stdin().lock());
    IS_BUSY.store(true, Relaxed);
    Ok(answer?.0)
}
