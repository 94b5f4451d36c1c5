//! The controls of the page's form, made from the declarations of each product's options.
//!
//! An option gets a control by having a label, so the page itself lists no options.

use serde::Serialize;
use stepbook::{Declaration, Product};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Form {
    product: &'static str,
    controls: Vec<Control>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Control {
    label: &'static str,
    widget: Widget,
    /// The keys that it sets, as in `cover.stock`. A list may set one of several.
    paths: Vec<String>,
    /// What a list offers, what a check box sets, or what a text field suggests.
    choices: Vec<Choice>,
    /// The words for no value.
    unset: Option<&'static str>,
    /// The value that holds where none is set.
    usual: Option<&'static str>,
    /// Unless this is empty, the control has a use only while one of these keys is set.
    needs: Vec<String>,
    /// Whether it is about the look, which all products share.
    is_look: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Widget {
    Check,
    List,
    Text,
    LongText,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    path: String,
    value: &'static str,
    words: String,
}

/// The form of each product.
#[wasm_bindgen]
pub fn forms() -> Result<Vec<Ts<Form>>, JsError> {
    let form = |product: &Product| {
        let mut controls = Vec::new();
        for option in product.options() {
            add_control(option, None, &mut controls);
            for member in option.members() {
                add_control(member, Some(option), &mut controls);
            }
        }
        Ok(Form { product: product.name, controls }.into_ts()?)
    };
    Product::ALL.iter().map(form).collect()
}

fn add_control(option: &Declaration, group: Option<&Declaration>, controls: &mut Vec<Control>) {
    let Some(label) = option.label else { return };
    let path_of = |key: &str| group.map_or(key.to_owned(), |group| format!("{}.{key}", group.key));
    let path = path_of(&option.key);
    let choices = choices_of(option, &path);
    if let Some(shared) = controls.iter_mut().find(|control| control.label == label) {
        shared.paths.push(path);
        shared.choices.extend(choices);
        return;
    }

    let mut needs: Vec<_> = option.shown_with.iter().map(|key| path_of(key)).collect();
    // A group such as `cover` is switched on by its first member.
    needs.extend(group.and_then(|group| group.members().first()).map(|main| path_of(&main.key)));
    controls.push(Control {
        label,
        widget: widget_for(option, &choices),
        paths: vec![path],
        choices,
        unset: option.unset,
        usual: option.default_for_files(),
        needs,
        is_look: option.heading == "Look" || option.heading == "Levels",
    });
}

fn choices_of(option: &Declaration, path: &str) -> Vec<Choice> {
    let choice = |value, words| Choice { path: path.to_owned(), value, words };
    if !option.offers.is_empty() {
        return option
            .offers
            .iter()
            .map(|(value, words)| choice(*value, words.to_string()))
            .collect();
    }
    if option.is_switch() {
        return vec![choice("true", String::new())];
    }
    let words = |name: &str, label: &str| match label {
        "" => name[..1].to_uppercase() + &name[1..],
        _ => label.to_owned(),
    };
    option.choices().iter().map(|own| choice(own.name, words(own.name, own.label))).collect()
}

fn widget_for(option: &Declaration, choices: &[Choice]) -> Widget {
    if choices.len() == 1 && option.unset.is_none() {
        Widget::Check
    } else if choices.iter().any(|choice| !choice.words.is_empty()) {
        Widget::List
    } else if option.is_long_text() {
        Widget::LongText
    } else {
        Widget::Text
    }
}
