//! The types of options whose value is one word, such as a number, a name or a size.

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::time::Duration;

use super::declaration::{Declaration, Shape};
use super::given::Given;
use super::reader::{Reader, Value};
use super::values::single;
use crate::choose::IdFilter;
use crate::generate::Band;
use crate::kinds;
use crate::layout::{Hints, Isbn, Spine};
use crate::puzzle::Kind;
use crate::scene::{CardSize, Colour, Length, Offset, Paper};
use crate::source::{Encoding, Name, Named, position_of_name, yes_or_no};
use crate::template::{Language, PlayUrl};

/// A type that is parsed from one value's text.
pub(crate) trait Scalar: Sized {
    /// The value, or why the text is none.
    fn parse(text: &str) -> Result<Self, String>;

    fn shape() -> Shape {
        Shape::Parsed
    }

    /// See [`Value::absent`].
    fn absent() -> Option<Self> {
        None
    }
}

impl<T: Scalar> Value for T {
    fn shape() -> Shape {
        <T as Scalar>::shape()
    }

    fn read(given: &Given, declaration: &Declaration, reader: &mut Reader) -> Option<Self> {
        let parsed = match single(given, declaration, reader)?.to_str() {
            Some(text) => check_bounds(text, declaration).and_then(|()| T::parse(text)),
            None => Err("this is not Unicode text".to_owned()),
        };
        let cause = match parsed {
            Ok(value) => return Some(value),
            Err(cause) => cause,
        };
        let mut error = given.place.error(cause);
        // A flag whose value can be left out takes a file's name that follows it for its value.
        if given.place.is_flag() && declaration.bare.is_some() && !declaration.needs_equals {
            error = error.with_help("a level file goes before this flag");
        }
        reader.fail(error)
    }

    fn absent() -> Option<Self> {
        <T as Scalar>::absent()
    }
}

/// Holds a value to what its declaration allows, which may be less than its type does.
fn check_bounds(text: &str, declaration: &Declaration) -> Result<(), String> {
    if let Shape::Choice { names, is_open: false } = declaration.shape.item() {
        position_of_name(names, text).map_err(|bad| bad.to_string())?;
    }
    match &declaration.range {
        Some(range) if !text.trim().parse().is_ok_and(|number| range.contains(&number)) => {
            Err(format!("`{text}` is not a number from {} to {}", range.start(), range.end()))
        }
        _ => Ok(()),
    }
}

impl<T: Named> Scalar for T {
    fn parse(text: &str) -> Result<Self, String> {
        T::from_name(text).map_err(|bad| bad.to_string())
    }

    fn shape() -> Shape {
        Shape::Choice { names: T::NAMES.to_vec(), is_open: false }
    }
}

impl Scalar for bool {
    fn parse(text: &str) -> Result<Self, String> {
        yes_or_no(text).ok_or_else(|| format!("`{text}` is not true or false"))
    }

    fn shape() -> Shape {
        Shape::Switch
    }

    fn absent() -> Option<Self> {
        Some(false)
    }
}

impl Scalar for String {
    fn parse(text: &str) -> Result<Self, String> {
        Ok(text.to_owned())
    }
}

/// Implements [`Scalar`] for numbers, each with its shape and with what an error calls it.
macro_rules! numbers {
    ($($type:ty: $shape:expr, $wanted:literal;)+) => {$(
        impl Scalar for $type {
            fn parse(text: &str) -> Result<Self, String> {
                text.trim().parse().map_err(|_| format!("`{text}` is not {}", $wanted))
            }

            fn shape() -> Shape {
                $shape
            }
        }
    )+};
}

numbers! {
    u32: Shape::Integer { least: 0 }, "a whole number";
    u64: Shape::Integer { least: 0 }, "a whole number";
    usize: Shape::Integer { least: 0 }, "a whole number";
    NonZeroU32: Shape::Integer { least: 1 }, "a number from 1";
    NonZeroUsize: Shape::Integer { least: 1 }, "a number from 1";
    f64: Shape::Number, "a number";
}

