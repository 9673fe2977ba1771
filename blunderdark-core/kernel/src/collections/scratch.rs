//! Reusable working buffers.

/// A buffer that is kept only to avoid allocating it again. Its contents mean nothing between uses, so a clone starts
/// empty.
#[derive(Debug, Default)]
pub struct Scratch<T>(pub T);

impl<T: Default> Clone for Scratch<T> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
