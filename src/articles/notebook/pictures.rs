//! A notebook's pictures, which are all put inside what is made of it. A browser runs no script in an `<img>`.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::format::{Bundle, joined};
use crate::markup::address::{self, PICTURE_TYPES, SVG};
use crate::markup::nearby::written_out;
use crate::markup::reader::{Report, Surroundings};
use crate::markup::tree::{Picture, Spot, Target};
use crate::platform::Directory;
use crate::{Error, Result, text};

/// The best picture in a bundle, with its media type.
pub fn from_bundle(bundle: &Bundle) -> Option<(&'static str, Picture)> {
    PICTURE_TYPES.into_iter().find_map(|(_, media_type)| {
        let stored = joined(bundle.get(media_type)?);
        // SVG is stored as text in an output, and in base 64 in an attachment.
        let decoded = BASE64_STANDARD.decode(stored.split_whitespace().collect::<String>()).ok();
        let bytes = decoded.or((media_type == SVG).then(|| stored.into_bytes()))?.into();
        Some((media_type, Picture::Held { path: None, media_type, bytes }))
    })
}

/// Where one cell's pictures may come from.
#[derive(Clone, Default)]
pub struct Pictures {
    pub attachments: BTreeMap<String, Bundle>,
    pub folder: Option<Directory>,
}

impl Pictures {
    /// `None` for a picture on the network, outside the notebook's folder, or not there at all.
    pub fn find(&self, address: &str) -> Option<Picture> {
        if address.starts_with("data:") {
            return written_out(address);
        }
        let name = address::decoded(address.split('?').next()?);
        if let Some(attachment) = name.strip_prefix("attachment:") {
            return from_bundle(self.attachments.get(attachment)?).map(|(_, picture)| picture);
        }
        let folder = self.folder.as_ref()?;
        let path = folder.inside(&name)?;
        let (_, media_type) = PICTURE_TYPES
            .into_iter()
            .find(|(extension, _)| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)))?;
        Some(Picture::Held {
            path: None,
            media_type,
            bytes: folder.store.read_at_most(&path, text::MAX_PICTURE_BYTES).ok()?.into(),
        })
    }
}

impl Surroundings for Pictures {
    fn picture(&self, address: &str, report: &mut Report, spot: Spot) -> Result<Picture> {
        Ok(self.find(address).unwrap_or_else(|| {
            report.warn(Error::input("warning-picture", &[("address", &address::excerpt(address))]), spot);
            Picture::Linked(match address::scheme(address).as_deref() {
                Some("http" | "https") => Target::Web(address.to_owned()),
                Some(_) => Target::Nowhere,
                None if address.starts_with("//") => Target::Nowhere,
                None => Target::AsWritten(address.to_owned()),
            })
        }))
    }

    fn target(&self, address: &str, _: &mut Report, _: Spot) -> Result<Target> {
        Ok(Target::AsWritten(address.to_owned()))
    }
}
