//! The system's allocator, with a clean end when it refuses.
//!
//! The solver's cap counts its tables and searches, but the system may give less than the cap.
#![allow(unsafe_code)]

use crate::session::Status;
use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::OnceLock;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;
/// What is printed when memory is refused, and whether on standard output.
static LAST_WORDS: OnceLock<(String, bool)> = OnceLock::new();

/// Sets the line to end with, while there is still memory to write it in.
pub fn prepare(line: String, is_json: bool) {
    LAST_WORDS.get_or_init(|| (line + "\n", is_json));
}

struct Allocator;

// SAFETY: each call goes to `System` unchanged, and gives its block unchanged.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        give_up();
    }
    block
}

/// Allocates nothing. Before `prepare`, the refusal goes on to the standard library.
#[cold]
fn give_up() {
    let Some((line, is_json)) = LAST_WORDS.get() else { return };
    let _ = match is_json {
        true => io::stdout().write_all(line.as_bytes()),
        false => io::stderr().write_all(line.as_bytes()),
    };
    std::process::exit(Status::Exhausted.code().into());
}
