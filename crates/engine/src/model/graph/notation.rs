//! Reads drawings as people write and paste them: `0-1, 1-2`, `a → b → c`, or one `u v` pair a line.

use super::names::{BATCH, Names};
use super::{Drawing, Kind};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{Reader, excerpt, read_typed};
use std::ops::Range;

pub(crate) const MOST_LINKS: usize = 2_000_000;
const MOST_VERTICES: usize = 2 * MOST_LINKS + 1;
pub(crate) const FURTHEST: i32 = 100_000;

pub(crate) struct DrawingReader<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    pub drawing: Drawing,
    spans: Vec<[u32; 2]>,
    /// The latest links, whose names have no numbers yet.
    batch: Vec<[&'a str; 2]>,
    has_noted_zeros: bool,
    /// Whether a name may stand alone, for a vertex with no edge.
    has_lone_vertices: bool,
    /// Whether a row such as `a, b` is a pair, as in CSV.
    has_comma_pairs: bool,
}

impl<'r, 'a> DrawingReader<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>, kind: Kind) -> Self {
        let names = Names::new(reader.rest().len().min(2 * MOST_VERTICES));
        let drawing = Drawing { kind, names, links: Vec::new(), pins: Vec::new() };
        Self {
            reader,
            drawing,
            spans: Vec::new(),
            batch: Vec::new(),
            has_noted_zeros: false,
            has_lone_vertices: false,
            has_comma_pairs: true,
        }
    }

    /// Where a link was written.
    pub fn span(&self, link: u32) -> Range<usize> {
        let [start, end] = self.spans[link as usize];
        self.reader.span(start as usize..end as usize)
    }

    /// Reads up to the coordinates, or to the `;` that follows the last arc.
    pub fn links(&mut self) -> Result<()> {
        let links_end = self.reader.offset()
            + match self.drawing.kind {
                Kind::Edges => self.reader.rest().len(),
                Kind::Arcs => self.reader.rest().rfind(is_arrow).unwrap_or(0),
            };
        self.links_to(links_end)
    }

    /// As `links`, with lone vertices too. Only a `;` in the next `length` bytes is a separator.
    pub fn links_and_vertices(&mut self, length: usize) -> Result<()> {
        let text = self.reader.rest()[..length].trim();
        self.has_lone_vertices = true;
        self.has_comma_pairs =
            text.contains(['\n', '\r', '(', '[', '{']) && !text.contains(is_dash);
        self.links_to(self.reader.offset() + length)
    }

    fn links_to(&mut self, links_end: usize) -> Result<()> {
        let mut starts_row = true;
        loop {
            starts_row |= self.skip_separators();
            match self.reader.rest().as_bytes() {
                [b';', ..] if self.reader.offset() < links_end => drop(self.reader.advance(1)),
                [] | [b';' | b'|', ..] => break,
                _ => self.chain(std::mem::take(&mut starts_row))?,
            }
        }
        self.number_batch();
        self.note_case();
        Ok(())
    }

    /// Reads `a-b`, `a-b-c` and so on, or a bare pair.
    fn chain(&mut self, starts_row: bool) -> Result<()> {
        let mut start = self.reader.offset();
        let mut from = self.name()?;
        if !self.joiner() && !self.reach_partner(start, starts_row)? {
            self.number_batch();
            return self.add(from).map(drop);
        }
        loop {
            let next_start = self.reader.skip_space();
            let to = self.name()?;
            if self.spans.len() == MOST_LINKS {
                let what = phrase!("the edges of a drawing", "图的边数");
                return Err(Error::limit(what, MOST_LINKS)
                    .at(self.reader.span(start..self.reader.offset())));
            }
            if self.batch.len() == BATCH {
                self.number_batch();
            }
            self.batch.push([from, to]);
            self.spans.push([start as u32, self.reader.offset() as u32]);
            if !self.joiner() {
                return Ok(());
            }
            (from, start) = (to, next_start);
        }
    }

    fn number_batch(&mut self) {
        let Drawing { names, links, .. } = &mut self.drawing;
        self.batch.as_flattened().iter().for_each(|name| names.warm(name));
        for [from, to] in &self.batch {
            links.push([names.find_or_add(from), names.find_or_add(to)]);
        }
        self.batch.clear();
    }

    /// Moves to the second name of a bare pair. It must be on the same line, so that a row of three
    /// numbers is caught, and may follow a comma only if the pair is a whole row, as in CSV.
    /// It says whether there is one, rather than a lone vertex.
    fn reach_partner(&mut self, start: usize, starts_row: bool) -> Result<bool> {
        fn skip_blanks(text: &str) -> &str {
            text.trim_start_matches([' ', '\t'])
        }
        let mut rest = skip_blanks(self.reader.rest());
        if starts_row
            && self.has_comma_pairs
            && let Some(second) = rest.strip_prefix(',').map(skip_blanks)
        {
            let after = second[name_length(second)..].trim_start_matches([' ', '\t', ',']);
            if after.is_empty() || after.starts_with(['\r', '\n', ')', ']', '}', ';', '|']) {
                rest = second;
            }
        }
        if name_length(rest) > 0 {
            self.reader.advance(self.reader.rest().len() - rest.len());
            return Ok(true);
        }
        let starts_item =
            starts_row || self.reader.since(0)[..start].trim_end().ends_with([',', ';']);
        if self.has_lone_vertices && starts_item {
            return Ok(false);
        }
        let name = excerpt(self.reader.since(start));
        let message = match self.drawing.kind {
            Kind::Edges => phrase!(
                "“{0}” is only one end of an edge. Write both, as in 0-{0}.",
                "“{0}”只是边的一端。请写出两端，例如 0-{0}。",
                name
            ),
            Kind::Arcs => phrase!(
                "“{0}” starts no arc. Write arcs as {0}>z, then “;” and the tokens.",
                "“{0}”后面缺少箭头。有向边写作 {0}>z，之后是“;”和各棋子所在的顶点。",
                name
            ),
        };
        Err(self.reader.error(ErrorCode::Syntax, start..self.reader.offset(), message))
    }

    /// Reads a dash or an arrow if one comes next. An arc needs an arrow.
    fn joiner(&mut self) -> bool {
        let mut ahead = self.reader.clone();
        ahead.skip_space();
        let after_shaft = ahead.rest().trim_start_matches(is_dash);
        let after_head = after_shaft.trim_start_matches(is_arrow);
        let needed = if self.drawing.kind == Kind::Arcs { after_shaft } else { ahead.rest() };
        let is_found = after_head.len() < needed.len();
        if is_found {
            self.reader.advance(self.reader.rest().len() - after_head.len());
        }
        is_found
    }

    /// Skips what may stand between two items, and says whether that starts a new row.
    pub fn skip_separators(&mut self) -> bool {
        let (mut length, mut starts_row) = (0, false);
        for byte in self.reader.rest().bytes() {
            match byte {
                b'\n'..=b'\r' | b'(' | b')' | b'[' | b']' | b'{' | b'}' => starts_row = true,
                b' ' | b'\t' | b',' => {}
                _ => break,
            }
            length += 1;
        }
        self.reader.advance(length);
        starts_row
    }

    pub fn name(&mut self) -> Result<&'a str> {
        let written = read_name(self.reader)?;
        let name = without_zeros(written);
        if name.len() < written.len() && !std::mem::replace(&mut self.has_noted_zeros, true) {
            self.note_read_as(written, name);
        }
        Ok(name)
    }

    /// Reads the name of a vertex that the drawing has.
    pub fn known_vertex(&mut self) -> Result<u32> {
        let start = self.reader.skip_space();
        let name = self.name()?;
        let missing = || no_vertex(name).at(self.reader.span(start..self.reader.offset()));
        self.drawing.names.find(name).ok_or_else(missing)
    }

    pub fn note_read_as(&self, written: &str, name: &str) {
        let (written, name) = (excerpt(written), excerpt(name));
        self.reader.note(phrase!(
            "“{}” was read as vertex {}.",
            "“{}”被读作顶点 {}。",
            written,
            name
        ));
    }

    pub fn add(&mut self, name: &str) -> Result<u32> {
        let vertex = self.drawing.names.find_or_add(name);
        if vertex as usize == MOST_VERTICES {
            return Err(Error::limit(
                phrase!("the vertices of a drawing", "图的顶点数"),
                MOST_VERTICES,
            ));
        }
        Ok(vertex)
    }

    fn note_case(&self) {
        let names = &self.drawing.names;
        for name in (0..names.len() as u32).map(|vertex| names.get(vertex)) {
            if name.bytes().any(|byte| byte.is_ascii_uppercase())
                && let Some(twin) = names.find(&name.to_ascii_lowercase())
            {
                return self.reader.note(phrase!(
                    "“{}” and “{}” were read as two vertices.",
                    "“{}”和“{}”被读作两个不同的顶点。",
                    excerpt(name),
                    self.drawing.name(twin)
                ));
            }
        }
    }

    /// Reads `| a: 0 60, b: -40 120`, if it is there.
    pub fn pins(&mut self) -> Result<()> {
        if !self.reader.eat("|") {
            return Ok(());
        }
        loop {
            self.skip_separators();
            if self.reader.is_done() {
                return Ok(());
            }
            let name = self.name()?;
            let vertex = self.add(name)? as usize;
            if !self.reader.eat(":") {
                return Err(self
                    .reader
                    .expected(phrase!("“:” and two coordinates", "“:”和两个坐标")));
            }
            self.skip_separators();
            let point = read_point(self.reader)?;
            self.drawing.pins.resize(self.drawing.vertices(), None);
            self.drawing.pins[vertex] = Some(point);
        }
    }
}

