"""Lists the mutants of some source files, made by cosmic-ray's operators, and draws a seeded sample of them."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import groupby
from pathlib import Path

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import MutationVisitor
from cosmic_ray.operators.provider import OperatorProvider

Position = tuple[int, int]
"""A line and a column in bytes, as `ast` counts them."""

_SLIPS = {
    "ReplaceBinaryOperator": "Add_Sub Sub_Add Mul_Add Div_Mul FloorDiv_Mul Mod_FloorDiv Pow_Mul "
    "BitOr_BitAnd BitAnd_BitOr BitXor_BitOr LShift_RShift RShift_LShift",
    "ReplaceComparisonOperator": "Eq_NotEq NotEq_Eq Is_IsNot IsNot_Is "
    "Lt_LtE Lt_Gt LtE_Lt LtE_GtE Gt_GtE Gt_Lt GtE_Gt GtE_LtE",
    "ReplaceUnaryOperator": "Delete_Not Delete_USub Delete_Invert",
}
"""The swaps that a programmer might make. The others, such as `<<` for `+`, mostly crash, which flatters tests."""
_OPERATORS = {
    name: OperatorProvider()[name]()
    for name in (
        *(f"{family}_{swap}" for family, swaps in _SLIPS.items() for swap in swaps.split()),
        *("AddNot", "ReplaceAndWithOr", "ReplaceOrWithAnd", "ReplaceTrueWithFalse", "ReplaceFalseWithTrue"),
        *("ReplaceBreakWithContinue", "ReplaceContinueWithBreak", "ZeroIterationForLoop"),
        *("NumberReplacer", "RemoveDecorator"),
    )
}
_PLUMBING = {
    "cache",
    "cached_property",
    "lru_cache",
    "dataclass",
    "overload",
    "property",
    "classmethod",
    "staticmethod",
}
"""Decorators that hold no rule, unlike those that declare a card's ability."""


@dataclass(frozen=True)
class Mutant:
    id: str
    """It stays the same as long as the file's name and the mutated line do."""
    path: Path
    start: Position
    end: Position
    operator: str
    occurrence: int

    def source(self) -> str:
        visitor = MutationVisitor(self.occurrence, _OPERATORS[self.operator])
        return str(visitor.walk(get_ast(self.path.read_text("utf-8"))).get_code())

    def difference(self) -> str:
        """The line as it is, and as the mutant has it."""
        sources = self.path.read_text("utf-8"), self.source()
        before, after = (" ".join(source.split("\n")[self.start[0] - 1].split()) for source in sources)
        return f"{before}  ==>  {'(removed)' if self.operator == 'RemoveDecorator' else after}"


def mutants_of(path: Path) -> list[Mutant]:
    source = path.read_text("utf-8")
    lines, nodes = source.split("\n"), list(ast_nodes(get_ast(source)))
    skipped = [span(node) for node in _not_play(ast.parse(source))]
    mutants, alike = [], Counter[str]()
    for name, operator in _OPERATORS.items():
        places = (place for node in nodes for place in operator.mutation_positions(node))
        for occurrence, place in enumerate(places):
            start, end = ((line, len(lines[line - 1][:column].encode())) for line, column in place)
            if name == "RemoveDecorator":  # The syntax tree's decorator begins after the `@`.
                start = (start[0], start[1] + 1)
            if not any(first <= start < last for first, last in skipped):
                key = f"{path.as_posix()} {name} {lines[start[0] - 1].strip()}"
                alike[key] += 1
                mutants.append(Mutant(_hash(key, alike[key])[:8], path, start, end, name, occurrence))
    return mutants


def shuffled(mutants: Iterable[Mutant], seed: int) -> list[Mutant]:
    """One mutant for each place in the code, in an order that edits to other lines do not disturb."""
    by_place = (list(variants) for _, variants in groupby(sorted(mutants, key=_place), _place))
    ranked = sorted(by_place, key=lambda variants: _hash(seed, variants[0].id))
    return [min(variants, key=lambda mutant: _hash(seed, mutant.id, "variant")) for variants in ranked]


def span(node: ast.expr | ast.stmt) -> tuple[Position, Position]:
    return (node.lineno, node.col_offset), (node.end_lineno or node.lineno, node.end_col_offset or 0)


def _not_play(tree: ast.Module) -> Iterator[ast.expr | ast.stmt]:
    """Annotations, assertions, caches and the like."""
    for node in ast.walk(tree):
        match node:
            case ast.arg(annotation=ast.expr() as annotation) | ast.AnnAssign(annotation=annotation):
                yield annotation
            case ast.Assert() | ast.If(test=ast.Name("TYPE_CHECKING")):
                yield node
            case ast.keyword("strict", value) | ast.Call(ast.Name("cast"), [value, _]):
                yield value
            case ast.Name(name) | ast.Call(ast.Name(name)) if name in _PLUMBING:
                yield node
            case ast.FunctionDef(returns=ast.expr() as returns) | ast.AsyncFunctionDef(returns=ast.expr() as returns):
                yield returns


def _place(mutant: Mutant) -> tuple[Path, Position, Position]:
    return mutant.path, mutant.start, mutant.end


def _hash(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()
