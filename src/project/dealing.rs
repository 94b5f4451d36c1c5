//! Deals puzzles out to the pupils of a class.
//!
//! The pupils who are to work at one level form a *group*, and the puzzles at that level are its
//! *pool*. The pool is sorted by length and cut into as many *strata* as a sheet has puzzles. Each
//! sheet takes one puzzle from each stratum, so all sheets of a group run from easy to hard alike.
//! No two sheets share a puzzle, and the pupils of a group get the sheets in turn.

use std::num::NonZeroUsize;

use indexmap::IndexMap;

use crate::layout::{ClassSet, ClassSheet, Handout};
use crate::message::{Message, Setting};
use crate::puzzle::{Answer, Grade, Level};
use crate::read::{Ability, Pupil};
use crate::source::{InputError, column_name, is_same_name};
use crate::template::Template;

/// How puzzles are dealt.
pub(crate) struct Dealing<'a> {
    /// The puzzles on a sheet.
    pub per_sheet: usize,
    /// The most sheets that one group gets.
    pub versions: Option<NonZeroUsize>,
    /// The number of the lesson. Each gives every pupil a sheet that the pupil has not had.
    pub lesson: NonZeroUsize,
    /// The class list's own words for its groups, from the weakest on. If there are any, they take the
    /// place of the puzzles' difficulties.
    pub groups: &'a [String],
    /// The template, whose words for the grades a class list may use.
    pub words: &'a Template,
}

/// How hard a puzzle is, in the terms that a class list can ask for.
struct Rating<'a> {
    difficulty: Option<&'a str>,
    length: Option<u32>,
}

/// The pupils who work at one level.
#[derive(Default)]
struct Group {
    /// Their indices in the class.
    pupils: Vec<usize>,
    /// The indices of their puzzles.
    pool: Vec<usize>,
}

