"""Reading and writing the files that a GM keeps."""
