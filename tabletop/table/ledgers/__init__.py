"""The pages of the records, as lists. The app draws their cells, and plain mode reads their sentences."""
