"""Writing in what the firmware's typed names stand for, so that they cost the box nothing.

- `Mark.until` becomes its place or its stored name, and `Mark(...)` a plain list or dict.
- A step or an op that is passed to a function becomes its stored id.
- A generic class becomes a plain one, and loses its overloads.
- The flow of a `Task` becomes its name, and an import that only served to name it goes.
- An op loses its `@nature`, and `ids_with(...)` becomes the ids of the ops that have one.

The module that has the step or flow then need not be loaded until it is run.
"""

import ast
from collections.abc import Mapping
from dataclasses import dataclass

from batbox.errors import Failed
from batbox.flash.building.linker import Symbol
from batbox.flash.building.scopes import bound_in
from batrules.skirmish.engine import natures

_SHAPES = "batrules.shapes"
_LISTED, _KEYED = (_SHAPES, "Listed"), (_SHAPES, "Keyed")
# Calls that only tell the type checker about their last argument.
_TRANSPARENT = {(_SHAPES, name) for name in ("cast", "Field", "Count", "Unchecked")}
_TRANSPARENT |= {("batrules.calls", "id_of"), ("batrules.calls", "as_list")}
_GENERIC = (_SHAPES, "Generic")
_NATURES = natures.__name__
_NATURE, _IDS_WITH = (_NATURES, "nature"), (_NATURES, "ids_with")
_TASK = ("batdevice.tasks", "Task")
_FLOWS = "batdevice.flows."


@dataclass(frozen=True)
class _Shape:
    is_list: bool
    places: dict[str, int | str]  # by the name of each slot or field


def write_in(sources: Mapping[str, str], ids: Mapping[Symbol, str]) -> dict[str, str]:
    """Takes and gives source text by module name. `ids` has those of the steps and ops."""
    modules = {name: _Module(name, text, sources) for name, text in sources.items()}
    shapes: dict[Symbol, _Shape] = {_LISTED: _Shape(True, {}), _KEYED: _Shape(False, {})}
    while any([module.take_shapes(shapes) for module in modules.values()]):  # noqa: C419
        pass  # a shape may extend one that a later module declares
    return {name: _Writer(module, shapes, ids).write() for name, module in modules.items()}


class _Module:
    def __init__(self, name: str, text: str, others: Mapping[str, str]) -> None:
        self.name, self.tree = name, ast.parse(text, name)
        self.symbols: dict[str, Symbol] = {own: (name, own) for own in bound_in(self.tree.body)}
        for statement in list(self.tree.body):
            if isinstance(statement, ast.ImportFrom) and statement.module:
                for alias in statement.names:
                    whole = f"{statement.module}.{alias.name}"
                    symbol = (whole, "") if whole in others else (statement.module, alias.name)
                    self.symbols[alias.asname or alias.name] = symbol
                if statement.module in (_SHAPES, _NATURES):
                    self.tree.body.remove(statement)
            elif isinstance(statement, ast.FunctionDef) and (name, statement.name) in _TRANSPARENT:
                self.tree.body.remove(statement)  # no call of it is left

    def symbol(self, node: ast.AST) -> Symbol | None:
        """What a `name` or a `module.name` refers to."""
        match node:
            case ast.Name(name, ast.Load()):
                return self.symbols.get(name)
            case ast.Attribute(ast.Name() as base, name, ast.Load()):
                module, within = self.symbol(base) or ("", "none")
                return None if within else (module, name)
        return None

    def take_shapes(self, shapes: dict[Symbol, _Shape]) -> bool:
        """Move the classes that extend a known shape to `shapes`. False if there were none."""
        known = len(shapes)
        for node in list(self.tree.body):
            if isinstance(node, ast.ClassDef) and node.bases:
                bases = [shapes.get(self.symbol(base) or ("", "")) for base in node.bases]
                if all(bases):
                    shapes[self.name, node.name] = _declared(node, list(filter(None, bases)))
                    self.tree.body.remove(node)
        return len(shapes) > known


def _declared(node: ast.ClassDef, bases: list[_Shape]) -> _Shape:
    places = {name: place for base in bases for name, place in base.places.items()}
    for statement in node.body:
        match statement:
            case ast.AnnAssign(ast.Name(name)) if bases[0].is_list:
                places[name] = len(places)
            case ast.AnnAssign(ast.Name(name), _, ast.Call(_, [ast.Constant(str(stored))])):
                places[name] = stored
    return _Shape(bases[0].is_list, places)


