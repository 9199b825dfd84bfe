"""The least that a Textual app can do: paint a word, and change it on a key."""

from textual.app import App
from textual.widgets import Static


class Minimal(App):
    presses = 0

    def compose(self):
        yield Static("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"key {self.presses}")


if __name__ == "__main__":
    Minimal().run()
