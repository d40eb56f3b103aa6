"""Builds, checks and exports the strategy books. The running bot only reads them."""
