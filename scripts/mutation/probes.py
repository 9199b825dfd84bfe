"""Finds out whether the code that a mutant would change is run, at almost no cost to the code around it."""

import ast
from collections.abc import Sequence
from pathlib import Path

from mutation.sample import Mutant, span

reached = set[str]()
"""Probed code adds the ids of its mutants here as it runs."""


def take_reached() -> set[str]:
    """The mutants whose code has run since the last call."""
    ids = set(reached)
    reached.clear()
    return ids


def probed(mutants: Sequence[Mutant]) -> dict[Path, str]:
    """The source of each of the mutants' files, unmutated, with a probe wherever a mutant would be."""
    sources = {}
    for path in {mutant.path for mutant in mutants}:
        prober = _Prober([mutant for mutant in mutants if mutant.path == path])
        sources[path] = ast.unparse(prober.generic_visit(ast.parse(path.read_text("utf-8"))))
    return sources


class _Prober(ast.NodeTransformer):
    """Probes the smallest expression, `break` or `continue` that holds each mutant."""

    def __init__(self, mutants: list[Mutant]) -> None:
        self.waiting = mutants

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        if not isinstance(node, ast.pattern | ast.JoinedStr):  # Their parts cannot be replaced by a call.
            self.generic_visit(node)
        if not isinstance(node, ast.expr | ast.Break | ast.Continue):
            return node
        first, last = span(node)
        if not (ids := [mutant.id for mutant in self.waiting if first <= mutant.start and mutant.end <= last]):
            return node
        self.waiting = [mutant for mutant in self.waiting if mutant.id not in ids]
        probe = ast.parse(f"__reached__.update({ids})", mode="eval").body
        return ast.BoolOp(ast.Or(), [probe, node]) if isinstance(node, ast.expr) else [ast.Expr(probe), node]
