//! What the games on graphs share: named vertices, their notation, order, layout and editing.

mod acyclic;
mod adjacency;
mod drawing;
pub(crate) mod editor;
mod layers;
mod names;
mod notation;
mod window;

pub(crate) use acyclic::{Cycle, sinks_first};
pub(crate) use adjacency::Adjacency;
pub(crate) use drawing::{Drawing, Kind};
pub(crate) use layers::{layered, spread};
pub(crate) use notation::{DrawingReader, MOST_LINKS, read_pair};
pub(crate) use window::{MOST_DRAWN, Window};

/// An edge or an arc, by the numbers of its two vertices.
pub(crate) type Link = [u32; 2];

/// A place in a drawing: x to the right and y upwards, where a usual link is about 60 long.
pub(crate) type Point = [i32; 2];
