//! A file of any length, a line at a time.

use std::{
    cell::RefCell,
    io::{BufRead, BufReader, Read},
    rc::Rc,
};

use blunderdark_data::Diagnostic;

use crate::files::Opened;

/// A log's header can hold a whole save.
const LONGEST_LINE: u64 = 16 << 20;

/// The lines end early at one that can't be read, and [`Trouble`] then says why.
pub struct Lines {
    name: String,
    reader: BufReader<Opened>,
    number: usize,
    trouble: Trouble,
}

/// What went wrong in reading, for whoever has handed the lines on.
#[derive(Clone, Default)]
pub struct Trouble(Rc<RefCell<Option<Diagnostic>>>);

impl Trouble {
    pub fn check(&self) -> Result<(), Diagnostic> {
        self.0.borrow().clone().map_or(Ok(()), Err)
    }
}

impl Lines {
    pub fn of(name: &str, reader: BufReader<Opened>) -> (Self, Trouble) {
        let trouble = Trouble::default();
        (Self { name: name.into(), reader, number: 0, trouble: trouble.clone() }, trouble)
    }

    fn read(&mut self) -> Result<Option<String>, Diagnostic> {
        self.trouble.check()?;
        let mut bytes = Vec::new();
        let read = (&mut self.reader).take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes);
        self.number += 1;
        let fault = |column, message: String| Diagnostic::at(&self.name, "", self.number, column, message);
        match read.map_err(|error| fault(1, format!("can't read this line: {error}")))? as u64 {
            0 => return Ok(None),
            1..=LONGEST_LINE => {}
            _ => return Err(fault(1, format!("this line is past the limit of {} MiB", LONGEST_LINE >> 20))),
        }
        bytes.truncate(bytes.trim_ascii_end().len());
        String::from_utf8(bytes).map(Some).or_else(|error| {
            let valid = String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
            // A crash can cut a line in the middle of a letter.
            let is_cut = error.utf8_error().error_len().is_none();
            let fault = fault(valid.chars().count() + 1, "this is not UTF-8 text".into()).help("save it as UTF-8");
            if is_cut { Ok(Some(valid.into_owned())) } else { Err(fault) }
        })
    }
}

impl Iterator for Lines {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.read().unwrap_or_else(|trouble| {
            self.trouble.0.replace(Some(trouble));
            None
        })
    }
}
