//! What several pages have in them.

mod address;
mod aim;
mod button;
mod form_fields;
mod grid;
mod layout;
mod name_form;
mod qr;
mod snippets;

pub use address::{Address, Reach};
pub use button::{Button, Choice};
pub use form_fields::{PlayerFields, Sent, SummaryLine, TextField};
pub use grid::{Grid, page_bytes};
pub use layout::Layout;
pub use name_form::NameForm;
pub use qr::Qr;
pub use snippets::Snippets;
