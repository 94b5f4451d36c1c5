//! Numbers as short text.

use std::fmt;

/// Displays with at most three decimals, and with no exponent, trailing zero or minus zero.
#[derive(Debug, Clone, Copy)]
pub(super) struct Number(i64);

/// To a hundredth, which for a point is finer than any printer.
pub(super) fn short(value: f64) -> Number {
    Number((value * 100.0).round() as i64 * 10)
}

/// To a thousandth, for colours and for errors that add up.
pub(super) fn fine(value: f64) -> Number {
    Number((value * 1000.0).round() as i64)
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let (whole, thousandths) = (self.0.unsigned_abs() / 1000, self.0.unsigned_abs() % 1000);
        match thousandths {
            0 => write!(f, "{sign}{whole}"),
            _ if thousandths % 100 == 0 => write!(f, "{sign}{whole}.{}", thousandths / 100),
            _ if thousandths % 10 == 0 => write!(f, "{sign}{whole}.{:02}", thousandths / 10),
            _ => write!(f, "{sign}{whole}.{thousandths:03}"),
        }
    }
}

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt(&mut $out, format_args!($($format)*));
    }};
}
pub(super) use put;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short() {
        let written =
            [0.1 + 0.2, -0.001, 12.0, -0.05, 1e7, 2.346].map(|value| short(value).to_string());
        assert_eq!(written, ["0.3", "0", "12", "-0.05", "10000000", "2.35"]);
        assert_eq!(fine(-1.005).to_string(), "-1.005");
    }
}
