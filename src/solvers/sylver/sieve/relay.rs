//! The root's children, handed out to the threads in ascending order.
//!
//! The child A + k needs little of an earlier child A + j: if k is legal there, only its branch k, which is among its first.
//! So k starts while j is still being walked. The results are folded in order, and so are the steps, which makes both the same
//! on any number of threads.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};

use super::walk::{Cursor, Walk, child_steps};
use super::{Open, Sifted, Task};
use crate::platform::{locked, side_by_side_or_alone};
use crate::solvers::budget::{Limit, Meter};
use crate::solvers::sylver::Goal;
use crate::solvers::sylver::kunz::{Code, ENDLESS, Kunz};
use crate::solvers::sylver::lost_tree::{Branch, LostTree, NO_BRANCHES};

/// A search of fewer steps is over before threads would have started.
const SOLO_STEPS: u64 = 200_000;
/// More could only wait for one another.
const MOST_THREADS: usize = 16;

/// A child that has been handed out and is not yet folded.
struct Child<V> {
    code: Code,
    vector: V,
    /// Its branches below `reached` are these.
    branches: Vec<Branch>,
    reached: Code,
    result: Option<Walked>,
}

struct Walked {
    branch: Result<Branch, Limit>,
    steps: u64,
    open: Vec<Open>,
}

/// The root, as far as its children are folded.
struct Root<'a, 'm, V> {
    meter: &'a mut Meter<'m>,
    /// The last child that was handed out or passed over.
    last: Code,
    /// The last that was folded.
    folded: Code,
    children: VecDeque<Child<V>>,
    branches: Vec<Branch>,
    cursors: Vec<Cursor<V>>,
    won_up_to: Code,
    open: Vec<Open>,
    stopped_by: Option<Limit>,
}

struct Relay<'a, 'm, K: Kunz> {
    kunz: &'a K,
    goal: Goal,
    vector: K::Vector,
    last_gap: Code,
    /// The horizon and the largest move.
    bounds: [Code; 2],
    root: Mutex<Root<'a, 'm, K::Vector>>,
    news: Condvar,
    /// Set when whatever is still being walked will not be folded.
    is_over: AtomicBool,
}

pub fn sift<K: Kunz>(task: Task, kunz: &K, largest: Code, earlier: Sifted, meter: &mut Meter) -> Sifted {
    let Sifted { mut tree, fork, reached, mut open, .. } = earlier;
    open.pop_if(|last| last.members == *task.root);
    let (vector, workers, first_step) = (kunz.pack(task.root), meter.workers(), meter.steps());
    let (last, last_gap) = (reached.or(kunz.code(1)).unwrap_or_default(), kunz.last_gap(&vector));
    let branches = Vec::from_iter(tree.branches(fork).map(|(_, branch)| branch));
    let cursor = |branch: &Branch| Cursor::new(kunz.after(&vector, branch.code, last_gap), *branch);
    let cursors = branches.iter().map(cursor).collect();
    let won_up_to = branches.iter().map(|branch| branch.last_gap).min().unwrap_or(ENDLESS);
    let (children, stopped_by) = Default::default();
    let relay = Relay {
        kunz,
        goal: task.goal,
        vector,
        last_gap,
        bounds: [kunz.code(task.horizon).unwrap_or_default(), largest],
        root: Mutex::new(Root { meter, last, folded: last, children, branches, cursors, won_up_to, open, stopped_by }),
        news: Condvar::new(),
        is_over: AtomicBool::new(false),
    };
    if !relay.work(&tree, Some(first_step + SOLO_STEPS)) {
        side_by_side_or_alone(workers, &[(); MOST_THREADS], |()| relay.work(&tree, None));
    }

    let Root { folded, branches, won_up_to, mut open, stopped_by, .. } =
        relay.root.into_inner().unwrap_or_else(PoisonError::into_inner);
    tree.catch_up();
    let fork = tree.add_fork(&branches);
    let stopped_by = stopped_by.or(fork.err());
    if stopped_by.is_none() && last_gap == ENDLESS && won_up_to >= relay.bounds[0] {
        open.push(Open::new(task.root.clone(), won_up_to, &tree));
    }
    let moves = branches.iter().filter(|branch| branch.is_lost()).map(|branch| tree.number(branch.code)).collect();
    Sifted { moves, stopped_by, tree, fork: fork.unwrap_or(NO_BRANCHES), reached: fork.ok().map(|_| folded), open }
}

