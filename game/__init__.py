"""Everything that is not drawing: rules, bots, files, the table and the command line."""
