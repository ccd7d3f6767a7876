import re

from cluck.hosting.minify import read_minified
from cluck.hosting.page_files import web_files

COMMENT = re.compile(r"/\*\*.*?\*/|(?<!\S)// [^\n]*", re.DOTALL)
TEMPLATE = re.compile(r"`(?:\\.|\$\{(?:`[^`]*`|\{[^{}]*\}|[^`{}])*\}|[^`\\])*`", re.DOTALL)


def changed_templates(script):
    source = COMMENT.sub("", script.read_text(encoding="utf-8"))
    minified = read_minified(script).decode()
    return [template for template in TEMPLATE.findall(source) if template not in minified]


def test_no_template_literal_of_the_page_is_changed():
    """rjsmin takes a template inside a template for code. Give the inner one a name of its own."""
    scripts = [file for file in web_files().values() if file.suffix == ".js"]
    assert [template for script in scripts for template in changed_templates(script)] == []


def test_a_nested_template_would_be_noticed(tmp_path):
    script = tmp_path / "nested.js"
    script.write_text("const line = `${name}${late && ` · ${minutes}`}`;\n", encoding="utf-8")
    assert len(changed_templates(script)) == 1


def test_a_style_sheet_is_sent_after_those_that_it_imports(tmp_path):
    (tmp_path / "first.css").write_text("a { color: red; }")
    (tmp_path / "main.css").write_text('/* Both. */\n@import "./first.css";\nb { color: blue; }')
    assert read_minified(tmp_path / "main.css") == b"a{color:red}b{color:blue}"
