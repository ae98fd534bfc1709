//! Every word that a person reads, from the catalogues in `locales/`.
//!
//! Templates call a message as a method of [`Words`]. A sentence that describes some data, such as
//! an error or a mistake, has a function here.

mod cast;
mod catalogue;
mod errors;
mod game;
mod kind;
mod puzzle;
mod variant;

pub use cast::Cast;
pub use catalogue::{Fixed, Words, isolated};
pub use errors::{field_cause, field_error, record_error, unreachable};
pub use fluent_static::Message;
pub use game::{deed, fault, lesson, level, new_match, proof, review_remark, unplayed};
pub use kind::{all_rules, how_to_solve, kind_name, main_rule, preset_name, rules, size};
pub use puzzle::{grade, puzzle_name, reason, result, standing, task};
pub use variant::guide;
