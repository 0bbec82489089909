//! The clock and the cores.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rayon::iter::{ParallelBridge, ParallelIterator};
use rayon::{ThreadBuilder, ThreadPoolBuilder};

use crate::{Error, Result};

pub fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// A job may wait for other work while it holds a lock that its fellows want. With a pool of its own and `par_bridge`,
/// its thread takes up none of them meanwhile.
pub fn on_all_cores(count: usize, job: &(dyn Fn(usize) + Sync)) -> Result<()> {
    /// As much as a main thread has: Typst's layout recurses deeply.
    const STACK_BYTES: usize = 8 << 20;
    let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES);
    let run = || pool.build_scoped(ThreadBuilder::run, |pool| pool.install(|| (0..count).par_bridge().for_each(job)));
    catch_unwind(AssertUnwindSafe(run)).map_err(|_| Error::internal("a thread has failed"))?.map_err(Error::internal)
}
