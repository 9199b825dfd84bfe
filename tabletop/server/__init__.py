"""The SSH server: many apps in one process, and tables that they share."""
