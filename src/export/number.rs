//! The exporters of text formats round their numbers, and write them in as few digits as possible.

use std::fmt;

/// A rounded number. It displays with no exponent, no trailing zero and no minus sign on zero.
#[derive(Debug, Clone, Copy)]
pub(super) struct Decimal {
    thousandths: i64,
}

/// Rounds to two decimal places. A hundredth of a point is finer than any printer.
pub(super) fn two_places(value: f64) -> Decimal {
    let hundredths = (value * 100.0).round() as i64;
    Decimal { thousandths: hundredths * 10 }
}

/// Rounds to three decimal places, for colours and for values whose errors add up.
pub(super) fn three_places(value: f64) -> Decimal {
    Decimal { thousandths: (value * 1000.0).round() as i64 }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.thousandths < 0 { "-" } else { "" };
        let whole = self.thousandths.unsigned_abs() / 1000;
        let fraction = self.thousandths.unsigned_abs() % 1000;

        if fraction == 0 {
            write!(f, "{sign}{whole}")
        } else if fraction.is_multiple_of(100) {
            write!(f, "{sign}{whole}.{}", fraction / 100)
        } else if fraction.is_multiple_of(10) {
            write!(f, "{sign}{whole}.{:02}", fraction / 10)
        } else {
            write!(f, "{sign}{whole}.{fraction:03}")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short() {
        assert_eq!(two_places(0.1 + 0.2).to_string(), "0.3");
        assert_eq!(two_places(-0.001).to_string(), "0");
        assert_eq!(two_places(12.0).to_string(), "12");
        assert_eq!(two_places(-0.05).to_string(), "-0.05");
        assert_eq!(two_places(1e7).to_string(), "10000000");
        assert_eq!(two_places(2.346).to_string(), "2.35");
        assert_eq!(three_places(-1.005).to_string(), "-1.005");
    }
}
