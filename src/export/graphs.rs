//! This file writes a search graph for programs that lay it out themselves: as DOT for Graphviz,
//! and as GDL (Graph Description Language) for aiSee. In both, a node is named by its index.

use super::append::append;
use crate::scene::{EdgeRole, Graph, Node};
use crate::source::one_line;

pub(super) fn dot(graph: &Graph, title: &str) -> String {
    let heading = dot_label(&[one_line(title), one_line(&graph.note)]);
    let mut out = String::from("digraph {\n");
    append!(out, "  label={heading}; labelloc=t;\n");
    out.push_str("  node [shape=box, fontname=monospace, style=filled, fillcolor=white];\n");
    out.push_str("  edge [fontname=monospace];\n");

    for (number, node) in graph.nodes.iter().enumerate() {
        append!(out, "  {number} [label={}", dot_label(&node.lines));
        if let Some(colour) = fill_colour(node) {
            append!(out, ", fillcolor={colour}");
        }
        out.push_str("];\n");
    }

    for edge in &graph.edges {
        let label = dot_label(&[&edge.label]);
        let attributes = match edge.role {
            EdgeRole::Path => format!("label={label}, color=green, penwidth=3, weight=10"),
            EdgeRole::Discovery => format!("label={label}"),
            // If these edges had labels or affected the ranks, the layout would take hours.
            EdgeRole::Repeat => {
                format!("tooltip={label}, class=seen, color=gray85, constraint=false")
            }
        };
        append!(out, "  {} -> {} [{attributes}];\n", edge.from, edge.to);
    }

    out.push_str("}\n");
    out
}

pub(super) fn gdl(graph: &Graph, title: &str) -> String {
    let mut out = String::from("graph: {\n");
    append!(out, "  title: {}\n", quoted(&[one_line(title)]));
    append!(out, "  info1: {}\n", quoted(&[one_line(&graph.note)]));
    out.push_str("  layoutalgorithm: minbackward\n");
    out.push_str("  display_edge_labels: yes\n");
    out.push_str("  classname 1: \"to a new position\"\n");
    out.push_str("  classname 2: \"to a position seen already\"\n");
    out.push_str("  hidden: 2\n");

    for (number, node) in graph.nodes.iter().enumerate() {
        append!(out, "  node: {{ title: \"{number}\" label: {}", quoted(&node.lines));
        if let Some(colour) = fill_colour(node) {
            append!(out, " color: {colour}");
        }
        out.push_str(" }\n");
    }

    for edge in &graph.edges {
        let attributes = match edge.role {
            EdgeRole::Path => "class: 1 color: green thickness: 4",
            EdgeRole::Discovery => "class: 1",
            EdgeRole::Repeat => "class: 2",
        };
        append!(out, "  edge: {{ sourcename: \"{}\" targetname: \"{}\"", edge.from, edge.to);
        append!(out, " label: {} {attributes} }}\n", quoted(&[&edge.label]));
    }

    out.push_str("}\n");
    out
}

/// The colour of a node, if it is highlighted. The colours are those of Henrik Theiling's solver.
fn fill_colour(node: &Node) -> Option<&'static str> {
    if node.is_goal {
        Some("cyan")
    } else if node.is_on_path {
        Some("green")
    } else {
        None
    }
}

/// Joins lines into one string literal. Both languages escape characters as C does.
fn quoted(lines: &[impl AsRef<str>]) -> String {
    let escape = |line: &str| line.replace('\\', r"\\").replace('"', "\\\"");
    let escaped: Vec<String> = lines.iter().map(|line| escape(line.as_ref())).collect();
    format!("\"{}\"", escaped.join(r"\n"))
}

/// A string literal with its ampersands escaped too, since Graphviz reads `&lt;` as one character.
fn dot_label(lines: &[impl AsRef<str>]) -> String {
    quoted(lines).replace('&', "&amp;")
}
