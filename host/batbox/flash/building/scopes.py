"""Telling a module's global names from its local ones."""

import ast
from collections.abc import Iterable, Iterator
from typing import Any

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Function = ast.FunctionDef | ast.AsyncFunctionDef
_LOCAL = "__"  # ends a local's name, which MicroPython does not keep, so that no global can clash


def bound_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The names that these statements give values to, in their own scope."""
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name
            case ast.Name(name, ast.Store()):
                yield name
            case ast.alias(name, asname):
                yield asname or name
            case ast.ExceptHandler(name=str(name)):
                yield name
                yield from bound_in(node.body)
            case _ if not isinstance(node, ast.Lambda | _Comprehension):
                yield from bound_in(ast.iter_child_nodes(node))


class Scoped(ast.NodeTransformer):
    """Renames locals out of the way, and drops annotations. A subclass rewrites the globals."""

    def __init__(self) -> None:
        self._scopes: list[dict[str, str]] = []  # innermost last
        self._in_class: list[bool] = []

    def rewrite_global(self, node: ast.Name) -> ast.expr:
        raise NotImplementedError

    def local(self, name: str) -> str | None:
        for depth, scope in enumerate(reversed(self._scopes)):
            if name in scope and not (depth and self._in_class[-1 - depth]):
                return scope[name]
        return None

    def visit_Name(self, node: ast.Name) -> ast.expr:
        local = self.local(node.id)
        return ast.Name(local, node.ctx) if local else self.rewrite_global(node)

    def visit_FunctionDef(self, node: _Function) -> Any:
        self._rename(node)
        node.returns = None
        node.decorator_list = [self.visit(each) for each in node.decorator_list]
        outer = {
            name for each in node.body if isinstance(each, ast.Nonlocal) for name in each.names
        }
        scope = {name: name + _LOCAL for name in bound_in(node.body) if name not in outer}
        node.body = self._inside(scope | self._arguments(node.args), node.body)
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> Any:
        [node.body] = self._inside(self._arguments(node.args), [node.body])
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        self._rename(node)
        node.bases = [self.visit(base) for base in node.bases]
        attributes = {name: name for name in bound_in(node.body)}
        node.body = self._inside(attributes, node.body, is_class=True)
        return node

    def visit_ListComp(self, node: _Comprehension) -> Any:
        first = node.generators[0]
        source, first.iter = self.visit(first.iter), ast.Constant(None)  # read from outside
        targets = bound_in(generator.target for generator in node.generators)
        self._scopes.append({name: name + _LOCAL for name in targets})
        self._in_class.append(False)
        self.generic_visit(node)
        del self._scopes[-1], self._in_class[-1]
        first.iter = source
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Any:
        return self.visit(ast.Assign([node.target], node.value)) if node.value else ast.Pass()

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> Any:
        node.name = node.name and (self.local(node.name) or node.name)
        return self.generic_visit(node)

    def visit_Nonlocal(self, node: ast.Nonlocal) -> Any:
        return ast.Nonlocal([self.local(name) or name for name in node.names])

    def _rename(self, node: _Function | ast.ClassDef) -> None:
        node.name = ast.unparse(self.visit_Name(ast.Name(node.name, ast.Store())))

    def _arguments(self, arguments: ast.arguments) -> dict[str, str]:
        arguments.defaults = [self.visit(each) for each in arguments.defaults]
        arguments.kw_defaults = [each and self.visit(each) for each in arguments.kw_defaults]
        named = [*arguments.args, *arguments.kwonlyargs, arguments.vararg, arguments.kwarg]
        for argument in filter(None, named):
            argument.annotation = None
        return {argument.arg: argument.arg for argument in named if argument}

    def _inside(self, scope: dict[str, str], nodes: list[Any], is_class: bool = False) -> list[Any]:
        self._scopes.append(scope)
        self._in_class.append(is_class)
        visited = [self.visit(node) for node in nodes]
        del self._scopes[-1], self._in_class[-1]
        return visited
