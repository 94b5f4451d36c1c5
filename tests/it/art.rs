//! The art of pieces: the built-in sets, and the user's own.
