use crate::registry::Entry;

pub(crate) const ENTRIES: &[Entry] = &[];
