//! The handler for the position editor.

use actix_web::HttpRequest;
use actix_web::web::Data;

use crate::link::{Dialect, Fields, check_draft};
use crate::view::pages;
use crate::web::error::{Error, Result};
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

pub async fn show(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    let mut fields = Fields::new(request.query_string());
    let (draft, display) = check_draft(&mut fields);
    let rules = draft.board.rules();
    let nearest = || (!rules.is_fixed()).then(|| (draft.href(display), rules));
    Error::check(&fields, Dialect::Current, nearest)?;
    let win_length = match draft.game() {
        Ok(game) if game.is_under_way() => {
            shared.analyst.win_length(shared.visitor(&request), &game).await?
        }
        _ => None,
    };
    // Each cell's link repeats the query.
    let bytes = rules.area() * draft.href(display).query().len();
    let site = shared.site;
    let page = shared
        .run_sized(&request, bytes, move || pages::editor_page(site, &draft, display, win_length));
    Ok(Reply::rendered(Media::Html, Keep::Minutes, page.await?))
}
