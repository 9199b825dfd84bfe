"""The host's log. It names guests, addresses and tables, and never a code or a card."""

import logging

log = logging.getLogger("tabletop.server")
