//! The workshop's core as WebAssembly. `worker.js` writes a request into the buffer, and reads the reply there.
#![expect(unsafe_code, reason = "JavaScript and the module find each other's functions by their plain names")]

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use esep::platform::{Memory, Platform};
use esep::workshop;

static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn progress(done: usize, steps: usize);
}

/// Gives the buffer this length, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    buffer.resize(length, 0);
    buffer.as_mut_ptr()
}

/// Puts the reply in the request's place, and gives its length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let mut buffer = BUFFER.lock().unwrap_or_else(PoisonError::into_inner);
    let mut platform = Platform::new(Arc::new(Memory::default()));
    platform.clock = || Duration::from_millis(milliseconds() as u64);
    *buffer = match option_env!("ESEP_WITHOUT_PRINTER") {
        Some(_) => workshop::answer_without_printer(&platform, &buffer),
        None => workshop::answer(&platform, &buffer, &|done, steps| progress(done, steps)),
    };
    buffer.len()
}
