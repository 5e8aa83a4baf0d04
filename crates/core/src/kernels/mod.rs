//! The loops that fill tables of values.