pub(crate) fn read_point(reader: &mut Reader) -> Result<[i32; 2]> {
    let mut point = [0; 2];
    for coordinate in &mut point {
        reader.eat(",");
        let start = reader.skip_space();
        let sign = if reader.eat("-") { -1 } else { 1 };
        let distance = reader.factor()?;
        if distance > FURTHEST as u64 {
            let error = Error::limit(phrase!("a coordinate", "坐标"), FURTHEST);
            return Err(error.at(reader.span(start..reader.offset())));
        }
        *coordinate = sign * distance as i32;
    }
    Ok(point)
}

/// Reads some vertices of `drawing` from a field, however they are joined.
pub(crate) fn read_vertices<const N: usize>(drawing: &Drawing, input: &str) -> Result<[u32; N]> {
    read_typed(input, |field| {
        let mut vertices = [0; N];
        for vertex in &mut vertices {
            field.take_while(|it| is_dash(it) || is_arrow(it) || it == ',');
            let name = without_zeros(read_name(field)?);
            *vertex = drawing.names.find(name).ok_or_else(|| no_vertex(name))?;
        }
        Ok(vertices)
    })
}

fn no_vertex(name: &str) -> Error {
    const VERTEX: Phrase = phrase!("vertex", "顶点");
    crate::base::text::unknown_name(VERTEX, name, &[])
}

