//! Graphs for programs that lay them out: DOT for Graphviz, and GDL for aiSee.

use super::number::put;
use crate::scene::{EdgeRole, Graph, Node};
use crate::source::one_line;

/// Lines as one string in quotes. Both languages escape as C does.
fn quoted(lines: &[String]) -> String {
    let escaped: Vec<_> =
        lines.iter().map(|line| line.replace('\\', r"\\").replace('"', "\\\"")).collect();
    format!("\"{}\"", escaped.join(r"\n"))
}

/// The colours that Henrik Theiling's solver gives.
fn fill(node: &Node) -> Option<&'static str> {
    if node.is_goal { Some("cyan") } else { node.is_on_path.then_some("green") }
}

pub(super) fn dot(graph: &Graph, title: &str) -> String {
    // Graphviz would read `&lt;` as one character.
    let label = |lines: &[String]| quoted(lines).replace('&', "&amp;");
    let mut out = format!(
        "digraph {{\n  label={}; labelloc=t;\n",
        label(&[one_line(title), one_line(&graph.note)])
    );
    out.push_str("  node [shape=box, fontname=monospace, style=filled, fillcolor=white];\n  edge [fontname=monospace];\n");
    for (number, node) in graph.nodes.iter().enumerate() {
        let fill = fill(node).map(|fill| format!(", fillcolor={fill}")).unwrap_or_default();
        put!(out, "  {number} [label={}{fill}];\n", label(&node.lines));
    }
    for edge in &graph.edges {
        let text = label(std::slice::from_ref(&edge.label));
        let look = match edge.role {
            EdgeRole::Path => format!("label={text}, color=green, penwidth=3, weight=10"),
            EdgeRole::Discovery => format!("label={text}"),
            // With labels or a say in the ranks, these would make the layout take hours.
            EdgeRole::Repeat => {
                format!("tooltip={text}, class=seen, color=gray85, constraint=false")
            }
        };
        put!(out, "  {} -> {} [{look}];\n", edge.from, edge.to);
    }
    out + "}\n"
}

pub(super) fn gdl(graph: &Graph, title: &str) -> String {
    let mut out = format!(
        "graph: {{\n  title: {}\n  info1: {}\n",
        quoted(&[one_line(title)]),
        quoted(&[one_line(&graph.note)])
    );
    out.push_str("  layoutalgorithm: minbackward\n  display_edge_labels: yes\n");
    out.push_str("  classname 1: \"to a new position\"\n  classname 2: \"to a position seen already\"\n  hidden: 2\n");
    for (number, node) in graph.nodes.iter().enumerate() {
        let fill = fill(node).map(|fill| format!(" color: {fill}")).unwrap_or_default();
        put!(out, "  node: {{ title: \"{number}\" label: {}{fill} }}\n", quoted(&node.lines));
    }
    for edge in &graph.edges {
        let look = match edge.role {
            EdgeRole::Path => "class: 1 color: green thickness: 4",
            EdgeRole::Discovery => "class: 1",
            EdgeRole::Repeat => "class: 2",
        };
        put!(
            out,
            "  edge: {{ sourcename: \"{}\" targetname: \"{}\" label: {} {look} }}\n",
            edge.from,
            edge.to,
            quoted(std::slice::from_ref(&edge.label))
        );
    }
    out + "}\n"
}
