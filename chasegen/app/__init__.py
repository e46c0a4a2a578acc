"""The workflows, each written once. The command line and the Python API are thin doors to these."""
