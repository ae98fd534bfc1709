//! The handler for the built-in puzzles: their list, the way to one, and a grade's worksheet.

use actix_web::HttpRequest;
use actix_web::web::Data;
use jiff::Timestamp;

use crate::form::{PuzzlesForm, Wanted};
use crate::link::{Dialect, Fields, Format, Link, Route};
use crate::play::puzzles::{Day, Solving};
use crate::view::{formats, pages};
use crate::web::error::{Error, Result};
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

pub async fn show(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    let form = PuzzlesForm::check(Fields::new(request.query_string()), Day::at(Timestamp::now()));
    let PuzzlesForm { wanted, progress, display, format, fields } = &form;
    let go_to = |keep, puzzle: Solving| {
        let href = Link::to_puzzle(puzzle.with_progress(*progress), *display).href();
        Ok(Reply::redirect(keep, &href.on(Route::Game).in_format(*format)))
    };
    if *format != Format::Html {
        Error::check(fields, Dialect::Current, || None)?;
    }
    let page = match (*wanted, format) {
        (Wanted::Game, _) => {
            return Ok(Reply::redirect(Keep::Minutes, &fields.href().on(Route::Game)));
        }
        (Wanted::Numbered(puzzle), _) => return go_to(Keep::Minutes, Solving::of(puzzle)),
        (Wanted::Dated(day), _) => return go_to(Keep::Minutes, Solving::of_day(day)),
        (Wanted::Today(day), _) => return go_to(Keep::Never, Solving::of_day(day)),
        (_, Format::Json) => formats::puzzles_json(*wanted, *display),
        (_, Format::Text) => formats::puzzles_text(*wanted, *display),
        (Wanted::All, _) => pages::puzzles_page(shared.site, &form),
        (Wanted::Worksheet(grade), _) => pages::worksheet_page(shared.site, &form, grade),
        (Wanted::Answers(grade), _) => pages::answers_page(shared.site, &form, grade),
    };
    // An error isn't cached, because a day that is refused now is accepted after midnight.
    let keep = if fields.errors.is_empty() { Keep::Minutes } else { Keep::Never };
    Ok(Reply::new(Media::from(*format), keep, page).bad_if(fields))
}
