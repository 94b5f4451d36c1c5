//! The JSON Schema of a job's file, by which an editor completes keys and shows their help.

use serde_json::{Map, Value as Json, json};

use super::declare::{Declaration, Shape};
use super::description::Job;
use super::products::Product;
use crate::source::yes_or_no;

impl Job {
    /// The JSON Schema (draft 7) of a job's YAML file or JSON. It has a definition for each product.
    pub fn schema() -> String {
        let definitions: Map<_, _> = Product::ALL
            .iter()
            .map(|product| (product.name.to_owned(), of_product(product)))
            .collect();
        let references: Vec<_> = definitions
            .keys()
            .map(|name| json!({ "$ref": format!("#/definitions/{name}") }))
            .collect();
        let schema = json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "Job",
            "description": "What stepbook is to make. Without `product`, it is a book.",
            "oneOf": references,
            "definitions": definitions,
        });
        format!("{schema:#}\n")
    }
}

fn of_product(product: &Product) -> Json {
    let mut schema = of_group(product.options());
    schema["description"] = json!(product.about);
    schema["properties"]["product"] =
        json!({ "description": product.about, "const": product.name });
    schema["properties"]["version"] =
        json!({ "description": "The version of this format", "enum": [1, "1"] });
    if product.name != Product::BOOK.name {
        schema["required"] = json!(["product"]);
    }
    schema
}

fn of_group(members: &[Declaration]) -> Json {
    let mut properties = Map::new();
    for member in members.iter().filter(|member| member.is_in_files) {
        properties.insert(member.key.clone(), of_option(member));
        for alias in member.aliases {
            let mut schema = of_option(member);
            schema["doNotSuggest"] = json!(true);
            properties.insert((*alias).to_owned(), schema);
        }
    }
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn of_option(option: &Declaration) -> Json {
    let mut forms = vec![of_shape(&option.shape, option)];
    if option.bare.is_some() {
        forms.push(json!({ "type": "boolean" }));
    }
    if let Some(off) = option.off {
        forms.push(json!({ "const": typed(off) }));
    }

    let mut schema = any_of(forms);
    schema["description"] = json!(option.help);
    if let Some(default) = option.default_for_files() {
        schema["default"] = typed(default);
    }
    let suggestions: Vec<_> = option.offers.iter().map(|(value, _)| typed(value)).collect();
    if !suggestions.is_empty() {
        schema["examples"] = json!(suggestions);
    }
    schema
}

fn of_shape(shape: &Shape, option: &Declaration) -> Json {
    match shape {
        Shape::Switch => json!({ "type": "boolean" }),
        Shape::Integer { least } => {
            in_range(json!({ "type": "integer", "minimum": least }), option)
        }
        Shape::Number => in_range(json!({ "type": "number" }), option),
        // YAML takes `level: 7` and `title: 1984` for numbers, and stepbook for text.
        Shape::Parsed | Shape::File | Shape::Words { .. } => {
            json!({ "type": ["string", "number"] })
        }
        Shape::Parts => {
            let part = of_shape(&Shape::Parsed, option);
            any_of(vec![json!({ "type": "array", "items": part }), part])
        }
        Shape::Pairs => {
            let words = of_shape(&Shape::Parsed, option);
            let by_name = json!({ "type": "object", "additionalProperties": words });
            any_of(vec![by_name, json!({ "type": "string" })])
        }
        Shape::Choice { names, is_open } => {
            let words: Vec<_> = names.iter().map(|name| name.name).collect();
            let helps: Vec<_> = names.iter().map(|name| name.help).collect();
            let aliases: Vec<_> = names.iter().flat_map(|name| name.aliases).collect();
            let mut forms = vec![json!({ "enum": words, "enumDescriptions": helps })];
            if *is_open || option.has_commas {
                forms.push(json!({ "type": "string" }));
            } else if !aliases.is_empty() {
                forms.push(json!({ "enum": aliases, "doNotSuggest": true }));
            }
            any_of(forms)
        }
        Shape::List(item) => {
            let item = of_shape(item, option);
            let mut forms = vec![json!({ "type": "array", "items": item }), item];
            if option.has_commas {
                forms.push(json!({ "type": "string" }));
            }
            any_of(forms)
        }
        Shape::Localised(inner) => {
            let value = of_shape(inner, option);
            let by_language = json!({ "type": "object", "additionalProperties": value });
            any_of(vec![value, by_language])
        }
        Shape::Group(members) => {
            let mut forms = vec![of_group(members)];
            let main = members.iter().find(|member| member.is_main);
            forms.extend(main.map(|main| of_shape(&main.shape, main)));
            any_of(forms)
        }
    }
}

fn in_range(mut schema: Json, option: &Declaration) -> Json {
    if let Some(range) = &option.range {
        schema["minimum"] = json!(range.start());
        schema["maximum"] = json!(range.end());
    }
    schema
}

/// A schema that takes what any of some others take.
fn any_of(mut forms: Vec<Json>) -> Json {
    if forms.len() == 1 { forms.remove(0) } else { json!({ "anyOf": forms }) }
}

/// A value as YAML would read it: a switch, a whole number, or else text.
fn typed(text: &str) -> Json {
    let switch = yes_or_no(text).map(Json::from);
    switch.or_else(|| text.parse::<u64>().ok().map(Json::from)).unwrap_or_else(|| text.into())
}
