use crate::session::{Session, Status};
use std::io;

#[derive(clap::Args)]
pub struct TableArguments {}

pub fn table(_: TableArguments, _: &mut Session) -> io::Result<Status> {
    Err(io::ErrorKind::Unsupported.into())
}

#[derive(clap::Args)]
pub struct PeriodArguments {}

pub fn period(_: PeriodArguments, _: &mut Session) -> io::Result<Status> {
    Err(io::ErrorKind::Unsupported.into())
}
