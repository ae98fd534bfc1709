//! From a query to a checked game, and back. The only place where a game's URL is read or built.
//!
//! Serde reads a query into [`Fields`], after [`repair`] if something happened to it on its way, and
//! [`check`] makes a [`Link`] of those, or field errors. [`parts`] writes links.

mod check;
mod cut;
mod error;
mod fields;
mod goal;
mod href;
mod key;
mod notation;
mod parts;
mod path;
mod player;
mod position;
mod rebuild;
mod repair;
mod route;
mod series;
mod splice;
mod variant;
mod view;
mod word;

pub use check::{Format, Visit, check_format, check_link, check_play};
pub use cut::is_cut;
pub use error::{Cause, FieldError};
pub use fields::Fields;
pub use goal::Goal;
pub use href::Href;
pub use key::{Key, MAX_QUERY_BYTES};
pub use notation::{parse_number, parse_size};
pub use parts::Links;
pub use path::{with_question_mark, with_right_path};
pub use player::{Avatar, Name, Player};
pub use position::Dialect;
pub use route::Route;
pub use series::{Computer, Opponent, Series};
pub use splice::{MoveHref, MoveHrefs};
pub use view::{Link, View};
pub use word::{Switch, Word, switch};
