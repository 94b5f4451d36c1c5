//! Tests of the library and the binary from outside. They are one program, which links once.

mod check;
mod classic_command;
mod outside_tools;
mod pictures;
mod reading;
mod solve;
mod support;
mod templates;
mod traffic;
mod writing;
