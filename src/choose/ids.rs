//! Choosing levels by id.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::source::{BadValue, number_range};

/// Ids and ranges of ids, written as `1,5,10..20`. It remembers which of them have been met.
#[derive(Debug, Clone)]
pub struct IdFilter(Vec<Wanted>);

#[derive(Debug, Clone)]
struct Wanted {
    text: String,
    /// A number is also a range of one, so that `7` finds `007`.
    numbers: Option<RangeInclusive<u64>>,
    is_met: bool,
}

impl IdFilter {
    /// Whether a level with this id is wanted.
    pub(crate) fn admits(&mut self, id: &str) -> bool {
        let number = id.parse().ok();
        let mut admitted = false;
        for wanted in &mut self.0 {
            let in_range = wanted
                .numbers
                .as_ref()
                .zip(number)
                .is_some_and(|(range, number)| range.contains(&number));
            if in_range || wanted.text == id {
                (wanted.is_met, admitted) = (true, true);
            }
        }
        admitted
    }

    /// The ids and ranges that no level has matched so far.
    pub(crate) fn unmet(&self) -> Vec<&str> {
        self.0.iter().filter(|wanted| !wanted.is_met).map(|wanted| wanted.text.as_str()).collect()
    }
}

impl FromStr for IdFilter {
    type Err = BadValue;

    fn from_str(list: &str) -> Result<Self, BadValue> {
        let wanted = list.split(',').map(str::trim).filter(|text| !text.is_empty()).map(|text| {
            let numbers = number_range(text, u64::MAX)?;
            Ok(Wanted { text: text.to_owned(), numbers, is_met: false })
        });
        let wanted: Vec<_> = wanted.collect::<Result<_, BadValue>>()?;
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
