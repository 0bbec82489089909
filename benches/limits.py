"""Runs esep past each of its limits, and close under them, with 4 GiB of memory.

Usage: python3 benches/limits.py ESEP [PART-OF-A-NAME]
Past a limit the exit status must be 2 within a second, or five for a template. Under one, it must answer within a minute.
"""

import io
import json
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

Files = dict[str, str | bytes]
Case = tuple[str, str, Files]

HUGE = "9" * 10_000
FRONT = '+++\ntitle = "А"\n+++\n'
SHEET = 'format = 1\ntitle.ru = "А"\n'
CERTIFICATE = "esep-sylver-certificate 1\n"


def command(words: str) -> Case:
    return words[:70], words, {}


def article(name: str, body: str, flags: str = "", more: Files | None = None) -> Case:
    return name, f"build mine --lang ru {flags}", {"mine/a/ru.md": FRONT + body, **(more or {})}


def roster(name: str, contents: str | bytes) -> Case:
    return name, "worksheet nim --lang ru --roster list", {"list": contents}


def sheet(name: str, problems: str, variants: int = 1) -> Case:
    return name, f"worksheet own.toml --lang ru --variants {variants}", {"own.toml": SHEET + problems}


def notebook(name: str, *cells: dict[str, object]) -> Case:
    return name, "render n.ipynb", {"n.ipynb": json.dumps({"nbformat": 4, "cells": cells})}


def prose(source: str) -> dict[str, object]:
    return {"cell_type": "markdown", "source": source}


