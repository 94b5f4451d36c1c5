//! The declarations agree with each other, and with the messages that name them.

use std::collections::{BTreeMap, HashSet};

use super::declare::{Declaration, Given, Options, Place, Preset, Reader, Shape};
use super::figure::BlockKeys;
use super::given_by::flags_of;
use super::products::Product;
use crate::message::{Remedy, Setting};

fn products() -> impl Iterator<Item = Product> {
    Product::ALL.iter().copied().chain([Product::QUICK])
}

/// A product's own list of options, and that of each group within it.
fn lists(declarations: &'static [Declaration]) -> Vec<&'static [Declaration]> {
    let mut all = vec![declarations];
    for declaration in declarations {
        if let Shape::Group(members) = declaration.shape.item() {
            all.extend(lists(members));
        }
    }
    all
}

#[test]
fn every_setting_that_a_message_can_name_is_declared() {
    for &setting in Setting::ALL {
        assert!(Remedy { setting, value: None }.declaration().is_some(), "{setting:?}");
    }
    assert!(Remedy { setting: Setting("nothing"), value: None }.declaration().is_none());
}

#[test]
fn a_flag_has_one_key_in_all_products() {
    let mut keys = BTreeMap::new();
    for flag in products().flat_map(|product| flags_of(product.options())) {
        let key = keys.entry(&flag.option.flag).or_insert(&flag.option.key);
        assert_eq!(*key, &flag.option.key);
    }
}

#[test]
fn no_key_is_declared_twice_and_rules_name_only_declared_keys() {
    let owners = products().map(|product| product.options()).chain([BlockKeys::declarations()]);
    let lists: Vec<_> = owners.flat_map(lists).collect();
    for list in &lists {
        let mut keys = HashSet::new();
        for option in *list {
            for key in option.aliases.iter().chain([&option.key.as_str()]) {
                assert!(keys.insert(key.to_string()), "{key}");
            }
        }
        for option in *list {
            // An option that several lists share may name a key that only one of them has.
            let sharing =
                lists.iter().filter(|list| list.iter().any(|own| own.help == option.help));
            let beside: Vec<_> = sharing.copied().flatten().map(|other| &other.key).collect();
            for key in option.needs.iter().chain(option.conflicts).chain(option.shown_with) {
                assert!(beside.iter().any(|other| other == key), "{} names {key}", option.key);
            }
            let can_be_given = option.needs.iter().any(|key| keys.contains(*key));
            assert!(option.needs.is_empty() || can_be_given, "{}", option.key);
        }
    }
}

#[test]
fn every_default_can_be_read_under_both_presets() {
    let place = Place::Json(String::new());
    let empty = || Given::keys(Vec::new(), &place);
    for product in products() {
        let mut given = empty();
        for option in product.options() {
            if matches!(option.shape.item(), Shape::Group(_)) {
                given.set(&option.key, empty());
            }
        }
        for preset in [Preset::Flags, Preset::File] {
            let mut reader = Reader::new(preset);
            assert!((product.read)(&given, &mut reader).is_some(), "{:?}", reader.errors);
        }
    }
}

#[test]
fn the_presets_differ_only_as_the_manual_says() {
    let all = products().flat_map(|product| lists(product.options())).flatten();
    let differing = all.filter(|option| option.default_for_flags() != option.default_for_files());
    let keys: HashSet<_> = differing.map(|option| option.key.as_str()).collect();
    assert_eq!(keys, HashSet::from(["solutions", "renumber", "seed", "curate"]));
}
