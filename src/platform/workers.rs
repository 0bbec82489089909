//! Jobs that may run at the same time.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Result;

/// Calls the job with each index below the count, in any order and on any threads, and returns when all are done.
///
/// A job may set a PDF, which needs 8 MiB of stack.
pub type Workers = fn(count: usize, job: &(dyn Fn(usize) + Sync)) -> Result<()>;

pub fn in_turn(count: usize, job: &(dyn Fn(usize) + Sync)) -> Result<()> {
    (0..count).for_each(job);
    Ok(())
}

/// Runs `work` for each item, and gives the results in order, or the first error.
pub fn side_by_side<T: Sync, R: Send>(
    workers: Workers,
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let results = Mutex::new(std::collections::BTreeMap::new());
    workers(items.len(), &|index| {
        let result = work(&items[index]);
        locked(&results).insert(index, result);
    })?;
    results.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect()
}

/// The same for work that cannot fail. If no thread can be had, this one does it all.
pub fn side_by_side_or_alone<T: Sync, R: Send>(workers: Workers, items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    side_by_side(workers, items, |item| Ok(work(item))).unwrap_or_else(|_| items.iter().map(work).collect())
}

pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
