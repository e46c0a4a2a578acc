"""What is shown of any map of zones."""
