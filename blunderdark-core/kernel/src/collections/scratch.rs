//! Working space that is kept only to save allocating it again.

/// A buffer whose contents mean nothing between uses, so a clone starts empty.
#[derive(Debug, Default)]
pub struct Scratch<T>(pub T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
