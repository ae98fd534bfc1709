//! The files under `/static/`.

use super::reply::{Keep, Media, Reply};
use crate::view::assets;

pub fn find(path: &str, query: &str) -> Option<Reply> {
    if path == "/static/style.css" {
        // During an upgrade, one version may be asked for another's sheet. No cache may keep that.
        let is_ours = query.strip_prefix("v=") == Some(assets::style_version());
        let keep = if is_ours { Keep::Forever } else { Keep::Checked };
        return Some(Reply::new(Media::Css, keep, assets::STYLE));
    }
    let image = assets::image(path.strip_prefix("/static/im/")?)?;
    Some(Reply::new(Media::Svg, Keep::Day, image))
}