impl<K: Kunz> Relay<'_, '_, K> {
    /// Walks one child after another. A thread that is alone leaves off past so many steps, and then gives false.
    fn work(&self, tree: &LostTree, alone_until: Option<u64>) -> bool {
        let meter = locked(&self.root).meter.clone();
        let watcher = |progress| match self.is_over.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => meter.watch(progress),
        };
        let herald = |code: Code, reached: Code, branches: &[Branch]| {
            if alone_until.is_none() {
                self.tell(code, |child| {
                    child.branches.extend(&branches[child.branches.len()..]);
                    child.reached = reached;
                });
            }
        };
        let mut walk = Walk::new(self.kunz, self.bounds, tree.clone(), meter.watched_by(&watcher), &herald);
        while alone_until.is_none_or(|steps| walk.meter.steps() < steps) {
            let Some((code, vector)) = self.next_child(&mut walk) else { return true };
            let first_step = walk.meter.steps();
            let branch = walk.under(vector, code, self.last_gap);
            let result =
                Walked { branch, steps: walk.meter.steps() - first_step, open: std::mem::take(&mut walk.open) };
            self.tell(code, |child| child.result = Some(result));
        }
        false
    }

    fn tell(&self, code: Code, change: impl FnOnce(&mut Child<K::Vector>)) {
        let mut root = locked(&self.root);
        if let Some(child) = root.children.iter_mut().find(|child| child.code == code) {
            change(child);
        }
        while !self.is_over.load(Ordering::Relaxed)
            && let Some(Child { vector, result: Some(walked), .. }) =
                root.children.pop_front_if(|child| child.result.is_some())
        {
            self.fold(&mut root, vector, walked);
        }
        self.news.notify_all();
    }

    fn fold(&self, root: &mut Root<K::Vector>, vector: K::Vector, Walked { branch, steps, open }: Walked) {
        let steps = steps + child_steps(self.kunz, root.cursors.len()) as u64;
        let branch = match root.meter.spend_in_all(steps).and(branch) {
            Ok(branch) => branch,
            Err(limit) => return self.stop(root, limit),
        };
        root.folded = branch.code;
        root.open.extend(open);
        if branch.is_kept() {
            root.won_up_to = root.won_up_to.min(branch.last_gap);
            root.branches.push(branch);
            root.cursors.push(Cursor::new(vector, branch));
            self.is_over.store(branch.is_lost() && self.goal == Goal::OneMove, Ordering::Relaxed);
        }
    }

    fn stop(&self, root: &mut Root<K::Vector>, limit: Limit) {
        root.stopped_by = Some(limit);
        self.is_over.store(true, Ordering::Relaxed);
        self.news.notify_all();
    }

    /// Waits until the next child can be walked, and sets the walk's cursors for it.
    fn next_child(&self, walk: &mut Walk<K>) -> Option<(Code, K::Vector)> {
        let mut guard = locked(&self.root);
        loop {
            let root = &mut *guard;
            let end = if self.last_gap == ENDLESS { self.bounds[0] } else { self.last_gap };
            let is_move =
                |&code: &Code| self.kunz.split(code).1 < self.kunz.modulus() && self.kunz.is_legal(&self.vector, code);
            let code = (root.last + 1..=end.min(root.won_up_to))
                .find(is_move)
                .filter(|_| !self.is_over.load(Ordering::Relaxed))?;
            let is_ready = |child: &Child<K::Vector>| match &child.result {
                Some(walked) => walked.branch.is_ok(),
                None => child.reached > code && self.kunz.is_legal(&child.vector, code),
            };
            if !root.children.iter().all(is_ready) {
                guard = self.news.wait(guard).unwrap_or_else(PoisonError::into_inner);
                continue;
            }
            root.last = code;
            walk.tree.catch_up();
            root.cursors.iter_mut().for_each(|cursor| _ = walk.tree.seek(&mut cursor.next, code));
            walk.cursors.clone_from(&root.cursors);
            for Child { code, vector, branches, result, .. } in &root.children {
                let (next, last_gap) = match result {
                    Some(Walked { branch: Ok(branch), .. }) => (Ok(branch.branches), branch.last_gap),
                    _ => (walk.tree.add_fork(branches), ENDLESS),
                };
                let Ok(next) = next else {
                    self.stop(root, Limit::Memory);
                    return None;
                };
                walk.cursors.push(Cursor::new(*vector, Branch { code: *code, last_gap, branches: next }));
            }
            // An earlier move wins in this child and in all its subtree.
            let is_won = |cursor: &mut Cursor<K::Vector>| {
                let branch = walk.tree.seek(&mut cursor.next, code);
                cursor.last_gap < code || (branch.code == code && branch.last_gap < code)
            };
            if walk.cursors.iter_mut().any(is_won) {
                continue;
            }
            let vector = self.kunz.after(&self.vector, code, self.last_gap);
            root.children.push_back(Child { code, vector, branches: Vec::new(), reached: code, result: None });
            walk.meter.resume_at(root.meter.steps());
            walk.meter.progress.number = walk.tree.number(code).into();
            root.meter.progress = walk.meter.progress;
            walk.earlier_open = root.open.len();
            return Some((code, vector));
        }
    }
}
