//! A game as a PNG or an SVG, and the site's icon.

mod diagram;
mod png;
mod svg;

pub use diagram::PAGE;
pub use png::{ICON_SIZES, icon, png};
pub use svg::svg;
