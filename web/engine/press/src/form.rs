//! The declarations of each product's options, from which the page makes its forms.
//!
//! An option gets a control by having a label, so the page itself lists no options.

use serde::Serialize;
use stepbook::{Declaration, Product};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Form {
    product: &'static str,
    keys: Vec<Key>,
}

/// A [`Declaration`], as far as a form needs it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Key {
    name: &'static str,
    aliases: &'static [&'static str],
    /// Keys that share a label exclude each other, and share one control.
    label: Option<&'static str>,
    is_rare: bool,
    heading: &'static str,
    widget: Widget,
    is_list: bool,
    /// What a list offers, or what a text field suggests.
    choices: Vec<Choice>,
    /// The words for no value.
    unset: Option<&'static str>,
    /// The value that holds where none is set.
    usual: Option<&'static str>,
    /// The value that `true` stands for, and a word that stands for no value.
    bare: Option<&'static str>,
    off: Option<&'static str>,
    /// Unless this is empty, the key may be set only beside one of these.
    needs: &'static [&'static str],
    /// Unless this is empty, its control is shown only beside one of these.
    shown_with: &'static [&'static str],
    conflicts: &'static [&'static str],
    /// Whether the value of its group may be only its own.
    is_main: bool,
    members: Vec<Key>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Widget {
    Check,
    List,
    Text,
    /// A text in Markdown, which is usually in a file.
    LongText,
    File,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    value: &'static str,
    words: String,
}

/// The form of each product.
#[wasm_bindgen]
pub fn forms() -> Result<Vec<Ts<Form>>, JsError> {
    let form = |product: &Product| {
        let keys = product.options().iter().map(key_of).collect();
        Ok(Form { product: product.name, keys }.into_ts()?)
    };
    Product::ALL.iter().map(form).collect()
}

fn key_of(option: &'static Declaration) -> Key {
    let choices = if option.label.is_some() { choices_of(option) } else { Vec::new() };
    Key {
        name: &option.key,
        aliases: option.aliases,
        label: option.label,
        is_rare: option.is_rare,
        heading: option.heading,
        widget: widget_for(option, &choices),
        is_list: option.is_list(),
        choices,
        unset: option.unset,
        usual: option.default_for_files(),
        bare: option.bare,
        off: option.off,
        needs: option.needs,
        shown_with: option.shown_with,
        conflicts: option.conflicts,
        is_main: option.is_main,
        members: option.item_members().iter().map(key_of).collect(),
    }
}

fn choices_of(option: &Declaration) -> Vec<Choice> {
    if !option.offers.is_empty() {
        let offered = |&(value, words): &(_, &str)| Choice { value, words: words.to_owned() };
        return option.offers.iter().map(offered).collect();
    }
    let words = |name: &str, label: &str| match label {
        "" => name[..1].to_uppercase() + &name[1..].replace('-', " "),
        _ => label.to_owned(),
    };
    let choices = option.choices().iter();
    choices.map(|own| Choice { value: own.name, words: words(own.name, own.label) }).collect()
}

fn widget_for(option: &Declaration, choices: &[Choice]) -> Widget {
    if option.is_long_text() {
        Widget::LongText
    } else if option.is_file() {
        Widget::File
    } else if choices.iter().any(|choice| !choice.words.is_empty()) {
        Widget::List
    } else if option.is_switch() {
        Widget::Check
    } else {
        Widget::Text
    }
}
