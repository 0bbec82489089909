//! `esep serve`, on a port of its own on this machine.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use crate::authoring::{append, starter};
use crate::{esep_in, program, read, write};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(folder: &tempfile::TempDir) -> Self {
        let mut command = program("serve mine --port 0");
        let mut process =
            command.current_dir(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.split('/').nth(2).unwrap().to_owned() }
    }

    fn ask(&self, request: &str, host: &str) -> (u16, String) {
        let (mut stream, mut reply) = (TcpStream::connect(&self.address).unwrap(), Vec::new());
        write!(stream, "{request} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        stream.read_to_end(&mut reply).unwrap();
        let reply = String::from_utf8_lossy(&reply);
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.ask(&format!("GET {path}"), &self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_serves_the_site_on_loopback_and_nothing_else() {
    let folder = starter();
    write(folder.path(), "private.txt", "private");
    let server = Server::start(&folder);
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/").1.contains("Наш кружок"));
    assert!(server.get("/kk/stamps.pdf").1.starts_with("%PDF"));
    assert!(!server.get("/kk/downloads/stamps-kk.html").1.contains("esep-version"));
    let absolute = folder.path().join("private.txt").display().to_string();
    for path in
        ["/../private.txt", "/%2e%2e/private.txt", "/files/../../private.txt", "/esep.toml", "/stamps/ru.md", &absolute]
    {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
    assert_eq!(server.ask("GET /", "elsewhere.invalid"), (403, String::new()));
    assert_eq!(server.ask("DELETE /", "localhost").0, 405);
    let port = server.address.split(':').nth(1).unwrap();
    esep_in(folder.path(), &format!("serve mine --port {port}")).refused(&["--port"]);
}

#[test]
fn it_follows_the_sources_and_outlives_their_faults() {
    let folder = starter();
    let source = read(folder.path(), "mine/stamps/ru.md");
    append(&folder, "mine/stamps/ru.md", "$\\nosuch<script>$");
    let server = Server::start(&folder);
    let (status, page) = server.get("/ru/stamps.html");
    assert!(status == 500 && page.contains("ru.md:") && page.contains("nosuch&lt;script"), "{page}");

    let version = server.get("/.esep-version").1;
    assert_eq!(server.get("/.esep-version").1, version);
    write(folder.path(), "mine/stamps/ru.md", source + "\nДописано.");
    assert_ne!(server.get("/.esep-version").1, version);
    let (status, page) = server.get("/ru/stamps.html");
    assert!(status == 200 && page.contains("Дописано") && !page.contains("esep-report"));

    write(folder.path(), "mine/esep.toml", "format = ");
    let page = server.get("/ru/stamps.html").1;
    assert!(page.contains("Дописано") && page.contains("esep.toml:1: "));
}
