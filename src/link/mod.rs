//! From a query to a checked game, and back. The only place where a game's URL is read or built.
//!
//! [`read`] makes a [`Link`] of a query, with help from [`repair`] if the query was damaged on its
//! way. [`write`](mod@write) makes an [`Href`] of a `Link`.

mod content;
mod error;
mod href;
mod key;
mod notation;
mod read;
mod repair;
mod route;
mod word;
mod write;

pub use content::{Display, Link};
pub use error::{Cause, FieldError};
pub use href::{Href, Spliced};
pub use key::{Key, MAX_QUERY_BYTES};
pub use notation::{parse_day, parse_level, parse_name, parse_number, parse_size};
pub use read::cut::{Dialect, is_cut};
pub use read::draft::check_draft;
pub use read::fields::Fields;
pub use read::link::{check_link, check_progress};
pub use read::path::{with_question_mark, with_right_path};
pub use read::visit::{Visit, check_format, check_play};
pub use route::Route;
pub use word::{Format, Word};
pub use write::splice::MoveHrefs;
