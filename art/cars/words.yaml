# The built-in words speak of cars already, so these pictures keep them.
# Without this line, pages would speak of "pieces".
base: cars
