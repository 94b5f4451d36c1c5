//! What a book says about its puzzles by comparing them: which [`Fact`] becomes each puzzle's first
//! hint, called its *nudge*, and the sentences that open a chapter.
//!
//! A fact's *sort* is its wording, whichever pieces it names.

use foldhash::HashMap;

use super::answer::Answer;
use super::capabilities::LengthUnit;
use super::fact::Fact;
use crate::message::Phrase;

/// No sort is used for more than one in so many of a book's puzzles, while another is true.
const PUZZLES_PER_USE: usize = 4;

/// So many failed proofs put a sort as far back in the queue as one use does. That bounds the
/// searches which are spent on a sort that is seldom true.
const FAILURES_PER_USE: usize = 3;

/// The most sentences that count the puzzles of a chapter which have some fact.
const MOST_TALLIES: usize = 2;

/// What is known of one sort of fact in a chapter.
#[derive(Default, Clone, Copy)]
struct Standing {
    /// The number of puzzles whose solutions suggest it.
    puzzles: usize,
    uses: usize,
    failed_proofs: usize,
    /// The uses in the whole book so far.
    book_uses: usize,
}

/// Chooses the nudge of each puzzle of a book, which is given chapter by chapter. A puzzle that is
/// too short for a hint gets none.
///
/// Each puzzle gets the true fact that is rarest in its chapter, among the sorts that the chapter
/// has used least. As long as a puzzle has another fact, its sort is not that of the puzzle before
/// it, and is used for at most a quarter of the book.
pub fn choose_nudges(chapters: &[Vec<&Answer>]) -> Vec<Vec<Option<Phrase>>> {
    let most_uses = (chapters.iter().map(Vec::len).sum::<usize>() / PUZZLES_PER_USE).max(1);
    let mut standings = HashMap::<String, Standing>::default();
    let mut previous_sort = String::new();
    let mut nudges = Vec::new();

    for answers in chapters {
        for standing in standings.values_mut() {
            *standing = Standing { book_uses: standing.book_uses, ..Standing::default() };
        }
        let facts: Vec<_> = answers.iter().map(|answer| answer.possible_facts()).collect();
        for fact in facts.iter().flatten() {
            standings.entry(fact.sort().to_owned()).or_default().puzzles += 1;
        }

        let mut chosen = Vec::new();
        for own_facts in facts {
            let nudge = choose(own_facts, &mut standings, &previous_sort, most_uses);
            previous_sort = nudge.as_ref().map_or("", Phrase::key).to_owned();
            chosen.push(nudge);
        }
        nudges.push(chosen);
    }
    nudges
}

/// Chooses among the facts of one puzzle, and proves them in the order of preference.
fn choose(
    mut facts: Vec<Fact>,
    standings: &mut HashMap<String, Standing>,
    previous_sort: &str,
    most_uses: usize,
) -> Option<Phrase> {
    facts.sort_by_cached_key(|fact| {
        let standing = standings[fact.sort()];
        let is_neighbours = fact.sort() == previous_sort;
        let is_used_up = standing.book_uses >= most_uses;
        let turns = standing.uses + standing.failed_proofs / FAILURES_PER_USE;
        (is_neighbours, is_used_up, fact.is_plain, turns, standing.puzzles)
    });

    for fact in facts {
        let standing = standings.get_mut(fact.sort())?;
        if fact.is_proved() {
            standing.uses += 1;
            standing.book_uses += 1;
            return Some(fact.text);
        }
        standing.failed_proofs += 1;
    }
    None
}

/// A few sentences that describe the puzzles of a chapter: how long their solutions are, and how
/// many of them share a telling fact.
pub fn chapter_facts(answers: &[&Answer]) -> Vec<Phrase> {
    let mut sentences = Vec::from_iter(lengths(answers));
    if answers.len() > 1 {
        sentences.extend(tallies(answers));
    }
    sentences
}

/// A sentence on the shortest and the longest solution, if all have the same unit.
fn lengths(answers: &[&Answer]) -> Option<Phrase> {
    let unit_of = |answer: &Answer| Some(answer.solution()?.start().kind().length_unit);
    let shortest = answers.iter().min_by_key(|answer| answer.length())?;
    let longest = answers.iter().max_by_key(|answer| answer.length())?;
    let unit = unit_of(shortest)?;
    if answers.iter().any(|own| unit_of(own) != Some(unit) || own.metric != shortest.metric) {
        return None;
    }

    let group = match unit {
        LengthUnit::Pieces => "pieces",
        LengthUnit::Moves if answers.iter().all(|answer| answer.is_shortest()) => "par",
        LengthUnit::Moves => "printed",
    };
    let sentence = if shortest.length() == longest.length() {
        Phrase::new(format!("opener.{group}.same"))
    } else {
        Phrase::new(format!("opener.{group}.range")).with("least", shortest.length()?.to_string())
    };
    Some(sentence.with("length", longest.length_phrase()))
}

/// Sentences that each count the puzzles which have some fact. A count that a proof has left open
/// is not given.
fn tallies(answers: &[&Answer]) -> Vec<Phrase> {
    let mut counts: Vec<(&str, Option<usize>)> = Vec::new();
    for fact in answers.iter().flat_map(|answer| answer.possible_facts()) {
        let Some(key) = fact.tally else { continue };
        let index = counts.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            counts.push((key, Some(0)));
            counts.len() - 1
        });
        let count = &mut counts[index].1;
        *count = count.and_then(|count| Some(count + usize::from(fact.truth()?)));
    }
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));

    let mut sentences = Vec::new();
    for (key, count) in counts.into_iter().take(MOST_TALLIES) {
        let Some(count @ 1..) = count else { break };
        let share = if count == answers.len() {
            Phrase::new("opener.share.all")
        } else {
            let key = if sentences.is_empty() { "opener.share.first" } else { "opener.share.next" };
            Phrase::new(key)
                .counting(count)
                .with_number("count", count)
                .with_number("total", answers.len())
        };
        sentences.push(Phrase::new(key).with("share", share));
    }
    sentences
}
