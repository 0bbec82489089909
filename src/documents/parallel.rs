//! Work on several cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::{Error, Result};

/// Runs `work` for each item, on a thread for each core, and gives the results in order, or the first error.
pub fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> Result<R> + Sync) -> Result<Vec<R>> {
    /// As much as a main thread has: Typst's layout recurses deeply.
    const STACK_BYTES: usize = 8 << 20;
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        indices.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let count = thread::available_parallelism().map_or(1, usize::from).min(items.len());
        let start = |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, take_turns);
        let threads = (0..count).map(start).collect::<Result<Vec<_>, _>>().map_err(Error::internal)?;
        let joined: Vec<_> = threads.into_iter().map(thread::ScopedJoinHandle::join).collect();
        joined.into_iter().collect::<Result<Vec<_>, _>>().map_err(|_| Error::internal("a thread has failed"))
    })?
    .into_iter()
    .flatten()
    .collect::<Vec<_>>();
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
