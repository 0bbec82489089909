//! What a problem is worth, and for what.

use super::Description;
use super::contents::{Entry, Listed, Points, Translated};
use crate::{Error, Integer, Quantity, Result};

const MAX_POINTS: usize = 100;

/// One line of the mark table.
#[derive(Clone)]
pub struct Step {
    /// May be empty.
    pub descriptor: Translated,
    pub points: usize,
}

#[derive(Clone)]
pub struct Grading {
    pub criterion: Translated,
    /// Whether the description gives it points or descriptors. If not, each task is worth one point.
    pub is_given: bool,
    /// For each task; or else one entry, for a problem whose tasks share its points equally.
    pub steps: Vec<Vec<Step>>,
    tasks: usize,
}

impl Grading {
    /// Of a problem with so many parts, in each of so many items.
    pub fn of(description: &Description, entry: &Entry, parts: usize, items: usize) -> Result<Self> {
        let whole = steps(description, &entry.descriptors, entry.points.as_ref())?;
        let of_parts = entry.part.iter().map(|part| steps(description, &part.descriptors, part.points.as_ref()));
        let mut of_parts = of_parts.collect::<Result<Vec<_>>>()?;
        of_parts.resize(parts, Vec::new());
        let are_parts_given = of_parts.iter().any(|steps| !steps.is_empty());
        let is_given = are_parts_given || !whole.is_empty();
        let or_one = |steps: &Vec<Step>| match steps[..] {
            [] => vec![Step { descriptor: Translated::new(), points: 1 }],
            _ => steps.clone(),
        };
        let steps = match (whole.is_empty(), are_parts_given) {
            (true, _) => of_parts.iter().cycle().take(parts * items).map(or_one).collect(),
            (false, false) => vec![whole],
            (false, true) => return Err(Error::input("error-points-beside-parts", &[])),
        };
        Ok(Self { criterion: entry.criterion.clone(), is_given, steps, tasks: parts * items })
    }

    pub fn points(&self) -> usize {
        self.steps.iter().flatten().map(|step| step.points).sum()
    }

    pub fn points_of(&self, task: usize) -> f64 {
        match self.steps.get(task).filter(|_| self.steps.len() == self.tasks) {
            Some(steps) => steps.iter().map(|step| step.points as f64).sum(),
            None => self.points() as f64 / self.tasks as f64,
        }
    }

    /// Whether it has words for the mark table.
    pub fn is_described(&self) -> bool {
        !self.criterion.is_empty() || self.steps.iter().flatten().any(|step| !step.descriptor.is_empty())
    }
}

fn steps(description: &Description, descriptors: &Listed, points: Option<&Points>) -> Result<Vec<Step>> {
    let mut descriptors = description.items(descriptors)?;
    let count = descriptors.len();
    let points = match points {
        None => vec![1; count],
        Some(&Points::Whole(points)) if count <= 1 => vec![points],
        Some(&Points::Whole(points)) if points == count => vec![1; count],
        Some(Points::Each(points)) if points.len() == count => points.clone(),
        Some(Points::Whole(_) | Points::Each(_)) => return Err(Error::input("error-points", &[("count", &count)])),
    };
    descriptors.resize(points.len(), Translated::new());
    let step = |(descriptor, points): (Translated, usize)| {
        Ok(Step { descriptor, points: Integer::from(points).within(1, MAX_POINTS, Quantity::Points)? })
    };
    descriptors.into_iter().zip(points).map(step).collect()
}
