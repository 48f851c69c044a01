"""Lists what a copy of the package offers to programs. Run it to record a release."""

import argparse
import ast
import inspect
import pkgutil
import sys
import textwrap
from importlib import import_module

PACKAGE = "pysol_spaces_aces"


def assigned(tree):
    for node in ast.walk(tree):
        if isinstance(getattr(node, "ctx", None), ast.Store):
            yield node


def defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            loops = [each for each in ast.walk(node) if isinstance(each, ast.comprehension)]
            local = {name for loop in loops for name in assigned(loop)}
            yield from (n.id for n in assigned(node) if isinstance(n, ast.Name) and n not in local)


def members(kind):
    """Those that our own classes define, on the class or on `self`."""
    for own in (each for each in kind.__mro__ if each.__module__.startswith(PACKAGE)):
        yield from (*vars(own), *getattr(own, "__members__", ()))
        for node in assigned(ast.parse(textwrap.dedent(inspect.getsource(own)))):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
                yield node.attr


def public(names):
    return sorted({name for name in names if not name.startswith("_")})


def parameters(value):
    """For example `(board, seconds=)`, or nothing for what has no signature of ours."""
    made = inspect.isclass(value) and not (
        issubclass(value, Exception) or hasattr(value, "__members__")
    )
    if not (inspect.isfunction(value) or made) or not value.__module__.startswith(PACKAGE):
        return ""
    each = inspect.signature(value).parameters.values()
    return f"({', '.join(one.name + '=' * (one.default is not one.empty) for one in each)})"


def names():
    """Each public name, with its parameters."""
    root, found = import_module(PACKAGE), {}
    offers = {root: root.__all__}
    for _, name, is_package in pkgutil.iter_modules(root.__path__):
        if public([name]) and name not in ("cli", "plugin", "hosts", "lab"):
            module = import_module(f"{PACKAGE}.{name}")
            offers[module] = module.__all__ if is_package else defined_in(module)
    for module, offered in offers.items():
        for name in public(offered):
            value, path = getattr(module, name), f"{module.__name__}:{name}"
            found[path] = parameters(value)
            if isinstance(value, type) and value.__module__.startswith(PACKAGE):
                for member in public(members(value)):
                    found[f"{path}.{member}"] = parameters(getattr(value, member, None))
    return found


def commands():
    parser = import_module(f"{PACKAGE}.cli").build_parser()
    (group,) = (each for each in parser._actions if isinstance(each, argparse._SubParsersAction))
    return {"spaces-aces": parser, **group.choices}


if __name__ == "__main__":
    if sys.argv[1:] == ["flags"]:
        for command, parser in commands().items():
            print(command, *(flag for flag in parser._option_string_actions if flag[1] == "-"))
    else:
        print("\n".join(map("".join, names().items())))
