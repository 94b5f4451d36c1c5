//! The browser app's large engine, which reads files, generates levels and makes documents. It only
//! fills jobs and hands their outputs to the page. It is fetched when it is first needed. The npm
//! package is this engine too.

mod form;
mod jobs;
mod levels;
mod node;
mod open;
mod print;
mod supplies;
