//! A board of vertices and edges.

use super::Target;
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Graph {
    pub targets: Vec<Target>,
}

impl Graph {
    pub(super) fn gather<'a>(&'a mut self, targets: &mut Vec<&'a mut Target>) {
        targets.extend(&mut self.targets);
    }
}
