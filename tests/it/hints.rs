//! Every hint is true under the plain rules.
