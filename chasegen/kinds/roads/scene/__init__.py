"""What a road chase stores, its tables, and its party's files."""
