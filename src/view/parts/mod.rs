//! What several pages have in them.

pub(super) mod address;
pub(super) mod advice;
mod aim;
pub(super) mod button;
pub(super) mod form_fields;
pub(super) mod grid;
pub(super) mod layout;
mod qr;

pub use address::{Address, Reach, Site};
pub use grid::page_bytes;
pub use qr::Qr;
