//! What the games on graphs share: adjacency, order and layout.

mod acyclic;
mod adjacency;
mod layers;

pub(crate) use acyclic::{Cycle, sinks_first};
pub(crate) use adjacency::Adjacency;
pub(crate) use layers::spread;

/// An edge or an arc, by the numbers of its two vertices.
pub(crate) type Link = [u32; 2];
