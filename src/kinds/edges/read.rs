//! From lists of edges to pieces and a rim, or to what is wrong with them.

use indexmap::IndexSet;

use super::model::{Edge, Edges, Fit, Piece, Turns};
use crate::puzzle::{AnyState, Direction, Extent};
use crate::source::{Fields, LONGEST_SIDE, Node, Problem, Problems, Span, Value};

pub(super) const FITS: [(&str, Fit); 3] =
    [("same", Fit::Same), ("opposite", Fit::Opposite), ("tabs", Fit::Tabs)];
pub(super) const TURNS: [(&str, Turns); 3] =
    [("none", Turns::None), ("together", Turns::Together), ("free", Turns::Free)];

/// More could not be told apart in a picture.
const MOST_KNOBS: usize = 6;

/// Numbers the edges as they are met.
pub(super) struct EdgeNames {
    fit: Fit,
    known: IndexSet<String>,
}

pub(super) fn mate(name: &str, fit: Fit) -> String {
    let other_knob = |knob| match knob {
        'i' => 'o',
        'o' => 'i',
        flat => flat,
    };
    match fit {
        Fit::Same => name.to_owned(),
        Fit::Opposite => name.strip_prefix('-').map_or_else(|| format!("-{name}"), str::to_owned),
        Fit::Tabs => name.chars().rev().map(other_knob).collect(),
    }
}

fn is_knobs(name: &str) -> bool {
    name.chars().all(|knob| matches!(knob, 'i' | 'o' | 'I' | 'O'))
}

impl EdgeNames {
    fn edge(&mut self, (word, span): &(&str, Span)) -> Result<Edge, Problem> {
        // A word processor makes a dash or a true minus of the hyphen.
        let name = match self.fit {
            Fit::Same => (*word).to_owned(),
            Fit::Opposite => word.replace(['−', '–'], "-"),
            Fit::Tabs if *word == "-" || (is_knobs(word) && word.len() <= MOST_KNOBS) => {
                word.to_lowercase()
            }
            Fit::Tabs => {
                let help = format!(
                    "list up to {MOST_KNOBS} knobs clockwise, `o` for out and `i` for in, or write `-` for a flat edge"
                );
                return Err(
                    Problem::new(span, format!("`{word}` is not an edge with knobs")).help(help)
                );
            }
        };
        if self.fit == Fit::Opposite && (name == "-" || name.starts_with("--")) {
            return Err(Problem::new(span, format!("`{word}` is not an edge such as 3 or -3")));
        }
        let mate = mate(&name, self.fit);
        let (edge, _) = self.known.insert_full(name);
        self.known.insert(mate);
        Ok(edge as Edge)
    }

    fn edges(&mut self, words: &[(&str, Span)]) -> Result<Vec<Edge>, Problem> {
        words.iter().map(|word| self.edge(word)).collect()
    }
}

pub(super) fn read(fields: &Fields) -> Result<AnyState, Problems> {
    let listed = fields.require("pieces")?;
    let labelled = labelled(listed)?;
    let extent = read_extent(fields, labelled.len(), &listed.span)?;
    let turns =
        fields.get("turns").map_or(Ok(Turns::None), |turns| turns.choice("`turns`", &TURNS))?;
    let mut names = EdgeNames { fit: read_fit(fields, &labelled)?, known: IndexSet::new() };

    let mut problems = Problems::default();
    let pieces = labelled
        .into_iter()
        .filter_map(|(label, node)| problems.record(read_piece(label, &node, &mut names)))
        .collect();
    let rim = fields
        .get("rim")
        .and_then(|rim| problems.record(read_rim(rim, extent, &mut names)))
        .unwrap_or_default();
    let EdgeNames { fit, known } = names;
    let halves = fields.get("halves").and_then(|halves| problems.record(read_halves(halves, fit)));
    let mates = known
        .iter()
        .filter_map(|name| known.get_index_of(&mate(name, fit)))
        .map(|mate| mate as Edge)
        .collect();
    let edges = Edges {
        extent,
        fit,
        turns,
        names: known.into_iter().collect(),
        mates,
        pieces,
        halves,
        rim,
    };
    problems.or(AnyState::new(edges, Vec::new()))
}

