def shorthands(*a): return []
