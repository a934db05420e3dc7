"""No error or warning for people is built from a bare string, which could not be translated."""

import ast
import re

import pytest

from config.setup.extract_sentences import CHECKOUT, source_files

# For each way to tell someone something, the position of the argument that holds the words.
WORDS_AT = {
    "Problem": 2,
    "Refusal": 1,
    "No": 1,
    "Refused": 2,
    "Closing": 1,
    "ValidationError": 0,
    "Invalid": 0,
    "BadFile": 0,
    "add_error": 1,
    "warnings.add": 0,
    "malformed": 0,
    "ambiguous": 0,
    "unreadable": 0,
    "unsupported": 0,
}
# For each way to make a sentence, how many of its first arguments go into the catalogue.
MAKERS = {"sentence": 1, "counted": 2, "located": 3, "name_of": 2}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def lines_with_bare_strings(source):
    module = ast.parse(source)
    return sorted(
        {
            call.lineno
            for scope in (module, *(n for n in ast.walk(module) if isinstance(n, FUNCTIONS)))
            for call in own_nodes(scope)
            if any(is_bare(words, scope, module, set()) for words in words_of(call))
        }
    )


def own_nodes(scope):
    """All that is in a function or a module, but not what is in the functions within it."""
    for child in ast.iter_child_nodes(scope):
        if not isinstance(child, FUNCTIONS):
            yield child
            yield from own_nodes(child)


def words_of(node):
    if not isinstance(node, ast.Call):
        return []
    called = f".{ast.unparse(node.func)}"
    for name, position in WORDS_AT.items():
        if called.endswith(f".{name}"):
            named = [each.value for each in node.keywords if each.arg in ("detail", "message")]
            return node.args[position : position + 1] + named
    return []


def is_bare(node, scope, module, followed):
    """Follows variables and the module's own functions back to where the words are written."""
    if node in followed:
        return False
    followed.add(node)
    match node:
        case ast.Constant(str(text)):
            return bool(re.search("[A-Za-z]", text))
        case ast.Call(ast.Name(name)) if name in MAKERS:
            # A sentence is sound, unless English words are passed to it as a value.
            sources = [(each.value, scope) for each in node.keywords if has_spaces(each.value)]
        case ast.Call(ast.Name(name)):
            functions = [n for n in module.body if isinstance(n, FUNCTIONS) and n.name == name]
            sources = [
                (n.value, function)
                for function in functions
                for n in own_nodes(function)
                if isinstance(n, ast.Return)
            ]
        case ast.Name(name):
            sources = assigned(name, scope) or assigned(name, module)
        case ast.IfExp(_, one, other):
            sources = [(one, scope), (other, scope)]
        case ast.Subscript(value) | ast.Call(ast.Attribute(value, "format" | "get")):
            sources = [(value, scope)]
        case ast.Dict(_, values) | ast.BoolOp(_, values):
            sources = [(value, scope) for value in values]
        case ast.JoinedStr() | ast.BinOp() | ast.FormattedValue():
            # Joining turns even a sentence into plain English.
            if any(isinstance(n, ast.Name) and n.id in MAKERS for n in ast.walk(node)):
                return True
            sources = [(child, scope) for child in ast.iter_child_nodes(node)]
        case _:
            return False
    return any(is_bare(value, where, module, followed) for value, where in sources)


def has_spaces(node):
    return isinstance(node, ast.Constant | ast.JoinedStr) and " " in ast.unparse(node)


def assigned(name, scope):
    return [
        (node.value, scope)
        for node in own_nodes(scope)
        if isinstance(node, ast.Assign) and any(ast.unparse(t) == name for t in node.targets)
    ]


def test_the_server_builds_no_message_from_a_bare_string():
    bare = [
        f"{path.relative_to(CHECKOUT)}:{line}"
        for path in source_files()
        for line in lines_with_bare_strings(path.read_bytes())
    ]
    assert not bare, "Use `sentence` or `counted` at:\n" + "\n".join(bare)


@pytest.mark.parametrize(
    "source",
    [
        'Problem(404, "not_found", "No such table.")',
        'problems.Problem(404, "not_found", detail="No such table.")',
        'Refusal("too_far", f"That is {steps} steps.")',
        'No("paused", "Paused." if paused else sentence("Not paused."))',
        'ValidationError("That name is taken.", "name_taken")',
        'self.warnings.add("Row " + row)',
        'Refusal("late", sentence("Too late.") + advice)',
        'Refusal("long", sentence("{what} is too long.", what="This file"))',
        'def f():\n    detail = "Too late."\n    raise Refusal("late", detail)',
        'LATE = {1: "Too late."}\ndef f():\n    raise Refusal("late", LATE[1])',
        'def why():\n    return "Too late."\nRefusal("late", why())',
    ],
)
def test_the_check_finds_a_bare_string(source):
    assert lines_with_bare_strings(source) == [source.count("\n") + 1]


def test_the_check_accepts_sentences_and_a_librarys_own_message():
    source = """
def f(error):
    detail = counted("{count} seat.", "{count} seats.", count=2)
    Refusal("table_full", detail)
    Problem(400, "malformed", f"{error}.")
"""
    assert lines_with_bare_strings(source) == []
