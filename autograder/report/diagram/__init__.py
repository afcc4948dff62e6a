"""Drawing a Graph: what to mark and where it goes is decided once, for text and for SVG."""
