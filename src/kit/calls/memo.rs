//! The results of slow calls, kept for the other language and for the next build of a preview.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tera::Value;

use crate::Result;
use crate::exhibits::Exhibit;
use crate::platform::{Clock, locked};

const WORTH_KEEPING: Duration = Duration::from_millis(2);
const MAX_KEPT: usize = 1000;

#[derive(Clone, Default)]
pub struct Memo {
    pub(super) values: Shelf<Value>,
    pub(super) exhibits: Shelf<Exhibit>,
}

impl fmt::Debug for Memo {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Memo")
    }
}

/// Each result has a lock of its own, so a second thread waits for it instead of computing it too.
#[derive(Clone)]
pub(super) struct Shelf<T>(Arc<Mutex<HashMap<String, Place<T>>>>);

type Place<T> = Arc<Mutex<Option<T>>>;

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone> Shelf<T> {
    pub fn recall(&self, call: String, clock: Clock, compute: impl FnOnce() -> Result<T>) -> Result<T> {
        let place = locked(&self.0).entry(call.clone()).or_default().clone();
        let mut kept = locked(&place);
        if let Some(result) = &*kept {
            return Ok(result.clone());
        }
        let (started, result) = (clock(), compute());
        let mut shelf = locked(&self.0);
        match &result {
            Ok(result) if clock().saturating_sub(started) >= WORTH_KEEPING && shelf.len() <= MAX_KEPT => {
                *kept = Some(result.clone())
            }
            _ => drop(shelf.remove(&call)),
        }
        result
    }
}