/// Implements [`Scalar`] for types whose `FromStr` says well what is wrong.
macro_rules! parsed {
    ($($type:ty),+) => {$(
        impl Scalar for $type {
            fn parse(text: &str) -> Result<Self, String> {
                text.trim().parse::<Self>().map_err(|bad| bad.to_string())
            }
        }
    )+};
}

parsed!(Band, CardSize, Encoding, IdFilter, Isbn, Length, Offset, Paper, PlayUrl, Spine);
#[cfg(feature = "scan")]
parsed!(crate::scan::Quad);

impl Scalar for Hints {
    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Self>().map_err(|bad| bad.to_string())
    }

    fn shape() -> Shape {
        Shape::Parts
    }
}

impl Scalar for Colour {
    fn parse(text: &str) -> Result<Self, String> {
        text.to_owned().try_into()
    }
}

impl Scalar for Language {
    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Self>().map_err(|bad| bad.to_string())
    }

    fn shape() -> Shape {
        let name = |language: &Self| Name::new(language.tag(), language.own_name());
        Shape::Choice { names: Self::ALL.iter().map(name).collect(), is_open: true }
    }
}

impl Scalar for &'static Kind {
    fn parse(text: &str) -> Result<Self, String> {
        text.trim().parse::<Self>().map_err(|bad| bad.to_string())
    }

    fn shape() -> Shape {
        let name = |kind: &'static Kind| Name { aliases: kind.aliases, ..Name::new(kind.name, "") };
        Shape::Choice { names: kinds::all().map(name).collect(), is_open: false }
    }
}

/// The lengths of solutions, written as `30`, `20..25` or `40..`.
#[derive(Debug, Clone)]
pub(crate) struct Lengths(pub RangeInclusive<u32>);

impl Scalar for Lengths {
    fn parse(text: &str) -> Result<Self, String> {
        match Band::parse(text)? {
            Band::Lengths(lengths) => Ok(Self(lengths)),
            Band::Grade(_) => unreachable!("a band is never parsed as a grade"),
        }
    }
}

/// The columns and the rows of a board, written as `6x6`, or as one number for a square.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BoardSize(pub (usize, usize));

impl Scalar for BoardSize {
    fn parse(text: &str) -> Result<Self, String> {
        let (columns, rows) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
        let sides = columns.trim().parse().ok().zip(rows.trim().parse().ok());
        sides.map(Self).ok_or_else(|| "give the columns and the rows, as in 6x6".to_owned())
    }
}

/// A time such as `30`, `500ms` or `5m`. It is none for `0`, which means no limit.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Timeout(pub Option<Duration>);

impl Scalar for Timeout {
    fn parse(text: &str) -> Result<Self, String> {
        const UNITS: [(&str, f64); 6] =
            [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("min", 60.0), ("h", 3600.0), ("", 1.0)];

        let seconds = UNITS.iter().find_map(|(unit, seconds)| {
            Some(text.trim().strip_suffix(unit)?.trim().parse::<f64>().ok()? * seconds)
        });
        match seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()) {
            Some(time) => Ok(Self((!time.is_zero()).then_some(time))),
            None => Err("give a time such as 30, 0.5, 500ms or 5m".to_owned()),
        }
    }
}

/// An amount of memory such as `500M` or `8G`, in bytes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Bytes(pub usize);

impl Scalar for Bytes {
    fn parse(text: &str) -> Result<Self, String> {
        match parse_size::Config::new().with_binary().parse_size(text.trim()) {
            // Whoever writes `8` means gigabytes, and would be told only that the search gave up.
            Ok(bytes @ 1024..) => Ok(Self(usize::try_from(bytes).unwrap_or(usize::MAX))),
            _ => Err("give a size with its unit, such as 500M or 8G".to_owned()),
        }
    }
}
