//! Starts a worker for each thread that runs users' templates, and answers its calls.

mod wire;
mod worker;

use std::cell::Cell;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, LazyLock};

use crate::markup::engine::exact::Exact;
use crate::markup::engine::job::{Complaint, Entry, Setup};
use crate::markup::engine::{Answerer, GUARD, Values};
use crate::{Error, Result};
use wire::{Order, Report};

const WORKER_VARIABLE: &str = "ESEP_TEMPLATE_WORKER";

/// With no path, the worker fails to start, and the user hears of it.
static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_exe().unwrap_or_default());

thread_local! {
    static IDLE: Cell<Option<Worker>> = const { Cell::new(None) };
}

/// Makes users' templates run in a copy of this program, which is stopped when one takes too much time or memory.
///
/// Call it first in `main`: in such a copy it never returns. Without it templates run in the calling thread, where only
/// the length of their output and the time of their calls are limited.
///
/// ```no_run
/// esep::documents::guard_templates();
/// let faults = esep::documents::Project::open("their-articles".as_ref())?.check()?;
/// # Ok::<(), esep::Error>(())
/// ```
pub fn guard_templates() {
    if std::env::var_os(WORKER_VARIABLE).is_some() {
        worker::work();
    }
    LazyLock::force(&PROGRAM);
    GUARD.get_or_init(|| run);
}

fn run(setup: &Arc<Setup>, entry: Entry, values: &Values, answer: Answerer) -> Result<Result<String, Complaint>> {
    let mut worker = IDLE.take().map_or_else(|| Worker::start(&PROGRAM), Ok).map_err(Error::io(&PROGRAM))?;
    let is_known = worker.setup.replace(setup.clone()).is_some_and(|known| Arc::ptr_eq(&known, setup));
    let values = values.iter().map(|(name, value)| (name.clone(), value.into())).collect();
    match worker.carry_out(&Order { setup: (!is_known).then(|| Setup::clone(setup)), entry, values }, answer) {
        Ok(result) => {
            IDLE.set(Some(worker));
            Ok(result)
        }
        Err(_) if worker.stop() == Some(worker::OUT_OF_TIME) => {
            Err(Error::input("error-template-runaway", &[("most", &worker::MAX_SECONDS)]))
        }
        Err(_) => Err(Error::input("error-template-memory", &[("most", &(worker::MAX_BYTES / 1_000_000))])),
    }
}

struct Worker {
    process: Child,
    orders: ChildStdin,
    reports: BufReader<ChildStdout>,
    setup: Option<Arc<Setup>>,
}

impl Worker {
    fn start(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.env(WORKER_VARIABLE, "1").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn()?;
        let (orders, reports) = process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self { process, orders, reports: BufReader::new(reports), setup: None })
    }

    fn carry_out(&mut self, order: &Order, answer: Answerer) -> io::Result<Result<String, Complaint>> {
        wire::send(&self.orders, order)?;
        loop {
            match wire::receive(&mut self.reports)?.0 {
                Report::Call(request) => wire::send(&self.orders, &answer(request).as_ref().map(Exact::from))?,
                Report::Done(result) => return Ok(result),
            }
        }
    }

    /// Its exit status, if it had ended by itself.
    fn stop(&mut self) -> Option<i32> {
        self.process.kill().and_then(|()| self.process.wait()).ok()?.code()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
    }
}
