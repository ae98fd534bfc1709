//! What a page, a text, a JSON document or a picture shows. Templates only lay it out.

mod advice;
pub mod assets;
mod cells;
pub mod formats;
mod markup;
pub mod pages;
pub mod parts;
pub mod pictures;
mod scene;
mod site;
mod small_boards;

pub use scene::GameReport;
pub use site::{Home, Site};
