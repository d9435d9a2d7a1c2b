"""Read a vignette into its case record: a list of typed items."""
