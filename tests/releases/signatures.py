"""The public Python names and how each is called, and whether an old call still binds."""

import ast
import dataclasses
import enum
import inspect
import pkgutil
from importlib import import_module
from inspect import Parameter

import bot.engine

ENTRY_POINTS = (
    "bot.client:MastermindBot",
    "bot.service.service:Service",
    "bot.host:run",
    "bot.cli:main",
)
VALUE = "value"


def public_names():
    """Each name's description, by `module:name` or `module:Class.member`."""
    found = pkgutil.walk_packages(bot.engine.__path__, "bot.engine.")
    modules = ["bot.engine", *(module.name for module in found)]
    names = [f"{module}:{name}" for module in modules for name in _defined_in(module)]
    return {key: text for name in (*names, *ENTRY_POINTS) for key, text in described(name).items()}


def described(name):
    """The name, and its members if it is a class. Nothing if it is gone."""
    try:
        thing = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return {}
    if not inspect.isclass(thing) or not _ours(thing):
        return {name: _description(thing)}
    members = {f"{name}.{member}": text for member, text in sorted(_members(thing).items())}
    return {name: _description(thing), **members}


def broken(released):
    """What a program written against the released names could no longer do."""
    today = {}
    for name in released:
        if "." not in name.partition(":")[2]:
            today |= described(name)
    return [
        f"{name} was {old}, and is {today.get(name, 'gone')}"
        for name, old in released.items()
        if name not in today or not compatible(old, today[name])
    ]


def compatible(old, new):
    (old_kind, _, old_call), (new_kind, _, new_call) = old.partition("("), new.partition("(")
    if old == VALUE:
        return not new_call
    if not old_call or not new_call:
        return old == new
    # A class's kind lists its bases, which `except` and `isinstance` rely on. It may gain more.
    same_kind = set(old_kind.split()) <= set(new_kind.split())
    after = _parsed(new_call)
    return same_kind and all(_binds(after, *call) for call in _calls(_parsed(old_call)))


def _defined_in(module):
    module = import_module(module)
    names = list(getattr(module, "__all__", ()))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names += [part.id for part in _assigned(node, ast.Name)]
    return [name for name in names if not name.startswith("_") and hasattr(module, name)]


def _assigned(tree, kind):
    return [n for n in ast.walk(tree) if isinstance(n, kind) and isinstance(n.ctx, ast.Store)]


def _ours(cls):
    return cls.__module__.startswith("bot.")


def _members(cls):
    members = {}
    for base in filter(_ours, reversed(cls.__mro__)):
        for part in _assigned(ast.parse(inspect.getsource(base)), ast.Attribute):
            if ast.unparse(part.value) == "self":
                members[part.attr] = VALUE
        members |= dict.fromkeys(inspect.get_annotations(base), VALUE)
        members |= {name: _member(cls, name) for name in vars(base) if not name.startswith("_")}
    if issubclass(cls, enum.Enum):
        members |= {name: _member(cls, name) for name in cls.__members__}
    if dataclasses.is_dataclass(cls):
        members |= {field.name: VALUE for field in dataclasses.fields(cls)}
    return {name: text for name, text in members.items() if not name.startswith("_")}


def _member(cls, name):
    thing = getattr(cls, name)
    if isinstance(thing, enum.StrEnum | enum.IntEnum):
        return f"equal to {thing.value!r}"
    return _description(thing) if callable(thing) else VALUE


def _description(thing):
    if isinstance(thing, enum.EnumType):
        return "enum"
    if inspect.isclass(thing) and _ours(thing):
        bases = [b.__name__ for b in thing.__mro__[1:-1] if _ours(b) or b in (Exception, tuple)]
        return " ".join(["class", *bases]) + _call(thing)
    if inspect.iscoroutinefunction(thing):
        return "async" + _call(thing)
    return "def" + _call(thing) if callable(thing) and _is_function(thing) else VALUE


def _is_function(thing):
    return inspect.isroutine(inspect.unwrap(thing)) or hasattr(thing, "callback")  # or a command


def _call(thing):
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # an exception with no __init__ of its own
        return "(*args)"
    bare = [
        Parameter(p.name, p.kind, default=p.empty if p.default is p.empty else ...)
        for p in parameters
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "...")


def _parsed(call):
    return inspect.signature(eval(f"lambda {call.removesuffix(')')}: None"))


def _calls(signature):
    """Every split into positional and named arguments, with and without the optional ones."""
    parameters = list(signature.parameters.values())
    places = [p for p in parameters if p.kind <= Parameter.POSITIONAL_OR_KEYWORD]
    named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    least = sum(p.kind is p.POSITIONAL_ONLY and p.default is p.empty for p in places)
    required = [p.name for p in named if p.default is p.empty and p not in places]
    args = [p.name if p in named else None for p in places]
    for count in range(least, len(places) + 1):
        rest = [p for p in named if p not in places[:count]]
        yield args[:count], [p.name for p in rest]
        yield args[:count], [p.name for p in rest if p.default is p.empty]
    if any(p.kind is p.VAR_POSITIONAL for p in parameters):
        yield [*args, *[None] * 9], required
    if any(p.kind is p.VAR_KEYWORD for p in parameters):
        yield args, [*required, "any_name"]


def _binds(signature, args, names):
    """Each argument is its own name, which shows whether it reaches the same parameter."""
    try:
        bound = signature.bind(*args, **{name: name for name in names}).arguments
    except TypeError:
        return False
    return all(bound.get(name) == name for name in args if name in signature.parameters)
