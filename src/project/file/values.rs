//! The shapes that a book file's values take, each read from text.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{
    DeserializeOwned, Deserializer, Error, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess,
    Visitor,
};

use crate::source::YES_OR_NO;

/// A value that its type reads from text.
pub(super) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.trim().parse().map(Self).map_err(Error::custom)
    }
}

/// Values parted by commas, as a flag takes them.
pub(super) struct List<T>(pub Vec<T>);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.split(',')
            .map(|item| item.trim().parse())
            .collect::<Result<_, _>>()
            .map(Self)
            .map_err(Error::custom)
    }
}

/// An enum's variant, in either case.
pub(super) struct Named<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(String::deserialize(deserializer)?.trim().to_lowercase().into_deserializer())
            .map(Self)
    }
}

fn switch(text: &str) -> Option<bool> {
    YES_OR_NO
        .iter()
        .find(|(word, _)| word.eq_ignore_ascii_case(text.trim()))
        .map(|(_, is_on)| *is_on)
}

/// A type of one value, which a function reads from text or else calls not what is wanted.
macro_rules! scalar {
    ($(#[$doc:meta])* $name:ident($inner:ty), $wanted:literal, $read:expr) => {
        $(#[$doc])*
        #[derive(Deserialize)]
        #[serde(try_from = "String")]
        pub(super) struct $name(pub $inner);

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                let read: fn(&str) -> Option<$inner> = $read;
                read(text.trim()).map(Self).ok_or_else(|| format!("`{text}` is not {}", $wanted))
            }
        }
    };
}

scalar!(Switch(bool), "true or false", switch);
scalar!(Whole(u64), "a whole number", |text| text.parse().ok());
scalar!(Positive(NonZeroUsize), "a number from 1", |text| text.parse().ok());
scalar!(
    /// Of lines, for which `true` is three.
    Amount(usize),
    "a number, true or false",
    |text| switch(text).map(|is_on| if is_on { 3 } else { 0 }).or(text.parse().ok())
);
scalar!(
    /// The moves that each gives, or none for a ladder.
    Hints(Option<usize>),
    "ladder, a number of moves, or false",
    |text| match switch(text).or(text.eq_ignore_ascii_case("ladder").then_some(true)) {
        Some(is_on) => Some((!is_on).then_some(0)),
        None => text.parse().ok().map(Some),
    }
);

/// Columns and rows, as in `6x6`, or one number for a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub struct BoardSize(pub usize, pub usize);

impl FromStr for BoardSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (columns, rows) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
        let sides = columns.trim().parse().ok().zip(rows.trim().parse().ok());
        sides
            .map(|(columns, rows)| Self(columns, rows))
            .ok_or("give the columns and the rows, as in 6x6")
    }
}

/// A list, or its only item.
pub(super) struct Many<T>(pub Vec<T>);

impl<T> Default for Many<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Keys, or in their place only the value of the main one, which is left to be read at its place.
pub(super) struct Short<T>(pub T);

/// Unlike an untagged enum, a visitor keeps the path to an error.
struct Shapes<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Shapes<Many<T>> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value or a list")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<T>, E> {
        Ok(vec![T::deserialize(text.into_deserializer())?])
    }

    fn visit_unit<E: Error>(self) -> Result<Vec<T>, E> {
        Ok(Vec::new())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Vec<T>, A::Error> {
        Ok(vec![T::deserialize(MapAccessDeserializer::new(map))?])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Vec<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list))
    }
}

impl<'de, T: Deserialize<'de> + Default> Visitor<'de> for Shapes<Short<T>> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name, or keys with values")
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        IgnoredAny.visit_seq(list).map(|_| T::default())
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Many<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Shapes::<Self>(PhantomData)).map(Self)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for Short<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Shapes::<Self>(PhantomData)).map(Self)
    }
}