/// The pieces under their labels. Those of a plain list are numbered from 1.
fn labelled(pieces: &Node) -> Result<Vec<(String, Node)>, Problems> {
    if let Value::List(list) = &pieces.value {
        return Ok(list
            .iter()
            .zip(1..)
            .map(|(node, number): (_, usize)| (number.to_string(), node.clone()))
            .collect());
    }
    let (mut problems, mut labelled) = (Problems::default(), Vec::new());
    for (key, node) in pieces.fields("`pieces`")?.entries() {
        let label = key.text();
        if label.is_empty()
            || label.contains(|c: char| c.is_whitespace() || matches!(c, '@' | ',' | ';'))
        {
            problems.push(
                Problem::new(
                    key.span(),
                    format!("`{label}` cannot be a label, since it is written in moves"),
                )
                .help("use one word, without @, comma or semicolon"),
            );
        }
        problems.record(key.require_visible());
        labelled.push((label.to_owned(), node.clone()));
    }
    problems.or(labelled)
}

/// A square number of pieces needs no size.
fn read_extent(fields: &Fields, count: usize, pieces: &Span) -> Result<Extent, Problem> {
    let side = count.isqrt();
    if fields.get("size").is_none() && side * side == count && (1..=LONGEST_SIDE).contains(&side) {
        return Ok(Extent { rows: side, columns: side });
    }
    let size = fields.require("size")?;
    let extent = Extent::read(size)?;
    if extent.area() != count {
        let cause = format!(
            "a frame of {}×{} holds {} pieces, but the list has {count}",
            extent.columns,
            extent.rows,
            extent.area()
        );
        return Err(Problem::new(&size.span, cause).related(pieces, "the list"));
    }
    Ok(extent)
}

/// Equal edges fit, unless the edges look as if they meant something else.
fn read_fit(fields: &Fields, pieces: &[(String, Node)]) -> Result<Fit, Problem> {
    if let Some(fit) = fields.get("match") {
        return fit.choice("`match`", &FITS);
    }
    let words = || pieces.iter().flat_map(|(_, node)| node.words("a piece").unwrap_or_default());
    if words().any(|(word, _)| word.starts_with(['-', '−', '–']))
        || words().all(|(word, _)| is_knobs(word))
    {
        return Err(Problem::new(fields.span(), "this level has no `match`")
            .help("say which edges fit, with `match: same`, `match: opposite` or `match: tabs`")
            .omission());
    }
    Ok(Fit::Same)
}

fn read_halves(halves: &Node, fit: Fit) -> Result<[String; 2], Problem> {
    match &halves.words("`halves`")?[..] {
        [(plain, _), (minus, _)] if fit == Fit::Opposite => {
            Ok([plain, minus].map(|half| half.to_string()))
        }
        _ => Err(Problem::new(
            &halves.span,
            "`halves` must be two words, and goes with `match: opposite`",
        )
        .help("name the half that has no minus first, as in [tail, head]")),
    }
}

fn read_piece(label: String, node: &Node, names: &mut EdgeNames) -> Result<Piece, Problem> {
    let words = node.words(&format!("piece {label}"))?;
    let miscounted = || {
        Problem::new(&node.span, format!("piece {label} needs 4 edges, but has {}", words.len()))
            .help("list its top, right, bottom and left edge, parted by spaces")
    };
    if words.len() != 4 {
        return Err(miscounted());
    }
    let face = names.edges(&words)?.try_into().map_err(|_| miscounted())?;
    Ok(Piece { label, face })
}

fn read_rim(
    rim: &Node,
    extent: Extent,
    names: &mut EdgeNames,
) -> Result<[Option<Vec<Edge>>; 4], Problems> {
    let sides = matches!(rim.value, Value::Map(_)).then(|| rim.fields("`rim`")).transpose()?;
    if let Some(sides) = &sides {
        sides.allow_only(&Direction::ALL.map(Direction::side))?;
    } else if rim.words("`rim`")?.len() != 1 {
        return Err(Problem::new(
            &rim.span,
            "`rim` must be one edge, or have the keys top, right, bottom and left",
        )
        .into());
    }
    let mut problems = Problems::default();
    let read = Direction::ALL.map(|side| {
        let node = sides.as_ref().map_or(Some(rim), |sides| sides.get(side.side()))?;
        let length = if side.is_horizontal() { extent.rows } else { extent.columns };
        let edges = node.words(&format!("`{}`", side.side())).and_then(|words| match words.len() {
            1 => Ok(vec![names.edge(&words[0])?; length]),
            count if count == length => names.edges(&words),
            count => Err(Problem::new(
                &node.span,
                format!("the {} of the rim has {count} edges, but needs {length}", side.side()),
            )),
        });
        // One value for the whole rim has its fault told once.
        if problems.is_empty() || sides.is_some() { problems.record(edges) } else { None }
    });
    problems.or(read)
}

pub(super) fn word_for<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    words.iter().find(|(_, known)| *known == meaning).map_or("", |(word, _)| word)
}
