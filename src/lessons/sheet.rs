//! One pupil's sheet, and the problems that the sheets of one level share.

use std::sync::Arc;

use super::deal::Hand;
use super::supply::{Instance, LETTERS, Slot};
use super::{Pupil, SheetCode};
use crate::Result;
use crate::kit::kinds::Level;
use crate::kit::questions::{Command, Question};
use crate::language::Language;

/// The problems of one level, as they are printed.
pub struct Ladder {
    pub level: Level,
    pub slots: Vec<Slot>,
}

impl Ladder {
    pub fn is_written_in(&self, language: Language) -> bool {
        self.slots.iter().all(|slot| slot.wordings.contains_key(&language))
    }

    pub fn has_points(&self) -> bool {
        self.slots.iter().any(|slot| slot.grading.is_given)
    }
}

#[derive(Clone)]
pub struct Sheet {
    pub code: SheetCode,
    pub pupil: Option<Pupil>,
    pub ladder: Arc<Ladder>,
    pub hand: Hand,
}

/// A problem with one part, or one lettered part of a problem.
pub struct Task<'a> {
    pub ladder: &'a Ladder,
    /// The index of its problem.
    pub problem: usize,
    /// Its index among the problem's tasks.
    pub place: usize,
    pub letter: &'static str,
    pub instance: &'a Instance,
    /// The index of its wording among the problem's parts.
    pub part: usize,
}

impl<'a> Task<'a> {
    /// 3б.
    pub fn number(&self) -> String {
        format!("{}{}", self.problem + 1, self.letter)
    }

    pub fn slot(&self) -> &'a Slot {
        &self.ladder.slots[self.problem]
    }

    pub fn question(&self) -> Option<&'a Question> {
        self.instance.questions[self.part].as_ref()
    }

    pub fn command(&self) -> Result<Option<Command>> {
        self.question().map_or(Ok(None), |question| question.command())
    }

    pub fn points(&self) -> f64 {
        self.slot().grading.points_of(self.place)
    }
}

impl Sheet {
    pub fn tasks_of(&self, problem: usize) -> Vec<Task<'_>> {
        let items = self.hand[problem].iter();
        let parts: Vec<_> =
            items.flat_map(|instance| (0..instance.questions.len()).map(move |part| (instance, part))).collect();
        let letters = if parts.len() > 1 { &LETTERS[..] } else { &[""] };
        let tasks = parts.into_iter().zip(letters).enumerate();
        tasks
            .map(|(place, ((instance, part), letter))| Task {
                ladder: &self.ladder,
                problem,
                place,
                letter,
                instance,
                part,
            })
            .collect()
    }

    pub fn tasks(&self) -> impl Iterator<Item = Task<'_>> {
        (0..self.hand.len()).flat_map(|problem| self.tasks_of(problem))
    }
}

/// A task's number as it is printed, from `3б`, `3b`, `3.2` or `3б)*`.
pub fn task_number(typed: &str) -> Option<String> {
    let typed = typed.to_lowercase().replace([' ', ')', '*', '★'], "");
    let typed = typed.trim_end_matches('.');
    let (digits, rest) = typed.split_at(typed.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(typed.len()));
    let is_meant = |&(place, letter): &(usize, &&str)| {
        [letter.to_string(), char::from(b'a' + place as u8).to_string(), format!(".{}", place + 1)]
            .iter()
            .any(|own| own == rest)
    };
    let letter = if rest.is_empty() { "" } else { LETTERS.iter().enumerate().find(is_meant)?.1 };
    Some(format!("{}{letter}", digits.parse::<usize>().ok()?))
}