class _Writer(ast.NodeTransformer):
    def __init__(
        self, module: _Module, shapes: Mapping[Symbol, _Shape], ids: Mapping[Symbol, str]
    ) -> None:
        self._module, self._shapes, self._ids = module, shapes, ids
        self._locals: set[str] = set()
        self._late: dict[str, Symbol] = {}  # what the function in hand imports for itself

    def write(self) -> str:
        return ast.unparse(self.visit(self._module.tree))

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.FunctionDef(decorator_list=[ast.Call(by)]) if self._symbol(by) == _NATURE:
                node.decorator_list = []
                return self._function(node)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                return self._function(node)
            case ast.ClassDef(_, bases):
                node.body = [member for member in node.body if not self._is_overload(member)]
                plain = [base.value if isinstance(base, ast.Subscript) else base for base in bases]
                node.bases = [base for base in plain if self._symbol(base) != _GENERIC]
            case ast.Call():
                return self._call(node)
            case ast.Attribute(base, name) if shape := self._shape(base):
                return ast.Constant(shape.places[name])
            case ast.expr() if self._symbol(node) in self._ids:
                where = f"{self._module.name}, line {node.lineno}"
                problem = f"{where}: the box would not have {ast.unparse(node)} loaded."
                raise Failed(problem, "Call it, pass it to a function, or take its `id_of`.")
        return self.generic_visit(node)

    def _is_overload(self, node: ast.stmt) -> bool:
        decorators = node.decorator_list if isinstance(node, ast.FunctionDef) else []
        return (_SHAPES, "overload") in map(self._symbol, decorators)

    def _function(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda) -> ast.AST:
        """Its arguments and variables hide global names."""
        outer, parts = self._locals, list(ast.walk(node))
        stored = [part for part in parts if isinstance(getattr(part, "ctx", None), ast.Store)]
        arguments = {part.arg for part in parts if isinstance(part, ast.arg)}
        self._locals = outer | arguments | {n.id for n in stored if isinstance(n, ast.Name)}
        imports = [part for part in parts if isinstance(part, ast.ImportFrom)]
        outer_late = self._late
        self._late = outer_late | {
            alias.asname or alias.name: (statement.module or "", alias.name)
            for statement in imports
            for alias in statement.names
        }
        self.generic_visit(node)
        self._locals, self._late = outer, outer_late
        used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
        return _UnusedImports(used).generic_visit(node)

    def _call(self, node: ast.Call) -> ast.expr:
        called = self._symbol(node.func)
        if called == _TASK:
            node.args[0] = ast.Constant(self._flow_name(node.args[0]))
        if called == _IDS_WITH:
            wanted = [getattr(natures, name) for _, name in map(self._symbol, node.args)]
            return ast.Tuple([ast.Constant(id) for id in natures.ids_with(*wanted)], ast.Load())
        if called in _TRANSPARENT:
            return self._argument(node.args[-1])
        node.args = [self._argument(each) for each in node.args]
        for keyword in node.keywords:
            keyword.value = self._argument(keyword.value)
        if shape := self._shape(node.func):
            return _literal(shape, node)
        if called not in self._ids:
            node.func = self._expression(node.func)
        return node

    def _flow_name(self, node: ast.expr) -> str:
        late = self._late.get(node.id) if isinstance(node, ast.Name) else None
        module, name = late or self._symbol(node)
        if not (module.startswith(_FLOWS) and name):
            where = f"{self._module.name}, line {node.lineno}"
            problem = f"{where}: {ast.unparse(node)} is not the name of a flow."
            raise Failed(problem, "Give `Task` a function of a module in `flows`.")
        return f"{module.removeprefix(_FLOWS)}.{name}"

    def _argument(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.IfExp):
            ways = self._argument(node.body), self._argument(node.orelse)
            return ast.IfExp(self._expression(node.test), *ways)
        symbol = self._symbol(node)
        return ast.Constant(self._ids[symbol]) if symbol in self._ids else self._expression(node)

    def _expression(self, node: ast.expr) -> ast.expr:
        written = self.visit(node)
        assert isinstance(written, ast.expr)
        return written

    def _symbol(self, node: ast.expr) -> Symbol:
        base = node.value if isinstance(node, ast.Attribute) else node
        hidden = isinstance(base, ast.Name) and base.id in self._locals
        return (None if hidden else self._module.symbol(node)) or ("", "")

    def _shape(self, node: ast.expr) -> _Shape | None:
        return self._shapes.get(self._symbol(node))


class _UnusedImports(ast.NodeTransformer):
    """Drops a function's own imports of names that it no longer uses."""

    def __init__(self, used: set[str]) -> None:
        self._used = used

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.stmt | None:
        node.names = [alias for alias in node.names if (alias.asname or alias.name) in self._used]
        return node if node.names else None


def _literal(shape: _Shape, call: ast.Call) -> ast.expr:
    named = {shape.places[keyword.arg or ""]: keyword.value for keyword in call.keywords}
    if shape.is_list:
        return ast.List([*call.args, *(named[place] for place in sorted(named))], ast.Load())
    return ast.Dict([ast.Constant(name) for name in named], list(named.values()))
