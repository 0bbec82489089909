//! Arranging finished pages on paper.

use typst::layout::{Abs, Frame, Point, Size};
use typst_layout::Page;

use super::Pages;

/// Adds a blank back to an odd number of pages.
pub fn to_whole_leaves(mut pages: Pages) -> Pages {
    let back = pages
        .last()
        .filter(|_| pages.len() % 2 == 1)
        .map(|last| Page { frame: Frame::hard(last.frame.size()), ..last.clone() });
    pages.extend(back);
    pages
}

/// Two documents of half-height pages, each in its own half. Printed on both sides, each half backs onto itself.
pub fn one_above_another(documents: &[Pages]) -> Pages {
    let Some(longest) = documents.iter().max_by_key(|pages| pages.len()) else { return Pages::new() };
    let join = |(index, model): (usize, &Page)| {
        let half = model.frame.size();
        let mut frame = Frame::hard(Size::new(half.x, half.y * 2.0));
        for (pages, top) in documents.iter().zip([Abs::zero(), half.y]) {
            pages.get(index).into_iter().for_each(|page| frame.push_frame(Point::with_y(top), page.frame.clone()));
        }
        Page { frame, ..model.clone() }
    };
    longest.iter().enumerate().map(join).collect()
}
