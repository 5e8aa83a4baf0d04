//! A graph written as a grid: `.` is a square, `#` a wall, and `S` the square of a token.

use super::names::Names;
use super::{Drawing, Kind, Remains};
use crate::base::error::{Error, ErrorCode, Result};
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::Reader;

const MOST_SQUARES: u64 = 1_000_000;
pub(super) const START: Phrase = phrase!("an S for the token", "表示棋子的 S");

/// Its vertices are all its squares, row by row.
pub(crate) struct Maze {
    pub columns: usize,
    pub is_open: Vec<bool>,
}

/// No name of a vertex holds a point or a slash.
pub(super) fn is_maze(text: &str, has_start: bool) -> bool {
    let is_bare = |it: char| it == '#' || it.is_whitespace() || has_start && it == 'S';
    let is_walls = text.chars().all(is_bare) && !text.trim().is_empty();
    is_walls || text.contains(['.', '/', '…']) && !text.contains(['-', ';', '|'])
}

pub(crate) fn text(is_open: &[bool], columns: usize, token: Option<u32>) -> String {
    let mut text = String::new();
    for (square, &is_open) in is_open.iter().enumerate() {
        text.extend((square > 0 && square % columns == 0).then_some('/'));
        text.push(if token == Some(square as u32) {
            'S'
        } else if is_open {
            '.'
        } else {
            '#'
        });
    }
    text
}

impl Maze {
    /// The maze, and its start.
    pub(super) fn read(reader: &mut Reader, has_start: bool) -> Result<(Self, Option<u32>)> {
        let ends = reader.row_ends();
        let (mut maze, mut start) = (Self { columns: 0, is_open: Vec::new() }, None);
        while !reader.is_done() {
            let length = reader.rest().find(|it| ends.contains(it));
            let mut row = reader.advance(length.unwrap_or(reader.rest().len()));
            let (first, place) = (maze.is_open.len(), row.offset()..reader.offset());
            while let Some(letter) = row.peek() {
                match letter {
                    '.' | '#' => maze.is_open.push(letter == '.'),
                    ',' | '"' => {}
                    '…' => maze.is_open.extend([true; 3]),
                    'S' | 's' | '@' if has_start && start.is_none() => {
                        start = Some(maze.is_open.len() as u32);
                        maze.is_open.push(true);
                    }
                    _ if has_start => {
                        return Err(
                            row.expected(phrase!("“.”, “#” or one “S”", "“.”、“#”或唯一的“S”"))
                        );
                    }
                    _ => return Err(row.expected(phrase!("“.” or “#”", "“.”或“#”"))),
                }
                row.advance(letter.len_utf8());
            }
            Error::check_limit(
                phrase!("the squares of a maze", "迷宫的格数"),
                maze.is_open.len() as u64,
                MOST_SQUARES,
            )
            .map_err(|error| error.at(reader.span(place.clone())))?;
            let length = maze.is_open.len() - first;
            if first > 0 && length != maze.columns || length == 0 {
                let message = phrase!(
                    "This row has {} {0|square|squares}, but the first has {}.",
                    "这一行有 {} 格，而第一行有 {} 格。",
                    length,
                    maze.columns
                );
                return Err(reader.error(ErrorCode::Invalid, place, message));
            }
            maze.columns = length;
            reader.eat_any(&["/", "\\", ","]);
        }
        Ok((maze, start))
    }

    pub fn rows(&self) -> usize {
        self.is_open.len() / self.columns
    }

    /// A vertex's row and column.
    pub fn square(&self, vertex: u32) -> [usize; 2] {
        [vertex as usize / self.columns, vertex as usize % self.columns]
    }

    pub(super) fn into_remains(self) -> Remains {
        let (mut names, mut links) = (Names::new(0), Vec::new());
        for vertex in 0..self.is_open.len() as u32 {
            let [row, column] = self.square(vertex);
            names.find_or_add(&format!("r{}c{}", row + 1, column + 1));
            links.extend((column > 0).then(|| [vertex - 1, vertex]));
            links.extend((row > 0).then(|| [vertex - self.columns as u32, vertex]));
        }
        Remains::new(Drawing { kind: Kind::Edges, names, links, pins: Vec::new() }, Some(self))
    }
}
