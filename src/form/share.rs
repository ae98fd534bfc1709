//! What the Share page of a puzzle is asked to send with the link.

use strum::{IntoStaticStr, VariantArray};

/// The value of `result`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum PuzzleResult {
    /// The puzzle was solved without help. The link gives nothing away.
    Alone,
    /// The same, but a hint or the answer was seen.
    Helped,
    /// The link has the solver's moves.
    Solution,
}
