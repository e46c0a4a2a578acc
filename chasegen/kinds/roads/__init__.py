"""4E Modern chases along roads."""
