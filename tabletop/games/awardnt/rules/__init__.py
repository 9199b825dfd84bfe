"""The rules, each under the rulebook's word for it."""
