//! The macro that declares options.

/// Declares a struct of options. Each field is one option: its name gives the key and the flag, its
/// doc comment is the help, and its type says how the value is read.
///
/// ```text
/// options! {
///     pub struct Booklet under "Binding" {
///         /// The edge over which your printer turns the sheet
///         #[option(default = "short", needs = &["impose"])]
///         flip: Flip,
///
///         #[flatten]
///         solving: Solving,
///     }
/// }
/// ```
///
/// The words in `#[option(…)]` are methods of [`Declaration`](super::Declaration). A field that is
/// no `Option`, `Vec` or `bool` needs a default. The options of a `#[flatten]` field stand beside
/// the struct's own, and such fields come last. `under` names the heading in a command's help.
macro_rules! options {
    (
        $(#[doc = $about:literal])*
        pub struct $name:ident $(under $heading:literal)? {
            $(
                $(#[doc = $help:literal])+
                $(#[option($($method:ident $(= $argument:expr)?),+)])*
                $field:ident: $type:ty,
            )*
            $(
                #[flatten]
                $group:ident: $group_type:ty,
            )*
        }
    ) => {
        $(#[doc = $about])*
        #[derive(Debug, Clone)]
        pub(crate) struct $name {
            $($(#[doc = $help])+ pub $field: $type,)*
            $(pub $group: $group_type,)*
        }

        impl $crate::job::declare::Options for $name {
            fn declarations() -> &'static [$crate::job::declare::Declaration] {
                use std::sync::LazyLock;

                use $crate::job::declare::{Declaration, Value};

                const HEADING: &str = concat!($($heading)?);
                static ALL: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
                    let own = [$(
                        Declaration::new(
                            stringify!($field),
                            concat!($($help),+),
                            HEADING,
                            <$type as Value>::shape(),
                        )$($(.$method($($argument)?))+)*
                    ),*];
                    [&own[..] $(, <$group_type>::declarations())*].concat()
                });
                &ALL
            }

            fn read_keys(
                keys: &$crate::job::declare::Keys,
                reader: &mut $crate::job::declare::Reader,
            ) -> Option<Self> {
                // Every field is read before any failure counts, so that all mistakes are told.
                $(let $field = reader.field(keys, Self::declaration(stringify!($field)));)*
                $(let $group = <$group_type>::read_keys(keys, reader);)*
                Some(Self { $($field: $field?,)* $($group: $group?,)* })
            }
        }

        /// Under a key of its own, as `cover` has, the struct is a group of options.
        impl $crate::job::declare::Value for $name {
            fn shape() -> $crate::job::declare::Shape {
                let members = <Self as $crate::job::declare::Options>::declarations();
                $crate::job::declare::Shape::Group(members)
            }

            fn read(
                given: &$crate::job::declare::Given,
                declaration: &$crate::job::declare::Declaration,
                reader: &mut $crate::job::declare::Reader,
            ) -> Option<Self> {
                let each = if declaration.is_list() { "each of " } else { "" };
                reader.group(given, &format!("{each}`{}`", declaration.key), &[])
            }
        }
    };
}

/// `option!(Solving.timeout)` is that option as a message names it. It compiles only if the struct
/// has the field, so a message cannot name an option that does not exist.
macro_rules! option {
    ($type:ident.$field:ident) => {{
        let _has_field = |options: &$type| {
            let _ = &options.$field;
        };
        <$type as $crate::job::declare::Options>::declaration(stringify!($field)).setting()
    }};
}

pub(crate) use {option, options};