impl Dealing<'_> {
    /// Gives each pupil a sheet, which shares no puzzle with those of the pupils before and after.
    /// It fails with an error for each level that has too few puzzles for that.
    pub fn deal(
        &self,
        pupils: &[Pupil],
        solved: &[(Level, Answer)],
    ) -> Result<ClassSet, Vec<InputError>> {
        let ratings = self.ratings(solved);
        let mut groups = IndexMap::<Ability, Group>::new();
        for (index, pupil) in pupils.iter().enumerate() {
            groups.entry(self.resolved(&pupil.ability, &ratings)).or_default().pupils.push(index);
        }
        fill_pools(&mut groups, solved, &ratings);
        // The easiest sheets come first in the key.
        let shortest = |group: &Group| group.pool.first().map(|index| solved[*index].1.length());
        groups.sort_by(|_, a, _, b| shortest(a).cmp(&shortest(b)));

        let mut sheets = Vec::new();
        let mut sheet_of_pupil = vec![0; pupils.len()];
        let mut errors = Vec::new();
        for (ability, group) in &groups {
            if let Some(cause) = self.shortage(ability, group, &ratings) {
                errors.push(pupils[group.pupils[0]].error(cause));
                continue;
            }
            let mut sheet_of_version = IndexMap::new();
            for (rank, pupil) in group.pupils.iter().enumerate() {
                let version = self.version(rank, group);
                sheet_of_pupil[*pupil] = *sheet_of_version.entry(version).or_insert_with(|| {
                    sheets.push(ClassSheet {
                        letter: column_name(sheets.len()).to_uppercase(),
                        level: ability.name(),
                        puzzles: self
                            .puzzles(version, group)
                            .map(|at| solved[at].clone())
                            .collect(),
                    });
                    sheets.len() - 1
                });
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }

        let handout = |(pupil, sheet): (&Pupil, usize)| Handout { name: pupil.name.clone(), sheet };
        Ok(ClassSet { sheets, handouts: pupils.iter().zip(sheet_of_pupil).map(handout).collect() })
    }

    /// Rates each puzzle. The list's own groups get equal shares of them, from the shortest on.
    fn ratings<'a>(&'a self, solved: &'a [(Level, Answer)]) -> Vec<Rating<'a>> {
        let rate = |(level, answer): &'a (Level, Answer)| Rating {
            difficulty: level.difficulty_by(answer),
            length: answer.length(),
        };
        let mut ratings: Vec<_> = solved.iter().map(rate).collect();
        if !self.groups.is_empty() {
            let mut by_length: Vec<_> = ratings.iter_mut().collect();
            by_length.sort_by_key(|rating| rating.length);
            for (rank, rating) in by_length.into_iter().enumerate() {
                rating.difficulty = Some(&self.groups[rank * self.groups.len() / solved.len()]);
            }
        }
        ratings
    }

    /// Spells a difficulty as the levels do. Unless they have it as a word of their own, it may be a
    /// grade in the template's language, or the number of a grade from 1 to 5.
    fn resolved(&self, ability: &Ability, ratings: &[Rating]) -> Ability {
        let Some(word) = &ability.difficulty else { return ability.clone() };
        let own = difficulties(ratings).find(|own| is_same_name(own, word));
        let is_meant = |grade: &Grade| {
            is_same_name(grade.name(), word)
                || is_same_name(&self.words.say(&grade.phrase()), word)
                || word.parse() == Ok(*grade as usize + 1)
        };
        let name = own.or(Grade::ALL.into_iter().find(is_meant).map(Grade::name)).unwrap_or(word);
        Ability { difficulty: Some(name.to_owned()), ..ability.clone() }
    }

    /// How many different sheets a group's pool gives.
    fn sheet_count(&self, group: &Group) -> usize {
        group.pool.len() / self.per_sheet
    }

    /// Why a group's pool is too small, if it is.
    fn shortage(&self, ability: &Ability, group: &Group, ratings: &[Rating]) -> Option<Message> {
        let of_level = ability.description().map(|level| format!(" {level}")).unwrap_or_default();
        if group.pool.is_empty() {
            let known: indexmap::IndexSet<_> = difficulties(ratings).collect();
            let lengths = ratings.iter().filter_map(|rating| rating.length);
            let cause = format!(
                "there is no puzzle{of_level} for this pupil; the levels are {}, and have the lengths {} to {}",
                Vec::from_iter(known).join(", "),
                lengths.clone().min().unwrap_or(0),
                lengths.max().unwrap_or(0),
            );
            let pattern =
                "{}; if the list has words of its own, name them all with {}, from the weakest on";
            return Some(match ability.difficulty {
                Some(_) => Message::new(pattern, [cause.into(), Setting::GROUPS.named()]),
                None => cause.into(),
            });
        }

        let has_neighbours = group.pupils.array_windows().any(|[one, next]| one + 1 == *next);
        let must_differ = has_neighbours && self.versions != NonZeroUsize::new(1);
        let lessons = self.lesson.get();
        let sheets = lessons.max(if must_differ { 2 } else { 1 });
        if self.sheet_count(group) >= sheets {
            return None;
        }

        let (purpose, way_out) = if lessons > 1 {
            (format!("{lessons} lessons without a repeat need"), Message::default())
        } else if must_differ {
            let same = Message::new(
                ", or give all the same sheet with {}",
                [Setting::VERSIONS.set_to("1")],
            );
            ("different sheets for neighbours need".to_owned(), same)
        } else {
            ("a sheet needs".to_owned(), Message::default())
        };
        let cause = format!(
            "{purpose} {} puzzles{of_level}, and the levels have {}",
            sheets.saturating_mul(self.per_sheet),
            group.pool.len()
        );
        let parts = [cause.into(), Setting::PER_PAGE.named(), way_out];
        Some(Message::new("{}; add levels, or put fewer on a sheet with {}{}", parts))
    }

    /// Which of a group's sheets goes to the pupil of this rank within the group.
    fn version(&self, rank: usize, group: &Group) -> usize {
        let available = self.sheet_count(group);
        let wanted = self.versions.map_or(usize::MAX, usize::from).min(group.pupils.len());
        let in_use = wanted.min(available);
        // The sheets in use lie as far apart as they can, and all move on by one in each lesson. So
        // it takes as long as possible until a pupil gets a sheet that another has had.
        (rank % in_use * (available / in_use) + self.lesson.get() - 1) % available
    }

    /// The indices of the puzzles on one of a group's sheets, with the shortest first.
    fn puzzles(&self, version: usize, group: &Group) -> impl Iterator<Item = usize> {
        let count = self.sheet_count(group);
        (0..self.per_sheet).map(move |stratum| {
            // A sheet that has the easiest puzzle of one stratum has the hardest of the next.
            let offset = if stratum % 2 == 0 { version } else { count - 1 - version };
            group.pool[stratum * group.pool.len() / self.per_sheet + offset]
        })
    }
}

fn difficulties<'a>(ratings: &[Rating<'a>]) -> impl Iterator<Item = &'a str> {
    ratings.iter().filter_map(|rating| rating.difficulty)
}

/// Puts each puzzle into the pool of one group that it suits, with the shortest first. A puzzle that
/// comes again, or that suits several groups, is still dealt only once.
fn fill_pools(
    groups: &mut IndexMap<Ability, Group>,
    solved: &[(Level, Answer)],
    ratings: &[Rating],
) {
    let mut seen = foldhash::HashSet::default();
    let mut suited = Vec::new();
    for (index, (level, answer)) in solved.iter().enumerate() {
        let suits =
            |ability: &Ability| ability.suits(ratings[index].difficulty, ratings[index].length);
        let takers: Vec<_> = (0..groups.len()).filter(|nth| suits(&groups.keys()[*nth])).collect();
        if seen.insert((level.puzzle.kind().name(), level.puzzle.state.hash(answer.metric))) {
            suited.push((index, takers));
        }
    }

    // The puzzles that several groups could take come last, and even out the pools.
    suited.sort_by_key(|(_, takers)| takers.len());
    for (index, takers) in suited {
        if let Some(taker) = takers.into_iter().min_by_key(|nth| groups[*nth].pool.len()) {
            groups[taker].pool.push(index);
        }
    }
    for group in groups.values_mut() {
        group.pool.sort_by_key(|index| (solved[*index].1.length(), *index));
    }
}
