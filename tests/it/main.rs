//! Tests of the library and the binary from outside. They are one program, which links once.

mod blocks;
mod check;
mod classic_command;
mod edges;
mod fast_paths;
mod generate;
mod outside_tools;
mod packs;
mod pictures;
mod planks;
mod promises;
mod reading;
mod solve;
mod strategies;
mod support;
mod templates;
mod tiles;
mod traffic;
mod writing;
