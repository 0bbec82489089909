//! Progress on standard error: a bar in a terminal, and plain lines elsewhere.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::host::jupyter::Progress;
use crate::kit::commands::{Terminal, Watch};
use crate::language::say;

/// A bar that is drawn only in a terminal, and goes when it is dropped.
pub fn bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}

/// To be called after each step, with the number of all steps.
pub fn of_steps() -> impl Fn(usize) + Sync {
    let bar = bar(0);
    move |total| {
        bar.set_length(total as u64);
        bar.inc(1);
    }
}

pub fn of_cells(terminal: &dyn Terminal) -> impl FnMut(Progress) {
    let bar = bar(0);
    move |progress| match progress {
        Progress::Cell { number, total } => {
            bar.set_length(total as u64);
            bar.set_position(number as u64);
            bar.set_message("");
        }
        Progress::Compiling(name) => {
            bar.set_message(say!(terminal.language(), "progress-compiling", name = name).unwrap_or(name))
        }
        Progress::Done { number, time } if bar.is_hidden() => {
            let line = say!(
                terminal.language(),
                "progress-cell",
                number = number,
                milliseconds = time.as_millis().to_string()
            );
            line.iter().for_each(|line| terminal.remark(line));
        }
        Progress::Done { .. } => {}
    }
}

/// Reports each second in a terminal, and every five seconds elsewhere. Ctrl-C stops the work.
pub fn of_long_work(terminal: &dyn Terminal) -> Watch<'_> {
    static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
    // Without the handler, Ctrl-C just ends the program.
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    let (started, reported) = (Instant::now(), AtomicU64::new(0));
    let line = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    let pause = if line.is_hidden() { 5 } else { 1 };
    Box::new(move |report| {
        let seconds = started.elapsed().as_secs() / pause * pause;
        if reported.fetch_max(seconds, Ordering::Relaxed) < seconds
            && let Ok(report) = report(seconds)
        {
            if line.is_hidden() { terminal.remark(&report) } else { line.set_message(report) }
        }
        if IS_INTERRUPTED.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

/// Lets a child process handle Ctrl-C, which reaches it too, so that esep can wait for it and then clear up.
pub fn outlive_interrupts() {
    // Without the handler esep just stops sooner, and the next run clears up.
    let _ = ctrlc::set_handler(|| {});
}
