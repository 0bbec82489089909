//! The QR code that leads from a sheet to the pupil's page.

use std::collections::BTreeMap;

use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

use super::compose::Composer;
use super::practice::{PUPILS_PAGE, problems_in_link};
use super::scribe::Fragment;
use crate::language::say;
use crate::markup::tree::{Content, Image, Inline, Picture, Spot, Width};
use crate::{Error, Result};

/// A longer one would need a code more than 4 cm wide.
const LONGEST_LINK: usize = 1000;
/// In millimetres. An office printer and a cheap camera manage no less.
const LEAST_MODULE: f64 = 0.38;
const LEAST_SIDE: f64 = 16.0;
const PIXELS_IN_MILLIMETRE: f64 = 72.0 / 25.4 / 0.65;

#[derive(Clone, Serialize)]
pub struct Practice {
    pub link: String,
    pub caption: String,
    pub picture: Fragment,
}

/// For each sheet. An exam has none.
pub fn of_sheets(composer: &Composer) -> Result<Vec<Option<Practice>>> {
    let (lesson, language) = (composer.lesson, composer.language);
    let Some(address) = lesson.header.workshop.as_ref().filter(|_| lesson.secret.is_none()) else {
        return Ok(vec![None; lesson.sheets.len()]);
    };
    let last_of_level = BTreeMap::from_iter(lesson.sheets.iter().map(|sheet| (sheet.code.level, sheet)));
    let problems =
        last_of_level.into_iter().map(|(level, sheet)| Ok((level, problems_in_link(lesson, sheet, language)?)));
    let problems = problems.collect::<Result<BTreeMap<_, _>>>()?;
    let of_sheet = |sheet: &super::sheet::Sheet| {
        let link = problems[&sheet.code.level]
            .as_ref()
            .map(|own| format!("{address}{PUPILS_PAGE}#{}.{language}{own}", sheet.code));
        let Some(link) = link.filter(|link| link.len() <= LONGEST_LINK) else {
            composer.scribe.warn_once(Error::input("warning-no-qr", &[]));
            return Ok(None);
        };
        let caption = say!(language, "sheet-practice")?;
        let picture = composer.scribe.computed([Content::Paragraph(vec![Inline::Image(image(&link, &caption)?)])])?;
        Ok(Some(Practice { link, caption, picture }))
    };
    lesson.sheets.iter().map(of_sheet).collect()
}

/// Each module is a byte of a PNG with one bit for a pixel, so that no viewer blurs it.
fn image(link: &str, alt: &str) -> Result<Image> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).map_err(Error::internal)?;
    let modules =
        Vec::from_iter(code.to_colors().into_iter().map(|colour| if colour == Color::Dark { 0 } else { u8::MAX }));
    let pixels = Vec::from_iter(modules.chunks(code.width()).flat_map(|row| row.repeat(8)));
    let (mut bytes, side) = (Vec::new(), code.width() as u32 * 8);
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).map_err(Error::internal)?;
    let width = (code.width() as f64 * LEAST_MODULE).max(LEAST_SIDE) * PIXELS_IN_MILLIMETRE;
    Ok(Image {
        source: Picture::Held { path: None, media_type: "image/png", bytes: bytes.into() },
        alt: alt.to_owned(),
        title: String::new(),
        width: Some(Width::Pixels(width as u32)),
        spot: Spot::Line(1),
    })
}
