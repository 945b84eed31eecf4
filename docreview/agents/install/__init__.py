"""Puts the hooks into the settings of a client, and checks them."""
