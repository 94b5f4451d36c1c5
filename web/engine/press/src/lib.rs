//! The browser app's large engine, which reads files, generates and makes documents. It is fetched when one
//! of those is first asked for.

mod generate;
mod open;
mod print;
mod save;
mod settings;
mod supplies;
