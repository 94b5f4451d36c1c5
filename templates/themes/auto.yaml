# One SVG for light and dark web pages. It has the theme `colour`, and the theme `dark` for a reader
# who prefers that. Every other file type has only the first.

theme: auto
