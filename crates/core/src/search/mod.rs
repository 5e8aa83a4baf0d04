//! Searches for the games that no theorem solves.
