"""The one-file page that `make site` writes. It is built from a checkout, and is in no wheel."""
