//! Ending by a signal without leaving a temporary file or losing a solution. Without the watch the
//! program still does its work, so a failure to set it up is passed over.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use stepbook::FileSet;

/// Whether a search has a solution that it is only trying to shorten.
static HAS_BEST: AtomicBool = AtomicBool::new(false);
/// Whether a Ctrl-C has been taken as the end of the searches.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Tells a search whether to go on. Once any search `has_best`, the first Ctrl-C ends the searches
/// and not the program.
pub fn heed_interrupt(has_best: bool) -> ControlFlow<()> {
    HAS_BEST.fetch_or(has_best, Relaxed);
    if IS_INTERRUPTED.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Takes a Ctrl-C, and tells whether it is for the searches.
fn interrupt_searches() -> bool {
    HAS_BEST.load(Relaxed) && !IS_INTERRUPTED.swap(true, Relaxed)
}

#[cfg(unix)]
pub fn watch() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    let heeded =
        [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ].into_iter().filter(|it| !is_ignored(*it));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else { return };
    let _ = std::thread::Builder::new().spawn(move || {
        // Past `ulimit -f`, a write whose signal is caught fails as on a full disk.
        let is_fatal = |signal| signal != SIGXFSZ && !(signal == SIGINT && interrupt_searches());
        for signal in signals.forever().filter(|signal| is_fatal(*signal)) {
            FileSet::abandon_all(|| drop(signal_hook::low_level::emulate_default_handler(signal)));
        }
    });
}

/// Whether the program was started with a signal ignored. `nohup` does that for SIGHUP, and a shell
/// does it for SIGINT when it runs a program in the background.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only sigaction tells a signal's disposition")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and without a new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
pub fn watch() {
    /// What Windows itself ends a program with on Ctrl-C.
    const STATUS_CONTROL_C_EXIT: u32 = 0xc000_013a;

    let _ = ctrlc::set_handler(|| {
        if !interrupt_searches() {
            FileSet::abandon_all(|| std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed()));
        }
    });
}
