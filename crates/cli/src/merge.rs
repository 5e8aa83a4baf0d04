use crate::session::{Session, Status};
use std::io;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: &mut Session) -> io::Result<Status> {
    Err(io::ErrorKind::Unsupported.into())
}