fn read_name<'a>(reader: &mut Reader<'a>) -> Result<&'a str> {
    reader.skip_space();
    match name_length(reader.rest()) {
        0 => Err(reader.expected(phrase!("the name of a vertex", "顶点的名字"))),
        length => Ok(reader.advance(length).rest()),
    }
}

fn without_zeros(name: &str) -> &str {
    if !name.starts_with('0') || !name.bytes().all(|byte| byte.is_ascii_digit()) {
        return name;
    }
    &name[name.bytes().take(name.len() - 1).take_while(|&byte| byte == b'0').count()..]
}

fn name_length(text: &str) -> usize {
    let is_letter = |letter| match letter {
        '0'..='9' | 'a'..='z' | 'A'..='Z' | '_' | '\'' | '"' | '&' | '#' | '$' | '@' | '*' => true,
        '\0'..='\u{9F}' | '←'..='⇿' | char::REPLACEMENT_CHARACTER => false,
        _ => !is_dash(letter) && !is_arrow(letter),
    };
    text.find(|letter| !is_letter(letter)).unwrap_or(text.len())
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '=' | '~' | '━' | '⁃' | '⸺' | '⸻' | '﹘' | '\u{AD}')
}

fn is_arrow(letter: char) -> bool {
    matches!(letter, '>' | '→' | '⟶' | '⇒' | '⟹' | '↦' | '➔' | '➜' | '➡' | '￫')
}
