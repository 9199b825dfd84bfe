"""One rule page as it is drawn, with its answering sentence marked and its links."""

from collections.abc import Iterator

from rich import box
from rich.console import Console, Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text as Styled

from tabletop.engine.translator import Translator
from tabletop.rulebook.answer import Hit
from tabletop.rulebook.links import links_in
from tabletop.ui.palette import Palette

LINK, _SHOWN = "page", "shown"
"""Keys of a style's meta: the page that the words link to, and that they must be scrolled into view."""
_MIN_GRID_WIDTH = 67
"""In less, a page's table is drawn as lists."""


class DrawnPage:
    def __init__(self, hit: Hit, source: str, link: str | None, say: Translator, palette: Palette, width: int) -> None:
        """`source` follows the title, and `link` is the page of the link that is selected."""
        self._page, self._sentence, self._link = hit.page, hit.sentence, link
        self._say, self._palette, self._width = say, palette, width
        self._linked = {hit.page.id}
        self.renderable = Group(*self._parts(source))

    def rows_to_show(self, console: Console) -> list[int]:
        """Those of the selected link or else of the marked sentence."""
        rows = console.render_lines(self.renderable, console.options.update(width=self._width, height=None), pad=False)
        return [y for y, row in enumerate(rows) if any(part.style and _SHOWN in part.style.meta for part in row)]

    def _parts(self, source: str) -> Iterator[RenderableType]:
        page, palette = self._page, self._palette
        yield Styled.assemble((page.title, f"bold {palette.lit}"), (source, palette.faint))
        if page.text:
            yield self._prose(page.text)
        yield from self._grid()
        for label, words, ink in (("ours", page.ours, palette.mark), ("example", page.example, palette.good)):
            if words:
                yield Styled.assemble("\n", (self._say(f"app.rules.{label}"), f"bold {ink}"), " ", self._prose(words))

    def _prose(self, words: str) -> Styled:
        before, answer, after = words.partition(self._sentence) if self._sentence else (words, "", "")
        marked = Style(bold=True, bgcolor=self._palette.panel, meta={_SHOWN: True} if self._link is None else None)
        prose = Styled.assemble(before, (f"▶{answer}" if answer else "", marked), after)
        for start, end, page in links_in(prose.plain, self._page.book, self._say.lang):
            if page not in self._linked:
                self._linked.add(page)
                is_selected = page == self._link
                meta = {LINK: page, _SHOWN: True} if is_selected else {LINK: page}
                prose.stylize(
                    Style(color=self._palette.lit, underline=True, reverse=is_selected, meta=meta), start, end
                )
        return prose

    def _grid(self) -> Iterator[RenderableType]:
        page, palette = self._page, self._palette
        if page.grid and self._width >= _MIN_GRID_WIDTH:
            grid = Table(box=box.HORIZONTALS, show_edge=False, show_lines=True, padding=0, border_style=palette.line)
            for column, name in enumerate(page.grid[0]):
                style = "" if column else "bold"
                grid.add_column(name, header_style=f"bold {palette.lit}", style=style, no_wrap=not column)
            for row in page.grid[1:]:
                grid.add_row(*map(Styled, row))
            yield grid
            return
        for name, cells in page.grid_as_lists():
            yield Styled(f"\n{name}", "bold")
            rows = Table.grid(padding=(0, 1))
            for key, cell in cells:
                rows.add_row(Styled(key, palette.faint), Styled(cell))
            yield rows