def workbook(strings: str, sheet_data: str) -> bytes:
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {
        "_rels/.rels": f'<Relationships><Relationship Id="a" Type="{office}/officeDocument" Target="xl/workbook.xml"/>'
        "</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{office}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships><Relationship Id="a" Type="{office}/worksheet"'
        ' Target="worksheets/a.xml"/></Relationships>',
        "xl/sharedStrings.xml": strings,
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{sheet_data}</sheetData></worksheet>",
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def past_the_limits() -> Iterator[Case]:
    for words in [
        f"nim 1{HUGE}",
        "nim " + "1 " * 1001,
        "nim 5 --take 10001",
        "nim 5 --octal 0." + "7" * 10_001,
        "grundy --octal 0.77 --up-to 100000000000",
        "grundy --wythoff --up-to 301 --json",
        "frobenius " + " ".join(str(10**9 + step**2) for step in range(100)),
        "frobenius " + " ".join(map(str, range(1000, 12_000))),
        "sylver 16 --replies 1001",
        "coconuts --sailors 100001",
        "coconuts --sailors 1001 --method blue",
        "coconuts --sailors 100001 --half-nut 1",
        "table nim --max 1001",
        "worksheet nim --variants 1001",
    ]:
        yield command(words)
    yield roster("roster: pupils", "".join(f"Ким Әлия{n}\n" for n in range(1001)))
    yield roster("roster: rows", "Ким Әлия\n" * 1_000_000)
    yield roster("roster: bytes", "я" * 11_000_000)
    yield roster("roster: one line", "Ким Әлия;" * 1_000_000)
    yield roster("xlsx: unpacked", workbook(f"<sst><si><t>{'a' * 500_000_000}</t></si></sst>", ""))
    yield roster("xlsx: claimed strings", workbook('<sst uniqueCount="9999999999"></sst>', ""))
    cells = '<row><c t="s"><v>0</v></c></row>' * 10_000
    yield roster("xlsx: one string many times", workbook(f"<sst><si><t>{'a' * 5_000_000}</t></si></sst>", cells))
    yield sheet("sheet: problems", '[[problem]]\nkind = "nim-play"\ncount = 1000000000')
    yield sheet("sheet: values", '[[problem]]\nvalues.a = { from = 1, to = 1000000000 }\ntext.ru = "А"')
    yield sheet("sheet: nesting", "x = " + "[" * 100_000)
    yield notebook("notebook: bytes", prose("a" * 200_000_000))
    yield "notebook: nesting", "render n.ipynb", {"n.ipynb": '{"nbformat": 4, "metadata": ' + "[" * 1_000_000}
    yield notebook("notebook: nested tags", prose("<div>" * 100_000))
    named = " ".join(map(str, range(60_000, 120_000)))
    yield "certificate: position", "verify c", {"c": f"{CERTIFICATE}position {named}\nwinning\n"}
    yield "certificate: moves", "verify c", {"c": f"{CERTIFICATE}position 2 3\nwinning\n" + "lost 2 99999:\n" * 99_999}
    loops = "{% set r = range(end=99999) %}"
    yield article("article: bytes", "а" * 1_100_000)
    yield article("template: lists", loops + "{{ [[...r] for a in r] | length }}")
    yield article("template: ranges", loops + "{{ [range(end=99999) for a in r] | length }}")
    doubling = "{% set_global s = s ~ s %}"
    yield article("template: doubling", '{% set s = "ab" %}{% for a in range(end=99) %}' + doubling + "{% endfor %}")
    yield article("template: replacing", '{{ "aa"' + ' | replace(from="a", to="aaaaaaaaaa")' * 15 + " }}")
    yield article("template: joining", loops + "{{ r | join(sep=r | join) }}")
    yield article("template: output", loops + "{% for a in r %}" + "текст " * 999 + "{% endfor %}")
    yield article("template: capture", loops + "{% set s %}{% for a in r %}{{ r }}{% endfor %}{% endset %}")
    yield article("template: recursion", "{% component c() %}{{<c />}}{% endcomponent c %}{{<c />}}")
    yield article("template: figures", loops + "{% for a in r %}{{ nim_heaps_figure(heaps=[9]) }}\n\n{% endfor %}")
    yield article("template: power", "{{ 10 ** 1000000000 }}")
    yield article("template: brackets", "{{ " + "(" * 100_000 + " }}")
    yield article("nesting: blocks", "::: note\n" * 100_000 + ":::\n" * 100_000)
    yield article("nesting: quotations", ">" * 100_000 + " А")
    yield article("nesting: fractions", "$" + "\\sqrt " * 3000 + "x$")


def past_the_work() -> Iterator[Case]:
    """Inputs that are found to be too hard only by trying."""
    yield command("frobenius " + " ".join(str(10**30 + step) for step in [-(10**15), -1, 10**15, 2 * 10**15 - 1]))


def under_the_limits() -> Iterator[Case]:
    for words in [
        "nim " + f"{HUGE} " * 11,
        "nim " + "12345 " * 999,
        f"nim {HUGE} {HUGE} --octal 0.77",
        f"nim {HUGE} {HUGE[1:]} --wythoff",
        "nim " + "30000 " * 999 + "--octal 0.77",
        "grundy --octal 0." + "7" * 9999,
        "grundy --octal 0.007",
        "grundy --take 1,5000,9999",
        "grundy --wythoff --up-to 300 --json",
        f"frobenius {HUGE} {HUGE[1:]}8 {HUGE[2:]}7 --amount {HUGE}",
        "frobenius 100000007 100000037 100000039 100000049",
        "frobenius " + " ".join(str(7**base % 10**10) for base in range(100, 112)),
        "frobenius " + " ".join(map(str, range(1000, 1999))) + f" --amount {HUGE}",
        f"sylver {HUGE} {HUGE[1:]}8 --time 1",
        f"sylver {HUGE[1:]}7 --time 1",
        "sylver 100000007 100000037 100000039 100000049 --time 1",
        "sylver 16 --replies 1000 --time 1",
        "coconuts --sailors 100000",
        f"coconuts --sailors 1000 --monkey {HUGE} --method fractions",
        f"coconuts --sailors 1000 --monkey {HUGE} --method base --json",
        f"diophantine {HUGE} {7**4999 % 10**4200} 1",
        "table frobenius --max 1000",
        "table coconuts --max 1000",
    ]:
        yield command(words)
    paragraph = "Текст с формулой $x^2$, *словом* и {{ 21 | num }}.\n\n"
    for count in [1000, 10_000]:
        yield article(f"article: {count} paragraphs", paragraph * count)
        yield article(f"article: {count} formulas in a line", "$x$" * count, "--html-only")
        notes = "".join(f"## А {{#a{n}}}\n[А](#a{n})[^{n}]\n\n[^{n}]: А\n\n" for n in range(count // 10))
        yield article(f"article: {count // 10} sections and notes", notes)
        yield notebook(f"notebook: {count} cells", *[prose(paragraph)] * count)
        yield notebook(f"notebook: {count * 10} open formulas", prose("\\begin{a} \\\\( " * count * 10))
        yield notebook(f"notebook: {count} lines of code", {"cell_type": "code", "source": "let x = 1;\n" * count})
    yield article("article: a deep formula", "$" + "\\sqrt{" * 100_000 + "x" + "}" * 100_000 + "$", "--html-only")
    yield notebook("notebook: a deep formula", prose("$" + "{" * 100_000 + "}" * 100_000 + "$"))
    for count in [20, 200]:
        more: Files = {f"mine/s{n}/ru.md": FRONT + paragraph * 100 for n in range(count)}
        yield article(f"site: {count} articles", "А", "--html-only", more)
    yield sheet("sheet: 10 000 combinations", '[[problem]]\nvalues.a = { from = 1, to = 10000 }\ntext.ru = "{{ a }}"')


def run(esep: Path, words: str, files: Files) -> tuple[int | None, float, str]:
    with tempfile.TemporaryDirectory() as folder:
        for name, contents in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        started = time.monotonic()
        try:
            done = subprocess.run(
                [esep, *words.split()],
                cwd=folder,
                capture_output=True,
                timeout=60,
                check=False,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30)),
            )
        except subprocess.TimeoutExpired:
            return None, 60, ""
        return done.returncode, time.monotonic() - started, done.stderr.decode(errors="replace").strip()


def main() -> int:
    esep, wanted, failures = Path(sys.argv[1]).resolve(), "".join(sys.argv[2:]), 0
    groups = [(past_the_limits(), {2}, 1), (past_the_work(), {2}, 60), (under_the_limits(), {0, 3}, 60)]
    for cases, statuses, most in groups:
        for name, words, files in (case for case in cases if wanted in case[0]):
            status, seconds, message = run(esep, words, files)
            is_good = status in statuses and seconds < most * (5 if name.startswith("template") else 1)
            failures += not is_good
            print(f"{'ok  ' if is_good else 'FAIL'} {status} {seconds:5.2f} s  {name}", flush=True)
            if not is_good:
                print(f"     {message[-300:]}")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
