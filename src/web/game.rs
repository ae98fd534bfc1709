//! The handlers for a game on one screen: its page, its picture and its set-up.

use actix_web::http::StatusCode;

use super::Shared;
use super::problem::Problem;
use super::reply::{Keep, Media, Reply};
use crate::engine;
use crate::link::{Dialect, Fields, Form, Format, Link, Visit};
use crate::view::{Analysis, GamePage, GameText, SetupPage, game_json, picture, render, words};

fn read(query: &str, dialect: Dialect) -> Result<Visit, Problem> {
    let mut fields = Fields::new(query);
    let visit = Visit::read(&mut fields, dialect);
    Problem::check(&fields, || Some(visit.link.href().on("./")))?;
    Ok(visit)
}

/// Shows a game. If a move is due first, by `play=` or by the computer, it redirects to the result.
pub async fn show(shared: &Shared, query: &str, dialect: Dialect) -> Result<Reply, Problem> {
    let Visit { mut link, play, format } = read(query, dialect)?;
    let refusal = match play {
        Some(_) if link.computer_to_move().is_some() => Some(words::COMPUTERS_TURN.to_owned()),
        Some(cell) => {
            link.after(cell).map(|next| link = next).err().map(|why| words::refusal(cell, why))
        }
        None => None,
    };
    let replies = refusal.is_none() && link.review.is_none() && link.computer_to_move().is_some();

    let (link, analysis) = if replies || Analysis::is_needed(&link) {
        let think = move || {
            let link = replies.then(|| computer_move(&link)).flatten().unwrap_or(link);
            let analysis = Analysis::of(&link);
            (link, analysis)
        };
        shared.searches.run(think).await?
    } else {
        (link, Analysis::default())
    };

    let notice = refusal.as_deref();
    let body = match format {
        Format::Html => GamePage::html(&link, &analysis, notice, shared.base()),
        Format::Text => GameText::text(&link, &analysis, notice),
        Format::Json => game_json(&link, &analysis, notice),
    };
    let reply = Reply::new(format.into(), Keep::Minutes, body);
    Ok(match notice {
        // A person who clicks a taken cell has done nothing wrong, but a script should notice.
        Some(_) if format != Format::Html => reply.status(StatusCode::CONFLICT),
        None if replies || play.is_some() => {
            reply.see_other(link.href().in_format(format).as_str())
        }
        _ => reply,
    })
}

fn computer_move(link: &Link) -> Option<Link> {
    let cell = engine::choose(&link.game, link.computer?.level, link.score.rounds())?;
    link.after(cell).ok()
}

pub async fn picture(shared: &Shared, query: &str) -> Result<Reply, Problem> {
    let link = read(query, Dialect::Current)?.link;
    let png = shared.pictures.run(move || picture::png(&link)).await?;
    Ok(Reply::new(Media::Png, Keep::Day, png))
}

/// Shows the set-up forms or, when one has been sent with no mistake in it, starts that game.
pub fn set_up(query: &str) -> Reply {
    let form = Form::read(query);
    if form.is_submitted && form.fields.faults.is_empty() {
        Reply::new(Media::Text, Keep::Minutes, "").see_other(form.wanted.href().on("./").as_str())
    } else {
        forms_page(&form)
    }
}

pub fn forms_page(form: &Form) -> Reply {
    let page = |keep| Reply::new(Media::Html, keep, render(&SetupPage::new(form), 8_000));
    match Problem::check(&form.fields, || None) {
        Ok(()) => page(Keep::Minutes),
        Err(_) if form.format == Format::Html => page(Keep::Never).status(StatusCode::BAD_REQUEST),
        Err(problem) => problem.reply(form.format, 0),
    }
}
