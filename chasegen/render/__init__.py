"""From a scene to paper and images. Nothing here changes a scene."""
