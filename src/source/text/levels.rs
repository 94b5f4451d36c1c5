//! Cutting a file into levels of several lines.

use super::draft::{Draft, Record, Records};
use super::excerpt::Excerpt;
use super::reader::{Line, TextReader};
use super::{numbers, remarks};

/// For a format whose levels take several lines. `is_end` says which line is a level's last, from
/// the line, the next few, and what it has noted about the level so far.
pub(crate) fn each_level<Seen: Default>(
    mut text: TextReader,

    is_end: impl Fn(&mut Seen, &str, &[&str]) -> bool + 'static,
    draft: impl Fn(&Excerpt) -> Draft + 'static,
) -> Records {
    let mut position = 0;
    Box::new(std::iter::from_fn(move || {
        let mut seen = Seen::default();
        let lines = text.level(|line, coming| is_end(&mut seen, &line.text, coming))?;
        let is_words = |line: &Line| {
            remarks::is_remark(&line.text)
                && !numbers::is_row(&line.text)
                && !line.text.contains(['=', ',', ';', '\t'])
        };
        if position > 0
            && text.peek(0).is_none_or(Line::is_blank)
            && text.coming(1).is_empty()
            && lines.iter().all(is_words)
        {
            return None;
        }
        position += 1;
        Some(Record::Draft(draft(&Excerpt::new(text.name(), position, &lines))))
    }))
}
