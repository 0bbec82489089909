//! Pictures and figures. Word shows no SVG without a copy in pixels, so those are drawn first.

use serde::Serialize;
use typst::foundations::Bytes;
use typst::visualize::{ExchangeFormat, ImageFormat, RasterFormat, RasterImage};

use super::package::escaped;
use super::{TEXT_WIDTH, Writer};
use crate::Result;
use crate::exhibits::{Exhibit, Figure};
use crate::markup::tree::{Image, Picture, Width};
use crate::platform::digest;
use crate::writers::typst as as_typst;

/// In points.
const PIXEL: f64 = 0.65;
const TALLEST: f64 = 500.0;

/// A picture that is in the file.
#[derive(Clone)]
pub struct Placed {
    id: String,
    /// Its own width and height, in points.
    size: [f64; 2],
}

/// For `figure.typ`.
#[derive(Serialize)]
struct Drawn {
    code: String,
}

impl Writer<'_> {
    pub(super) fn figure(&mut self, figure: &Figure) -> Result<String> {
        let code = as_typst::Writer::new(self.language, None).exhibit(&Exhibit::Figure(figure.clone()));
        let placed = self.drawn(code)?;
        Ok(self.drawing(&placed, None, figure.description()))
    }

    /// `None` if there is no picture that can be shown, of which the PDF has warned.
    pub(super) fn image(&mut self, image: &Image) -> Result<Option<String>> {
        let Picture::Held { bytes, .. } = &image.source else { return Ok(None) };
        let name = digest(bytes);
        let placed = match self.pictures.get(&name) {
            Some(placed) => placed.clone(),
            None if let Some((extension, size)) = as_it_is(bytes) => {
                Placed { id: self.package.add_picture(extension, bytes.to_vec()), size }
            }
            None => {
                let mut writer = as_typst::Writer::new(self.language, None);
                let code = writer.image(&Image { width: None, ..image.clone() })?;
                if writer.files.is_empty() {
                    return Ok(None);
                }
                self.press.add_files(writer.files);
                self.drawn(code)?
            }
        };
        self.pictures.insert(name, placed.clone());
        Ok(Some(self.drawing(&placed, image.width, &image.alt)))
    }

    fn drawn(&mut self, code: String) -> Result<Placed> {
        if !self.pictures.contains_key(&code) {
            let (png, size) = self.press.picture("figure", &Drawn { code: as_typst::whole(&code) })?;
            self.pictures.insert(code.clone(), Placed { id: self.package.add_picture("png", png), size });
        }
        Ok(self.pictures[&code].clone())
    }

    fn drawing(
        &mut self,
        Placed { id, size: [width, height] }: &Placed,
        wanted: Option<Width>,
        description: &str,
    ) -> String {
        const UNITS_IN_POINT: f64 = 12_700.0;
        let room = TEXT_WIDTH as f64 / 20.0;
        let wanted = match wanted {
            Some(Width::Percent(percent)) => room * f64::from(percent) / 100.0,
            Some(Width::Pixels(pixels)) => f64::from(pixels) * PIXEL,
            None => *width,
        };
        let scale = (wanted.min(room) / width).min(TALLEST / height) * UNITS_IN_POINT;
        let size = format!(r#"cx="{:.0}" cy="{:.0}""#, width * scale, height * scale);
        self.drawings += 1;
        let name = format!(r#"id="{0}" name="{0}" descr="{1}""#, self.drawings, escaped(description));
        format!(
            concat!(
                r#"<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr {name}/><a:graphic>"#,
                r#"<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>"#,
                r#"<pic:nvPicPr><pic:cNvPr {name}/><pic:cNvPicPr/></pic:nvPicPr>"#,
                r#"<pic:blipFill><a:blip r:embed="{id}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>"#,
                r#"<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>"#,
                r#"</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"#
            ),
            size = size,
            name = name,
            id = id
        )
    }
}

/// The extension and the size of a picture that Word can show. It would not turn a photograph as its camera asks.
fn as_it_is(bytes: &[u8]) -> Option<(&'static str, [f64; 2])> {
    let Some(ImageFormat::Raster(RasterFormat::Exchange(format))) = ImageFormat::detect(bytes) else { return None };
    let extension = match format {
        ExchangeFormat::Png => "png",
        ExchangeFormat::Jpg => "jpeg",
        ExchangeFormat::Gif => "gif",
        ExchangeFormat::Webp => return None,
    };
    let image = RasterImage::plain(Bytes::new(bytes.to_vec()), format).ok()?;
    let pixel = 72.0 / image.dpi().unwrap_or(72.0);
    let size = [image.width(), image.height()].map(|pixels| f64::from(pixels) * pixel);
    image.exif_rotation().is_none_or(|turn| turn == 1).then_some((extension, size))
}
