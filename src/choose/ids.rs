//! Chooses levels by their ids, from a list such as `1,5,10..20`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::source::{BadValue, number_range};

/// Ids and ranges of ids, written as `1,5,10..20`. It remembers which of them have been met.
#[derive(Debug, Clone)]
pub struct IdFilter(Vec<Wanted>);

/// One item of the list, which is an id or a range of ids.
#[derive(Debug, Clone)]
struct Wanted {
    /// The item as it was typed.
    text: String,
    /// The numbers that the item stands for. A single number is a range too, so that `7` finds
    /// `007`.
    numbers: Option<RangeInclusive<u64>>,
    /// Whether any level has matched the item so far.
    is_met: bool,
}

impl Wanted {
    /// Whether the item matches an id. `number` is that id as a number, if it is one.
    fn matches(&self, id: &str, number: Option<u64>) -> bool {
        if let (Some(range), Some(number)) = (&self.numbers, number)
            && range.contains(&number)
        {
            return true;
        }
        self.text == id
    }
}

impl IdFilter {
    /// Whether a level with this id is wanted. Every item that it matches is marked as met.
    pub(crate) fn admits(&mut self, id: &str) -> bool {
        let number = id.parse().ok();
        let mut admitted = false;
        for wanted in &mut self.0 {
            if wanted.matches(id, number) {
                wanted.is_met = true;
                admitted = true;
            }
        }
        admitted
    }

    /// A filter that admits what any of some others admit, or none if there are none.
    pub(crate) fn any_of(filters: &[Self]) -> Option<Self> {
        let wanted: Vec<_> = filters.iter().flat_map(|filter| filter.0.clone()).collect();
        (!wanted.is_empty()).then_some(Self(wanted))
    }

    /// The ids and ranges that no level has matched so far.
    pub(crate) fn unmet(&self) -> Vec<&str> {
        self.0.iter().filter(|wanted| !wanted.is_met).map(|wanted| wanted.text.as_str()).collect()
    }
}

impl FromStr for IdFilter {
    type Err = BadValue;

    fn from_str(list: &str) -> Result<Self, BadValue> {
        let mut wanted = Vec::new();
        for text in list.split(',').map(str::trim).filter(|text| !text.is_empty()) {
            let numbers = number_range(text, u64::MAX)?;
            wanted.push(Wanted { text: text.to_owned(), numbers, is_met: false });
        }

        if wanted.is_empty() {
            Err(BadValue("name at least one level, as in 1,5,10..20".to_owned()))
        } else {
            Ok(Self(wanted))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_ranges_choose_levels() {
        let mut filter: IdFilter = "1, 7,10..12,3x3-01,90..,ghost".parse().unwrap();
        let ids = ["1", "2", "007", "9", "10", "12", "13", "3x3-01", "3x3", "100"];
        let chosen: Vec<_> = ids.into_iter().filter(|id| filter.admits(id)).collect();
        assert_eq!(chosen, ["1", "007", "10", "12", "3x3-01", "100"]);
        assert_eq!(filter.unmet(), ["ghost"]);
        assert!("20..10".parse::<IdFilter>().unwrap_err().0.contains("10..20"));
    }
}
