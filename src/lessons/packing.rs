//! JSON made short enough for a link.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use crate::{Error, Result, text};

pub fn packed(value: &impl Serialize) -> Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&serde_json::to_vec(value).map_err(Error::internal)?).map_err(Error::internal)?;
    Ok(BASE64_URL_SAFE_NO_PAD.encode(encoder.finish().map_err(Error::internal)?))
}

/// The stream has a checksum, so a link that was cut or changed is refused.
pub fn unpacked(link: &str) -> Result<Vec<u8>> {
    let (bytes, mut json) = (BASE64_URL_SAFE_NO_PAD.decode(link).map_err(spoilt)?, Vec::new());
    ZlibDecoder::new(&bytes[..]).take(text::MAX_PICTURE_BYTES).read_to_end(&mut json).map_err(spoilt)?;
    Ok(json)
}

pub fn spoilt<T>(_: T) -> Error {
    Error::input("error-link", &[])
}
