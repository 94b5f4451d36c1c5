//! Advice for a key that its group does not have.
//!
//! Such a key is often a real one in the wrong place: a flag's name, a key of another group, or a key
//! of another product. The declarations tell where it belongs.

use super::declaration::Declaration;
use super::given::{Content, Entry};
use crate::source::nearest_or_all;

/// The name of a product and its options.
pub(crate) type ProductOptions = (&'static str, &'static [Declaration]);

/// What is known of the keys beyond the group that is being read.
#[derive(Default)]
pub(crate) struct OtherKeys {
    /// The product of the job, if a whole job is being read.
    pub product: Option<ProductOptions>,
    pub all_products: Vec<ProductOptions>,
}

impl OtherKeys {
    /// What to do about an entry whose key is neither among `group` nor among `further_keys`.
    pub fn advice(&self, entry: &Entry, group: &[Declaration], further_keys: &[&str]) -> String {
        let key = entry.key.as_str();
        if let Some(advice) = place_within(group, key).or_else(|| self.place_outside(group, key)) {
            return advice;
        }

        let in_files = group.iter().filter(|known| known.is_in_files).map(|known| &*known.key);
        let advice = nearest_or_all(key, in_files.chain(further_keys.iter().copied()));
        if matches!(entry.value.content, Content::Empty) {
            // YAML reads `{level: 1,5}` as the keys `level` and `5`.
            return format!(
                "several values need brackets, as in `[1, 5]`; if it is a key, {advice}"
            );
        }
        advice
    }

    /// Says so if the key belongs at the top of the job, or to other products.
    fn place_outside(&self, group: &[Declaration], key: &str) -> Option<String> {
        let (product, top) = self.product?;
        let has_key = |options: &[Declaration]| options.iter().any(|option| option.has_key(key));
        let is_at_top = std::ptr::eq(group, top);
        if !is_at_top {
            return has_key(top).then(|| format!("`{key}` belongs at the top level of the file"));
        }

        let owners = self.all_products.iter().filter(|(_, options)| has_key(options));
        let names: Vec<_> = owners.map(|(name, _)| format!("`{name}`")).collect();
        let names = names.join(" or ");
        (!names.is_empty())
            .then(|| format!("the `product` here is `{product}`, and this is a key of {names}"))
    }
}

/// Says so if the word is the flag of one of the group's keys, or belongs to a group within it.
fn place_within(group: &[Declaration], word: &str) -> Option<String> {
    let has_flag = |option: &&Declaration| option.flag.as_deref() == Some(word);
    if let Some(option) = group.iter().find(has_flag) {
        return Some(format!("its key in a file is `{}`", option.key));
    }

    for inner in group {
        let members = inner.members();
        let by_key = members.iter().find(|member| member.has_key(word));
        let Some(member) = by_key.or_else(|| members.iter().find(has_flag)) else { continue };

        // The example starts with the main key, which a short form such as `levels: deck` leaves out.
        let main = members.iter().find(|other| other.is_main && other.key != member.key);
        let shown = main.into_iter().chain([member]);
        let keys: Vec<_> = shown.map(|option| format!("{}: …", option.key)).collect();
        return Some(format!(
            "write it under `{0}`, as in `{0}: {{{1}}}`",
            inner.key,
            keys.join(", ")
        ));
    }
    None
}
