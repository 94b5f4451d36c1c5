//! Reads a list of cars in JSON, where the keys of the first car serve as a table's header.
//!
//! The cars are objects, either in an array or in an object that has their labels for keys. That
//! collection is the whole document, or stands under `cars` or `vehicles` beside the board's size.

use lazy_regex::regex;

use super::car::CarRecord;
use super::role;
use super::table::{self, UsualOrigin};
use crate::source::{
    Assumptions, Header, Node, Problem, Reading, SpannedString, Token, Value, passed_over, skipped,
};

/// No more cars than this are read, which is more than any board holds.
const MOST_CARS: usize = 1024;

/// A key of a car's object, with its text or number.
#[derive(Clone, Copy)]
struct Member<'a> {
    key: Token<'a>,
    value: Token<'a>,
}

pub fn read<'a>(document: &'a Node, assumptions: Assumptions) -> Option<Reading<'a>> {
    let nested_list = document.child("cars").or(document.child("vehicles"));
    let cars = members_of_cars(nested_list.unwrap_or(document));

    let keys: Vec<_> = cars.first()?.iter().map(|member| member.key).collect();
    let roles = Header::roles_of(&keys, role::NAMES);
    if !role::required(&roles).iter().all(|role| roles.contains(role)) {
        return None;
    }

    let records: Vec<_> = cars.iter().map(|members| record_of(members, &keys)).collect();
    let assumptions =
        Assumptions { size: stated_size(document).or(assumptions.size), ..assumptions };
    Some(Reading::new(keys[0], 0, |reading| {
        if nested_list.is_some() {
            reading.notes.extend(notes_on_unknown_keys(document));
        }
        reading.notes.extend(table::question_on_target_column(&keys, &records, assumptions));
        table::fill(&records, &roles, UsualOrigin::Unknown, assumptions, reading)
    }))
}

/// The members of each car of a collection. A car that stands under its label gets that label as a
/// first member, with the key `car`.
fn members_of_cars(collection: &Node) -> Vec<Vec<Member<'_>>> {
    let Value::Map(labelled_cars) = &collection.value else {
        return collection.one_or_more().iter().take(MOST_CARS).map(members_of).collect();
    };

    let mut cars = Vec::new();
    for (label, car) in labelled_cars.iter().take(MOST_CARS) {
        let label = token(label);
        let mut members = vec![Member { key: label.meaning("car"), value: label }];
        members.extend(members_of(car));
        cars.push(members);
    }
    cars
}

/// The members of an object, with those of the objects inside it, such as a car's `position`.
fn members_of(object: &Node) -> Vec<Member<'_>> {
    let Value::Map(entries) = &object.value else { return Vec::new() };
    let mut members = Vec::new();
    for (key, node) in entries.iter() {
        match &node.value {
            Value::Text(text) => members.push(Member { key: token(key), value: token(text) }),
            _ => members.extend(members_of(node)),
        }
    }
    members
}

/// A car's values in the order of `keys`. The value of a key that the car lacks is empty.
fn record_of<'a>(members: &[Member<'a>], keys: &[Token<'a>]) -> CarRecord<'a> {
    let place = members.first().map_or(keys[0], |member| member.key);
    let value_of = |key: &Token| {
        let member = members.iter().find(|member| member.key.eq_ignore_ascii_case(key));
        member.map_or(place.after(), |member| member.value)
    };
    CarRecord { place, values: keys.iter().map(value_of).collect() }
}

/// The columns and the rows, if the document gives them, or gives the side of a square.
fn stated_size(document: &Node) -> Option<[usize; 2]> {
    let number = |key| {
        let text = document.child(key)?.text("").ok()?;
        token(text).number()
    };
    if let Some(width) = number("width")
        && let Some(height) = number("height")
    {
        return Some([width, height]);
    }
    let side = ["size", "gridSize", "boardSize"].into_iter().find_map(number)?;
    Some([side, side])
}

/// Tells of each key beside the cars that is not read. A single value may be just the level's name,
/// and gets a note. An array or an object may well hold walls, and gets a question.
fn notes_on_unknown_keys(document: &Node) -> Vec<Problem> {
    let known_key = regex!(r"^(cars|vehicles|width|height|size|gridSize|boardSize)$");
    let Ok(fields) = document.fields("") else { return Vec::new() };

    let mut notes = Vec::new();
    for (key, node) in fields.entries() {
        if !known_key.is_match(key.text()) {
            notes.push(match node.value {
                Value::Text(_) | Value::Empty => passed_over(token(key)),
                Value::List(_) | Value::Map(_) => skipped(token(key)),
            });
        }
    }
    notes
}

fn token(text: &SpannedString) -> Token<'_> {
    Token::new(text.text(), text.span().clone())
}
