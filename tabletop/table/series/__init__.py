"""Several games with one score: a best-of, a night, a round robin or a league. It knows no screen."""
