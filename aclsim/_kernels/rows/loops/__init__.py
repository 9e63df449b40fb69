"""Built once for each CPU target."""
