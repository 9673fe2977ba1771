//! Reading a file of any length, a line at a time.

use std::{
    cell::RefCell,
    io::{BufRead, BufReader, Read},
    rc::Rc,
};

use blunderdark_data::Diagnostic;

use crate::input::Opened;

/// The limit is high because a log's header can hold a whole save.
const MAX_LINE_BYTES: u64 = 16 << 20;

/// An iterator over a file's lines. It ends early at a line that can't be read, and puts the error in its
/// [`ErrorSlot`].
pub struct Lines {
    name: String,
    reader: BufReader<Opened>,
    number: usize,
    error_slot: ErrorSlot,
}

/// Holds the error that ended a [`Lines`], so that it can be checked after the iterator has been moved into a parser.
#[derive(Clone, Default)]
pub struct ErrorSlot(Rc<RefCell<Option<Diagnostic>>>);

impl ErrorSlot {
    pub fn check(&self) -> Result<(), Diagnostic> {
        self.0.borrow().clone().map_or(Ok(()), Err)
    }
}

impl Lines {
    pub fn of(name: &str, reader: BufReader<Opened>) -> (Self, ErrorSlot) {
        let error_slot = ErrorSlot::default();
        (Self { name: name.into(), reader, number: 0, error_slot: error_slot.clone() }, error_slot)
    }

    fn read(&mut self) -> Result<Option<String>, Diagnostic> {
        self.error_slot.check()?;
        let mut bytes = Vec::new();
        let read = (&mut self.reader).take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes);
        self.number += 1;
        let error_at = |column, message: String| Diagnostic::at(&self.name, "", self.number, column, message);
        match read.map_err(|error| error_at(1, format!("can't read this line: {error}")))? as u64 {
            0 => return Ok(None),
            1..=MAX_LINE_BYTES => {}
            _ => return Err(error_at(1, format!("this line is past the limit of {} MiB", MAX_LINE_BYTES >> 20))),
        }
        bytes.truncate(bytes.trim_ascii_end().len());
        String::from_utf8(bytes).map(Some).or_else(|error| {
            let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            // A crash can cut the last line in the middle of a character, which is not an encoding error.
            let is_cut = error.utf8_error().error_len().is_none();
            let invalid = error_at(valid.chars().count() + 1, "this is not UTF-8 text".into()).help("save it as UTF-8");
            if is_cut { Ok(Some(valid.into_owned())) } else { Err(invalid) }
        })
    }
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.read().unwrap_or_else(|error| {
            self.error_slot.0.replace(Some(error));
            None
        })
    }
}
