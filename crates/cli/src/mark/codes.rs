//! Reads the codes of assignments and answers, as www/playground/homework/codes.ts writes them.

use impartial_engine::exercise::ExerciseTask;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Base64, as URLs have it.
pub const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VERSION: &str = "1";
const MOST_QUESTIONS: usize = 60;
const MOST_POINTS: u32 = 1000;
const LONGEST_NAME: usize = 80;

#[derive(Clone, Copy)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
pub struct Assignment {
    title: String,
    pub questions: Vec<Question>,
}

#[derive(Deserialize)]
pub struct Question {
    pub task: ExerciseTask,
    /// A position; or, with a size, the rulesets to generate one from.
    pub text: String,
    pub size: Option<u32>,
    pub points: u32,
}

#[derive(Clone, Deserialize, PartialEq, Eq, Hash)]
pub struct HandIn {
    pub assignment: String,
    pub name: String,
    pub answers: Vec<Option<String>>,
}

impl Assignment {
    /// Points and wording are left out, so that they can be changed afterwards.
    pub fn id(&self) -> String {
        let lines = self.questions.iter().map(|Question { task, text, size, .. }| {
            let task = match task {
                ExerciseTask::Outcome => "outcome",
                ExerciseTask::Value => "value",
                ExerciseTask::Move => "move",
                ExerciseTask::Beat => "beat",
            };
            format!("\n{task} {} {text}", size.unwrap_or(0))
        });
        format!("{:08x}", hash(&(self.title.clone() + &String::from_iter(lines))))
    }
}

/// FNV-1a.
pub fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// What of a name seeds its version.
pub fn name_key(name: &str) -> String {
    name.replace(' ', "").to_ascii_lowercase()
}

pub fn assignments_in(bytes: &[u8]) -> Vec<Result<Assignment, Unreadable>> {
    codes_in(bytes, "impartial-assignment.", |Assignment { questions, .. }| {
        let is_sound = |it: &Question| {
            it.task != ExerciseTask::Beat
                && it.points <= MOST_POINTS
                && it.size.is_none_or(|size| (1..=5).contains(&size))
        };
        (1..=MOST_QUESTIONS).contains(&questions.len()) && questions.iter().all(is_sound)
    })
}

pub fn hand_ins_in(bytes: &[u8]) -> Vec<Result<HandIn, Unreadable>> {
    codes_in(bytes, "impartial-answers.", |HandIn { name, .. }| {
        (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control)
    })
}

fn codes_in<T: DeserializeOwned>(
    bytes: &[u8],
    marker: &str,
    is_sound: impl Fn(&T) -> bool,
) -> Vec<Result<T, Unreadable>> {
    // A code is ASCII, so this undoes any encoding, and a mail program's wrapping and quoting.
    let kept = bytes.iter().filter(|byte| byte.is_ascii_graphic() && **byte != b'>');
    let text = String::from_iter(kept.map(|byte| char::from(*byte)));
    let read = |code: &str| match code.split_once('.') {
        Some((VERSION, rest)) => unpack(rest).filter(&is_sound).ok_or(Unreadable::Damaged),
        Some((version, _)) if is_version(version) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    };
    text.split(marker).skip(1).map(read).collect()
}

fn is_version(text: &str) -> bool {
    (1..=3).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_digit())
}

fn unpack<T: DeserializeOwned>(code: &str) -> Option<T> {
    let (body, rest) = code.split_once('.')?;
    rest.strip_prefix(&format!("{:08x}", hash(body)))?;
    serde_json::from_slice(&from_base64(body)?).ok()
}

fn from_base64(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0, 0);
    for digit in text.chars() {
        (bits, count) = (bits << 6 | DIGITS.find(digit)?, count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    Some(bytes)
}
