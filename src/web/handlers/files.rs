//! The files that are built into the binary.

use actix_web::HttpRequest;
use actix_web::web::{Data, Path};

use crate::link::Visit;
use crate::view::{assets, formats, pictures};
use crate::web::error::{Error, Result};
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

pub async fn robots() -> Reply {
    Reply::new(Media::Text, Keep::Day, assets::ROBOTS)
}

pub async fn speculation_rules() -> Reply {
    Reply::new(Media::SpeculationRules, Keep::Day, assets::SPECULATION_RULES)
}

pub async fn manifest(shared: Data<Shared>, request: HttpRequest) -> Reply {
    let (_, language) = Visit::preferences(request.query_string());
    let path = format!("{}/", shared.prefix());
    Reply::new(Media::Manifest, Keep::Day, formats::manifest(shared.site, &path, language))
}

pub async fn icon(shared: Data<Shared>, request: HttpRequest, size: u16) -> Result<Reply> {
    let png = shared.pictures.run(shared.visitor(&request), move || pictures::icon(size)).await?;
    Ok(Reply::new(Media::Png, Keep::Day, png.ok_or(Error::Broken)?))
}

pub fn style(request: &HttpRequest, sheet: &'static str) -> Reply {
    // During an upgrade, a page may ask for another version's sheet. Don't cache the wrong one.
    let is_ours = request.query_string().strip_prefix("v=") == Some(assets::style_version());
    let keep = if is_ours { Keep::Forever } else { Keep::Checked };
    Reply::new(Media::Css, keep, sheet)
}

pub async fn image(file: Path<String>) -> Result<Reply> {
    let image = assets::image(&file).ok_or(Error::NotFound(None))?;
    Ok(Reply::new(Media::Svg, Keep::Day, image))
}
