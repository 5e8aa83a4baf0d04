//! Runs a program, then writes its time and peak memory to standard error as JSON. Unix only.

use std::ffi::{c_int, c_long};
use std::process::Command;
use std::time::Instant;

#[repr(C)]
#[derive(Default)]
struct Time {
    seconds: c_long,
    microseconds: c_long,
}

/// C's `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Usage {
    user: Time,
    system: Time,
    peak: c_long,
    rest: [c_long; 13],
}

unsafe extern "C" {
    fn getrusage(who: c_int, usage: *mut Usage) -> c_int;
}

const CHILDREN: c_int = -1;
const PEAK_UNIT: c_long = if cfg!(target_os = "macos") { 1 } else { 1024 };

fn main() -> std::io::Result<()> {
    let args: Vec<_> = std::env::args_os().collect();
    let start = Instant::now();
    let status = Command::new(&args[1]).args(&args[2..]).status()?;
    let wall = start.elapsed().as_secs_f64();

    let mut usage = Usage::default();
    // SAFETY: `Usage` has the layout that the call fills.
    unsafe { getrusage(CHILDREN, &mut usage) };
    let seconds = |time: &Time| time.seconds as f64 + f64::from(time.microseconds as i32) / 1e6;
    let cpu = seconds(&usage.user) + seconds(&usage.system);
    let (peak, status) = (usage.peak * PEAK_UNIT, status.code().unwrap_or(-1));
    eprintln!(r#"{{"wall": {wall}, "cpu": {cpu}, "peak": {peak}, "status": {status}}}"#);
    Ok(())
}
