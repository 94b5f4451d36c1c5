//! The exporters of text formats build their output in a `String`, with the macro in this file.

/// Appends formatted text to a `String`. It is `write!` without the `Result`, since writing to a
/// `String` cannot fail.
macro_rules! append {
    ($out:expr, $($format:tt)*) => {{
        use std::fmt::Write as _;
        let _ = $out.write_fmt(format_args!($($format)*));
    }};
}
pub(super) use append;
