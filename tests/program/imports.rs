//! Which module of the source imports which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};
use walkdir::WalkDir;

/// A path from the crate's root.
pub type Names = Vec<String>;

/// Each file under a folder, with `/` in its path.
pub fn files(folder: &str) -> Vec<(String, String)> {
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| {
        Some((file.path().display().to_string().replace('\\', "/"), fs::read_to_string(file.path()).ok()?))
    };
    files.filter_map(read).collect()
}

/// Each module, with a module that defines something that it names. Re-exports are followed.
pub fn imports(files: &[(String, String)]) -> BTreeSet<(Names, Names)> {
    let module_of = |path: &str| -> Names {
        let names = path.trim_end_matches(".rs").split('/').skip(1);
        names.filter(|name| !matches!(*name, "mod" | "lib")).map(str::to_owned).collect()
    };
    let mut crawl = Crawl { modules: files.iter().map(|(path, _)| module_of(path)).collect(), ..Crawl::default() };
    for (path, text) in files {
        crawl.current = module_of(path);
        crawl.is_root = crawl.current.is_empty();
        crawl.visit_file(&syn::parse_file(text).unwrap());
    }
    crawl.named.iter().map(|(module, item)| (module.clone(), crawl.home_of(item))).collect()
}

#[derive(Default)]
struct Crawl {
    modules: BTreeSet<Names>,
    current: Names,
    is_root: bool,
    named: Vec<(Names, Names)>,
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<Names, Names>,
}

impl Crawl {
    /// `None` for a path into another crate.
    fn absolute(&self, path: &[String]) -> Option<Names> {
        let supers = path.iter().take_while(|name| *name == "super").count();
        let from_here = [&self.current[..self.current.len() - supers], &path[supers..]].concat();
        match path[0].as_str() {
            "crate" => Some(path[1..].to_vec()),
            "super" => Some(from_here),
            _ => self.modules.contains(&from_here[..=self.current.len()]).then_some(from_here),
        }
    }

    fn home_of(&self, item: &[String]) -> Names {
        let depth = (0..=item.len()).rfind(|&depth| self.modules.contains(&item[..depth])).unwrap();
        match item.get(..=depth).and_then(|name| self.aliases.get(name)) {
            Some(meant) => self.home_of(&[meant, &item[depth + 1..]].concat()),
            None => item[..depth].to_vec(),
        }
    }
}

/// Each path in a `use`, with the name that it gets.
fn leaves(tree: &UseTree, start: &[String]) -> Vec<(Names, String)> {
    let with = |name: &syn::Ident| if name == "self" { start.to_vec() } else { [start, &[name.to_string()]].concat() };
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &with(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, start)).collect(),
        UseTree::Name(name) => vec![(with(&name.ident), with(&name.ident).pop().unwrap())],
        UseTree::Rename(name) => vec![(with(&name.ident), name.rename.to_string())],
        UseTree::Glob(_) => vec![(start.to_vec(), "*".to_owned())],
    }
}

impl Visit<'_> for Crawl {
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_some() && module.ident != "tests" {
            self.current.push(module.ident.to_string());
            self.modules.insert(self.current.clone());
            visit::visit_item_mod(self, module);
            self.current.pop();
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        for (path, name) in leaves(&item.tree, &[]) {
            let Some(meant) = self.absolute(&path) else { continue };
            // The root only says where the public finds each item.
            if !self.is_root || matches!(item.vis, Visibility::Inherited) {
                self.named.push((self.current.clone(), meant.clone()));
            }
            self.aliases.insert([&self.current[..], &[name]].concat(), meant);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Names = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        let item = self.absolute(&names).filter(|_| names.len() > 1);
        self.named.extend(item.map(|item| (self.current.clone(), item)));
        visit::visit_path(self, path);
    }
}

/// The modules that are in a circle with others of the same folder. A folder counts as one module with all that is in it.
pub fn circles(imports: &BTreeSet<(Names, Names)>) -> BTreeSet<String> {
    let of_siblings = |(from, to): &(Names, Names)| {
        let shared = from.iter().zip(to).take_while(|(one, other)| one == other).count();
        Some((from.get(..=shared)?.join("::"), to.get(..=shared)?.join("::")))
    };
    let mut edges: BTreeSet<(String, String)> = imports.iter().filter_map(of_siblings).collect();
    loop {
        let (starts, ends): (BTreeSet<String>, BTreeSet<String>) = edges.iter().cloned().unzip();
        if starts == ends {
            return starts;
        }
        edges.retain(|(from, to)| ends.contains(from) && starts.contains(to));
    }
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let source = |last: &str| {
        let files = [
            ("src/lib.rs", ""),
            ("src/a/mod.rs", "pub use b::B;"),
            ("src/a/b.rs", "use super::{c::{self}};"),
            ("src/a/c.rs", last),
        ];
        circles(&imports(&files.map(|(path, text)| (path.to_owned(), text.to_owned()))))
    };
    assert!(source("fn f(_: crate::a::B) {}").iter().eq(["a::b", "a::c"]));
    assert!(source("fn f(_: crate::a::Own) {}").is_empty());
}
