//! Ending by a signal without leaving a temporary file.

#[cfg(unix)]
pub fn watch() {
    use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};

    // Without the watch the program still does its work, so a failure here is passed over.
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGXFSZ]) else {
        return;
    };
    let _ = std::thread::Builder::new().spawn(move || {
        // Past `ulimit -f`, a write whose signal is caught fails as on a full disk.
        for signal in signals.forever().filter(|signal| *signal != SIGXFSZ) {
            stepbook::FileSet::abandon_all(|| {
                drop(signal_hook::low_level::emulate_default_handler(signal))
            });
        }
    });
}

#[cfg(not(unix))]
pub fn watch() {}
