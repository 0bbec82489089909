error-no-articles = There are no articles in { $folder }. An article is a folder in it with the files ru.md and kk.md.
error-no-translation = This file is missing. Write it, or list the languages that you publish in esep.toml, such as languages = ["ru"].
error-encoding = This text is not UTF-8. Save the file as UTF-8.
error-toml = These settings cannot be read: { $detail }
error-format = The file has format { $found }, and this version of esep knows format { $known }. Update esep.
error-front-matter = An article must start with three lines: +++, then title = "The title", then +++ again.
error-template = The template is faulty: { $detail }
error-missing-argument = The argument { $name } is missing. Add { $name }=… inside the brackets.
error-unknown-argument = This call has no argument { $name }. It has these: { $allowed }.
error-no-value = A number is needed here, but there is no value. Check the name, and that the problem has such an answer.
error-not-a-list = “{ $value }” is not a list. Write the numbers in square brackets: [3, 4, 5].
error-tex = The formula “{ $formula }” is faulty: { $detail } Check the names of its commands, and that its braces pair up.
error-block-not-open = This line closes a block that is not open. Remove it, or add the block’s kind: ::: theorem.
error-block-not-closed = This block is not closed. End it with a line of three colons.
error-nesting = Blocks, brackets or lists are nested too deeply. The greatest depth is { $most }.
error-no-caption = This block needs a figure or a table, and then a paragraph with its caption.
error-exhibit-in-text = A figure or a table cannot stand in the middle of text. Put a blank line before the call.
error-reference = Nothing in the article has the id #{ $id }. Check the spelling, or add it: #{ $id } in a block’s first line, or { "{" }#{ $id }{ "}" } after a heading or a formula.
error-repeated-id = The id #{ $id } is already taken. Choose another.
error-empty-link = This link leads to something without a number, so it needs a text. Write one in the square brackets.
error-claim = The computation does not bear this claim out. Mend the numbers, or the text that relies on it.
error-no-format = The file must start with the line format = { $known }
error-template-syntax = The template cannot be read: { $detail }. Check the brackets and quotes. If two braces in a row belong to a formula, put a space between them.
error-unknown-variable = There is no variable { $name }. Check the spelling, or define it: in values.tera for an article, in values or let for a sheet. If these braces belong to a formula, put a space between them.
error-unknown-call = There is no function or filter { $name }. They are all listed in docs/calls.md.
error-misspelt-call = There is no function or filter { $name }. Did you mean { $nearest }?
error-template-loops = The loops take too many turns. The limit for one file is { $most }. Make their ranges smaller.
error-template-size = The template makes too much text or data. The limit is { $most } bytes or items. Make its ranges smaller.
error-template-time = The calls in this file take more than { $most } seconds. Take smaller numbers, or make fewer calls.
error-noun = The forms of “{ $noun }” are not known. Add them to nouns.toml, or take one of these: { $known }.
error-row-length = The list { $row } has the wrong length. It must have { $length } items.
error-cover = The cover is { $id }, but no figure has that id. Check the spelling, or add it: ::: figure #{ $id }
error-base-url = “{ $value }” is not a site’s address. Write it in full, such as https://example.org/circle/
error-print = The PDF could not be typeset: { $detail }. Check the images, the formulas and your own .typ files.
warning-link = The link { $link } leads nowhere. Name a file of the project, another article (../SUBJECT/ru.md), or a full address with https://.
warning-link-id = The link { $link } leads to a page that has no id #{ $id }. Check the spelling.
warning-no-image = The project has no image { $link }. Put it in the article’s folder, and check its name.
warning-image-format = The file { $link } cannot be shown as an image. Save it as PNG, JPEG, SVG, GIF or WebP.
warning-remote-image = The image { $link } loads from the network, so it is missing offline and from the PDF. Save it in the article’s folder.
warning-undefined-label = The footnote or link [{ $label }] is not defined. Add a line that starts with [{ $label }]:
warning-uncited-footnote = Nothing cites this footnote, so it is not shown. Put [^{ $label }] in the text.
warning-stray-tex = “{ $text }” has stayed text. TeX commands work only in formulas. Write $x$ with no spaces inside the dollar signs and no blank lines, close every brace, write \vert for a bar in a table, and \$ for a dollar sign.
warning-many-labels = A formula has only one number, which went to { $id }. Split it into several formulas.
error-formula-length = The formula is too long. The limit is { $most } characters. Check that it is closed, or split it.
error-tex-command = The formula “{ $formula }” has an unknown command, { $command }. Check the spelling. Macros and packages are not supported.
warning-image-width = Only a width in per cent may follow an image: { "{" }width=50%{ "}" }.
error-plain-text = “{ $text }”: only plain text can stand here. Remove the dollar signs; write a table with formulas in Markdown.
error-field-of-call = A dot cannot stand here. First store the call’s result with set, and then take its field.
error-unnamed-argument = The template cannot be read: { $detail }. A name is needed here. Every argument has one too: nim(heaps=[1, 2]).
error-text-in-arithmetic = Text has got into arithmetic. A filter acts before arithmetic does, so put brackets round the whole expression before it. Numbers above 10³⁸ count as text too.
error-toml-key = A name with non-Latin letters or spaces needs quotes, such as ["марка"].
