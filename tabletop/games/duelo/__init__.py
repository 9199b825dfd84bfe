"""El último gran duelo: a duel with Spanish cards and a shared discard."""
