//! The language in which users write rules.
